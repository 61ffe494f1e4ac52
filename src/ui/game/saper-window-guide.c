#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "play/saper-guide.h"
#include "store/saper-history-db.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-settings.h"

static void
begin_guide (SaperWindow *self)
{
  saper_session_begin_practice (self->session, saper_guide_new_record ());
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
leave_guide (SaperWindow *self)
{
  saper_session_end_practice (self->session);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* The saver hears nothing of the guided game, and so keeps the one that was set aside. */
static void
on_practising (SaperWindow *self)
{
  if (saper_session_is_practising (self->session))
    {
      g_signal_handlers_block_matched (self->session, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                       self->saver);
      self->guide = saper_guide_panel_new (GTK_APPLICATION_WINDOW (self), self->session, self->view,
                                           self->panel);
    }
  else
    {
      g_clear_object (&self->guide);
      g_signal_handlers_unblock_matched (self->session, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL,
                                         self->saver);
    }
}

/* The guide has its own words for its win, and figures would mean nothing yet. */
static void
on_moved (SaperWindow *self)
{
  if (self->guide != NULL)
    saper_window_clear_outcome (self);
}

/* The link gives way to what a pause, a mode or a starting dot has to say. */
static void
update_offer (SaperWindow *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  SaperBoard *board = saper_session_get_board (self->session);
  const SaperPanelButton link = { _ ("New to Minesweeper? Play a guided game"), "win.guide",
                                  SAPER_PANEL_BUTTON_LINK };
  gboolean shown;

  if (saper_board_get_state (board) == SAPER_STATE_WON)
    self->n_offers = 0;
  if (self->guide != NULL)
    return;

  shown = self->offering && self->n_offers > 0 && record->rules.mode == SAPER_MODE_CLASSIC
          && !saper_session_get_paused (self->session) && !saper_session_is_over (self->session)
          && (record->start == SAPER_NO_CELL || saper_board_get_n_open (board) > 0);
  saper_panel_offer (self->panel, SAPER_TOPIC_GUIDE, shown ? "" : NULL, NULL, &link, 1);
}

/* Whoever has a history before the first count has played with a release that had no guide. */
static guint
read_offers (void)
{
  g_autoptr (GVariant) counted = g_settings_get_user_value (saper_settings_get (), "guide-offers");
  g_autofree char *history = saper_db_dup_path ();

  if (counted == NULL && g_file_test (history, G_FILE_TEST_EXISTS))
    return 0;

  return g_settings_get_uint (saper_settings_get (), "guide-offers");
}

void
saper_window_watch_guide (SaperWindow *self, gboolean may_offer)
{
  static const SaperAction actions[] = {
    { "guide", G_CALLBACK (begin_guide) },
    { "leave-guide", G_CALLBACK (leave_guide) },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_actions_bind (GTK_APPLICATION_WINDOW (self), "guide", self->session, "dealing",
                      G_BINDING_INVERT_BOOLEAN);

  self->n_offers = read_offers ();
  self->offering = may_offer && self->n_offers > 0;
  saper_window_follow (self, "notify::practising", G_CALLBACK (on_practising));
  saper_window_follow (self, "changed", G_CALLBACK (update_offer));
  g_signal_connect_object (self->session, "moved", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update_offer (self);
}

/* The count is written here to keep it out of the start-up. Another window may have lowered it. */
void
saper_window_close_guide (SaperWindow *self)
{
  g_autoptr (GVariant) counted = g_settings_get_user_value (saper_settings_get (), "guide-offers");
  guint n_left = self->n_offers - (self->offering && self->n_offers > 0);

  saper_session_end_practice (self->session);
  if (counted == NULL || n_left < g_variant_get_uint32 (counted))
    g_settings_set_uint (saper_settings_get (), "guide-offers", n_left);
}
