#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/replay/saper-replay-window.h"

static void
on_reviewed (SaperWindow *self, const SaperReview *review)
{
  g_autofree char *text = NULL;

  self->fatal = saper_review_get_fatal (review);
  text = saper_reveal_describe (self->fatal);
  saper_window_enable (self, "show-why", TRUE);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, _ ("Show Why"), "win.show-why");
}

/* The reason needs the whole panel. */
static void
show_why (SaperWindow *self)
{
  saper_window_clear_outcome (self);
  saper_game_reviewer_explain (self->reviewer, self->fatal);
}

static void
replay (SaperWindow *self)
{
  saper_replay_window_present (gtk_window_get_application (GTK_WINDOW (self)),
                               saper_session_dup_record (self->session), _ ("Replay"));
}

static void
drop_review (SaperWindow *self)
{
  saper_window_enable (self, "show-why", FALSE);
  if (self->reviewer != NULL)
    saper_game_reviewer_stop_explaining (self->reviewer);
  g_clear_object (&self->reviewer);
  self->fatal = NULL;
}

static void
on_changed (SaperWindow *self)
{
  SaperState state = saper_board_get_state (saper_session_get_board (self->session));

  saper_window_enable (self, "replay", state != SAPER_STATE_PLAYING);
  if (state == SAPER_STATE_LOST && self->reviewer == NULL)
    {
      self->reviewer = saper_game_reviewer_new (saper_session_get_record (self->session),
                                                self->view, self->panel);
      g_signal_connect_swapped (self->reviewer, "reviewed", G_CALLBACK (on_reviewed), self);
    }
}

void
saper_window_watch_endings (SaperWindow *self)
{
  static const SaperAction actions[] = {
    { "replay", G_CALLBACK (replay), { "<Primary>e" } },
    { "show-why", G_CALLBACK (show_why), { "w" } },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (saper_session_get_board (self->session), "reset",
                           G_CALLBACK (drop_review), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  drop_review (self);
  on_changed (self);
}
