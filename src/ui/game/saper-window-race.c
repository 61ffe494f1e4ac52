/* A race is an ordinary unranked game, which the session saves, undoes and stores like any other.
 * The window only remembers which games are races, so the ghost goes with a new game and comes back
 * with the undo of one, or after the guided game. While a race is under way its ghost is also on
 * disk, for the next launch. */

#include "ui/game/saper-window-race.h"

#include "ui/base/saper-actions.h"
#include "ui/board/saper-window-geometry.h"
#include "ui/game/saper-kept-ghost.h"
#include "ui/game/saper-race-panel.h"
#include "ui/game/saper-window-private.h"

static void
set_panel (SaperWindow *self, GtkWidget *panel)
{
  saper_set_beside_content (GTK_WIDGET (self->content), &self->race_panel, panel,
                            GTK_WIDGET (self->view));
  saper_window_enable (self, "leave-race", panel != NULL);
  saper_window_enable (self, "read-race", panel != NULL);
  if (panel != NULL)
    gtk_box_reorder_child (GTK_BOX (gtk_widget_get_parent (panel)), panel, 1);
}

static void
add_race (SaperWindow *self, const SaperRecord *record)
{
  g_hash_table_add (self->races, g_strdup (record->id));
}

static void
on_changed (SaperWindow *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  gboolean is_another = !g_str_equal (record->id, self->race_id);

  if (self->ghost == NULL)
    return;

  /* A retry races again. */
  if (is_another && self->race_panel != NULL && record->layout == self->ghost->record->layout
      && record->moves->len == 0)
    add_race (self, record);

  if (!g_hash_table_contains (self->races, record->id))
    {
      if (self->race_panel != NULL)
        set_panel (self, NULL);
    }
  else if (self->race_panel != NULL && !is_another)
    {
      saper_race_panel_update (SAPER_RACE_PANEL (self->race_panel));
    }
  else
    {
      if (self->race_panel == NULL)
        set_panel (self, saper_race_panel_new (self->ghost, self->session, self->view));
      g_strlcpy (self->race_id, record->id, sizeof self->race_id);
      saper_race_panel_begin (SAPER_RACE_PANEL (self->race_panel));
    }
}

static void
keep_ghost (SaperWindow *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  gboolean is_under_way =
      self->race_panel != NULL && record->started != 0 && !saper_session_is_over (self->session);
  const char *id = is_under_way ? record->id : "";

  if (g_str_equal (id, self->kept_id) || saper_session_is_practising (self->session))
    return;

  if (self->kept_id[0] != '\0')
    saper_kept_ghost_delete (self->kept_id);
  if (is_under_way)
    saper_kept_ghost_save (id, self->ghost);
  g_strlcpy (self->kept_id, id, sizeof self->kept_id);
}

void
saper_window_close_race (SaperWindow *self)
{
  g_clear_pointer (&self->race_panel, gtk_widget_destroy);
  g_clear_pointer (&self->ghost, saper_ghost_free);
  g_clear_pointer (&self->races, g_hash_table_unref);
}

static void
leave_race (SaperWindow *self)
{
  set_panel (self, NULL);
  saper_window_close_race (self);
  keep_ghost (self);
}

static void
read_race (SaperWindow *self)
{
  saper_race_panel_announce (SAPER_RACE_PANEL (self->race_panel));
}

static void
take_ghost (SaperWindow *self, SaperGhost *ghost, const SaperRecord *game)
{
  /* The panel of the last race makes way at once, so that the window keeps its size. */
  if (self->race_panel != NULL)
    set_panel (self, saper_race_panel_new (ghost, self->session, self->view));
  g_clear_pointer (&self->ghost, saper_ghost_free);
  g_clear_pointer (&self->races, g_hash_table_unref);

  self->ghost = ghost;
  self->races = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  add_race (self, game);
}

void
saper_window_race (SaperWindow *self, SaperGhost *ghost)
{
  SaperRecord *game = saper_ghost_new_game (ghost);

  take_ghost (self, ghost, game);
  saper_session_open (self->session, game);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
on_ghost_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperWindow) self = data;
  g_autoptr (SaperGhost) ghost = saper_kept_ghost_load_finish (result, NULL);
  const SaperRecord *game = self->session != NULL ? saper_session_get_record (self->session) : NULL;

  if (ghost == NULL || game == NULL || !g_str_equal (game->id, ghost->record->id))
    return;

  take_ghost (self, g_steal_pointer (&ghost), game);
  g_strlcpy (self->kept_id, game->id, sizeof self->kept_id);
  on_changed (self);
}

void
saper_window_watch_races (SaperWindow *self)
{
  static const SaperAction actions[] = {
    { "leave-race", G_CALLBACK (leave_race) },
    { "read-race", G_CALLBACK (read_race), { "g" } },
  };
  const SaperRecord *game = saper_session_get_record (self->session);

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_window_enable (self, "leave-race", FALSE);
  saper_window_enable (self, "read-race", FALSE);
  saper_window_follow (self, "changed", G_CALLBACK (on_changed));
  saper_window_follow (self, "changed", G_CALLBACK (keep_ghost));

  if (game->started != 0 && game->layout != NULL && (game->aids & SAPER_AID_SEEN))
    saper_kept_ghost_load_async (game, on_ghost_loaded, g_object_ref (self));
}
