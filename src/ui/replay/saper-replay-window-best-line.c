/* The best line has a playback of its own, whose position stands in for the game's in the view. The
 * game stays where it was meanwhile. */

#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"

#define CLICK_MS 500

static SaperPlayback *
make_playback (SaperReplayWindow *self)
{
  const SaperRecord *game = saper_playback_get_record (self->game);
  SaperRecord *line = saper_record_new (&game->rules, game->seed);

  saper_record_set_layout (line, game->layout);
  for (guint i = 0; i < self->clicks->moves->len; i++)
    {
      SaperMove move = g_array_index (self->clicks->moves, SaperMove, i);

      line->clock += CLICK_MS;
      move.time = line->clock;
      g_array_append_val (line->moves, move);
    }

  return saper_playback_new (line);
}

static void
tell_of_line (SaperReplayWindow *self)
{
  int n = self->clicks->fewest;
  g_autofree char *text = g_strdup_printf (
      self->clicks->exact
          ? ngettext ("The best line clears this board in %d click. It knows where the mines are.",
                      "The best line clears this board in %d clicks. It knows where the mines are.",
                      n)
          : ngettext ("The best line found clears this board in %d click; a shorter one may "
                      "exist. It knows where the mines are.",
                      "The best line found clears this board in %d clicks; a shorter one may "
                      "exist. It knows where the mines are.",
                      n),
      n);

  saper_panel_say (self->panel, SAPER_TOPIC_SOLVER_DEMO, text, _ ("Back to the Game"),
                   "win.best-line");
}

static void
show_line (GSimpleAction *action, GVariant *state, SaperReplayWindow *self)
{
  gboolean shown = g_variant_get_boolean (state);

  g_simple_action_set_state (action, state);
  if (gtk_container_get_focus_child (GTK_CONTAINER (self->panel)) != NULL)
    gtk_widget_grab_focus (self->play_button);
  if (shown && self->line == NULL)
    self->line = make_playback (self);

  /* Help, taking over and editing are about the game's board. */
  if (shown)
    saper_help_actions_clear (self->help);
  saper_replay_window_enable (self, "odds", !shown);
  saper_replay_window_enable (self, "take-over", !shown);
  saper_replay_window_enable (self, "edit-position", !shown);

  saper_replay_window_switch_to (self, shown ? self->line : self->game);
  saper_replay_window_show_review (self);
  if (shown)
    tell_of_line (self);
  else
    saper_panel_say (self->panel, SAPER_TOPIC_SOLVER_DEMO, NULL, NULL, NULL);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperReplayWindow) self = data;

  self->clicks = saper_clicks_find_finish (result, NULL);
  if (self->clicks == NULL)
    return;

  saper_replay_figures_show_fewest (self->counters, self->clicks->fewest, self->clicks->exact);
  saper_replay_window_enable (self, "best-line", TRUE);
}

void
saper_replay_window_find_best_line (SaperReplayWindow *self)
{
  static const SaperAction keys = { "best-line", NULL, { "b" } };
  const SaperRecord *game = saper_playback_get_record (self->game);
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("best-line", NULL, g_variant_new_boolean (FALSE));

  g_simple_action_set_enabled (action, FALSE);
  g_signal_connect (action, "change-state", G_CALLBACK (show_line), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  saper_actions_add (GTK_APPLICATION_WINDOW (self), &keys, 1);

  /* The line clears a whole board, which a game played on from a position did not. */
  if (game->layout == NULL || game->given != NULL)
    return;

  saper_replay_figures_await_fewest (self->counters);
  saper_clicks_find_async (game->layout, self->cancellable, on_found, g_object_ref (self));
}
