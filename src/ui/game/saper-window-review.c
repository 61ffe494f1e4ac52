#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/game/saper-window-result.h"

static void
tell_cause (SaperWindow *self)
{
  g_autofree char *text = saper_game_reviewer_describe (self->reviewer, self->fatal);

  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, _ ("Show Why"), "win.show-why");
}

static void
on_reviewed (SaperWindow *self, const SaperReviewedGame *game)
{
  self->fatal = saper_review_get_fatal (game->review);
  saper_window_enable (self, "show-why", TRUE);
  tell_cause (self);
  saper_window_show_guesses (self, game->review);
}

static void
show_why (SaperWindow *self)
{
  if (saper_game_reviewer_go_on (self->reviewer))
    return;

  saper_game_reviewer_explain (self->reviewer, self->fatal);
  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, NULL, NULL, NULL);
}

static void
replay (SaperWindow *self)
{
  g_autoptr (SaperRecord) record = saper_session_dup_record (self->session);

  g_signal_emit_by_name (self, "replay-requested", record, _ ("Replay"));
}

static void
drop_review (SaperWindow *self)
{
  saper_window_enable (self, "show-why", FALSE);
  if (self->reviewer != NULL)
    saper_game_reviewer_stop_explaining (self->reviewer);
  g_clear_pointer (&self->reviewer, saper_game_reviewer_close);
  self->fatal = NULL;
}

static void
judge_ending (SaperWindow *self)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  SaperState state = saper_board_get_state (saper_session_get_board (self->session));

  if (state == SAPER_STATE_LOST && self->reviewer == NULL)
    {
      self->reviewer = saper_game_reviewer_new (record, self->view, self->panel);
      g_signal_connect_swapped (self->reviewer, "reviewed", G_CALLBACK (on_reviewed), self);
      g_signal_connect_swapped (self->reviewer, "explained", G_CALLBACK (tell_cause), self);
    }
  else if (state == SAPER_STATE_WON && (record->aids & SAPER_AID_SOLVER))
    {
      saper_panel_say (self->panel, SAPER_TOPIC_RESULT,
                       _ ("The solver finished this game, so it is not among your wins."), NULL,
                       NULL);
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
  saper_actions_bind (GTK_APPLICATION_WINDOW (self), "replay", self->session, "over", 0);
  saper_window_follow (self, "moved", G_CALLBACK (judge_ending));
  saper_window_follow (self, "resumed", G_CALLBACK (judge_ending));
  drop_review (self);
  judge_ending (self);
}
