#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"

/* How long the panel tells of a reveal that has been played. */
#define LINGER_MS 2000

static const SaperMoment *
get_moment (SaperReplayWindow *self, int index)
{
  return index >= 0 && index < (int) self->moments->len
             ? &g_array_index (self->moments, SaperMoment, index)
             : NULL;
}

/* Counts the moments before the present point. */
static int
count_passed (SaperReplayWindow *self)
{
  if (self->visit != NULL)
    return (int) (self->visit - get_moment (self, 0));

  return saper_moments_count_before (self->moments, saper_playback_get_n_played (self->playback),
                                     saper_playback_get_metrics (self->playback)->time);
}

static const SaperMoment *
get_previous (SaperReplayWindow *self)
{
  return get_moment (self, count_passed (self) - 1);
}

static const SaperMoment *
get_next (SaperReplayWindow *self)
{
  return get_moment (self, count_passed (self) + (self->visit != NULL));
}

static void
visit (SaperReplayWindow *self, const SaperMoment *moment)
{
  saper_replay_window_leave (self);
  saper_playback_go_to (self->playback, moment->n_moves, moment->time);
  self->visit = moment;
  saper_replay_window_update (self);
  if (moment->reveal != NULL)
    saper_board_view_scroll_to (self->view, moment->reveal->cell);
}

static void
visit_previous (SaperReplayWindow *self)
{
  visit (self, get_previous (self));
}

static void
visit_next (SaperReplayWindow *self)
{
  visit (self, get_next (self));
}

static void
show_why (SaperReplayWindow *self)
{
  if (saper_game_reviewer_go_on (self->reviewer))
    return;

  visit (self, self->told);
  saper_game_reviewer_explain (self->reviewer, self->told->reveal);
}

void
saper_replay_window_update_review (SaperReplayWindow *self)
{
  const SaperMoment *previous = get_previous (self);
  const SaperMoment *moment = self->visit;
  gint64 now = saper_playback_get_metrics (self->playback)->time;
  g_autofree char *text = NULL;
  gboolean has_reason;

  if (moment == NULL && previous != NULL
      && now - previous->time < (previous->reveal != NULL ? LINGER_MS : previous->length))
    moment = previous;
  has_reason = moment != NULL && moment->reveal != NULL;

  saper_replay_window_enable (self, "previous-moment", previous != NULL);
  saper_replay_window_enable (self, "next-moment", get_next (self) != NULL);
  saper_replay_window_enable (self, "show-why", has_reason);
  if (moment == self->told)
    return;

  self->told = moment;
  if (has_reason)
    text = saper_game_reviewer_describe (self->reviewer, moment->reveal);
  else if (moment != NULL)
    text = saper_moment_describe (moment);
  saper_panel_say (self->panel, SAPER_TOPIC_GAME, text, has_reason ? _ ("Show Why") : NULL,
                   "win.show-why");
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

/* The mark sits in a corner, clear of the cell's number and of the pointer. An explanation
 * draws its own. */
static void
draw_mark (SaperReplayWindow *self, cairo_t *cr)
{
  GdkRectangle area;

  if (self->told == NULL || self->told->reveal == NULL || self->reviewer == NULL
      || saper_game_reviewer_is_explaining (self->reviewer))
    return;

  area = saper_board_view_get_cell_area (self->view, self->told->reveal->cell);
  saper_draw_moment (cr, self->told, area.x + area.width * 0.27, area.y + area.height * 0.27,
                     area.width / 4.0);
}

void
saper_replay_window_show_review (SaperReplayWindow *self)
{
  const SaperReviewedGame *game = self->playback == self->game ? self->reviewed : NULL;

  g_clear_pointer (&self->moments, g_array_unref);
  self->moments =
      game != NULL ? g_array_ref (game->moments) : g_array_new (FALSE, FALSE, sizeof (SaperMoment));
  saper_seek_bar_set_moments (self->seek_bar, self->moments);
  saper_replay_figures_show_luck (self->counters, game != NULL ? game->review : NULL);
  saper_replay_window_update_review (self);
}

static void
on_reviewed (SaperReplayWindow *self, const SaperReviewedGame *game)
{
  self->reviewed = game;
  saper_replay_window_show_review (self);
}

void
saper_replay_window_start_review (SaperReplayWindow *self)
{
  static const SaperAction actions[] = {
    { "previous-moment", G_CALLBACK (visit_previous), { "Page_Up", "<Primary>Left" } },
    { "next-moment", G_CALLBACK (visit_next), { "Page_Down", "<Primary>Right" } },
    { "show-why", G_CALLBACK (show_why), { "w" } },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  self->moments = g_array_new (FALSE, FALSE, sizeof (SaperMoment));
  self->reviewer =
      saper_game_reviewer_new (saper_playback_get_record (self->playback), self->view, self->panel);
  g_signal_connect_swapped (self->reviewer, "reviewed", G_CALLBACK (on_reviewed), self);
  g_signal_connect_swapped (self->view, "draw-cells", G_CALLBACK (draw_mark), self);
}
