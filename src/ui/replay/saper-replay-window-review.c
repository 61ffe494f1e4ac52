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

static gboolean
is_at_moment (SaperReplayWindow *self)
{
  return self->visit != NULL && self->visit != &self->chosen;
}

/* Counts the moments before the present point. */
static int
count_passed (SaperReplayWindow *self)
{
  if (is_at_moment (self))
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
  return get_moment (self, count_passed (self) + is_at_moment (self));
}

static int
get_cell (const SaperMoment *moment)
{
  return moment->reveal != NULL ? moment->reveal->cell : moment->cell;
}

static void
visit (SaperReplayWindow *self, const SaperMoment *moment)
{
  saper_replay_window_leave (self);
  saper_playback_go_to (self->playback, moment->n_moves, moment->time);
  self->visit = moment;
  saper_replay_window_update (self);
  if (get_cell (moment) != SAPER_NO_CELL)
    saper_board_view_scroll_to (self->view, get_cell (moment));
}

void
saper_replay_window_visit_move (SaperReplayWindow *self, int move)
{
  const SaperMoment *moment = &self->chosen;

  self->chosen = saper_reviewed_game_get_move_moment (self->reviewed, move);
  for (int i = 0; i < (int) self->moments->len; i++)
    if (get_moment (self, i)->reveal == NULL && get_moment (self, i)->move == move)
      moment = get_moment (self, i);

  self->told = NULL;
  visit (self, moment);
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
  if (self->told->reveal != NULL)
    saper_game_reviewer_explain (self->reviewer, self->told->reveal);
  else
    saper_game_reviewer_explain_thinking (self->reviewer, self->told);
}

static void
drill (SaperReplayWindow *self)
{
  visit (self, self->told);
  g_action_group_activate_action (G_ACTION_GROUP (gtk_window_get_application (GTK_WINDOW (self))),
                                  "drill",
                                  g_variant_new_string (saper_idea_get_lesson (self->told->idea)));
}

/* A chosen move need not be slow. */
static char *
describe (SaperReplayWindow *self, const SaperMoment *moment)
{
  if (moment->reveal != NULL)
    return saper_game_reviewer_describe (self->reviewer, moment->reveal);
  if (moment != &self->chosen)
    return saper_moment_describe (moment);

  /* Translators: %s is an idea, such as "Single numbers". */
  return g_strdup_printf (_ ("%s: this move took %.2f s, where %.2f s is usual."),
                          saper_idea_get_title (moment->idea), (double) moment->length / 1000,
                          (double) self->reviewed->move_splits[moment->move].travel / 1000);
}

static void
tell (SaperReplayWindow *self, const SaperMoment *moment)
{
  gboolean is_slow = moment->reveal == NULL;
  g_autofree char *text = describe (self, moment);
  const SaperPanelButton buttons[] = { { C_ ("button", "Drill"), "win.drill" },
                                       { _ ("Show Why"), "win.show-why" } };

  saper_panel_offer (self->panel, SAPER_TOPIC_GAME, text, NULL, buttons + !is_slow, 1 + is_slow);
}

void
saper_replay_window_update_review (SaperReplayWindow *self)
{
  const SaperMoment *previous = get_previous (self);
  const SaperMoment *moment = self->visit;
  gint64 now = saper_playback_get_metrics (self->playback)->time;

  if (moment == NULL && previous != NULL
      && now - previous->time < (previous->reveal != NULL ? LINGER_MS : previous->length))
    moment = previous;

  saper_replay_window_enable (self, "previous-moment", previous != NULL);
  saper_replay_window_enable (self, "next-moment", get_next (self) != NULL);
  saper_replay_window_enable (self, "show-why", moment != NULL);
  saper_replay_window_enable (self, "drill", moment != NULL && moment->reveal == NULL);
  if (moment == self->told)
    return;

  self->told = moment;
  if (moment != NULL)
    tell (self, moment);
  else
    saper_panel_say (self->panel, SAPER_TOPIC_GAME, NULL, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

/* The mark sits in a corner, clear of the cell's number and of the pointer. An explanation
 * draws its own. */
static void
draw_mark (SaperReplayWindow *self, cairo_t *cr)
{
  GdkRectangle area;

  if (self->told == NULL || self->reviewer == NULL || get_cell (self->told) == SAPER_NO_CELL
      || saper_game_reviewer_is_explaining (self->reviewer))
    return;

  area = saper_board_view_get_cell_area (self->view, get_cell (self->told));
  saper_draw_moment (cr, self->told, area.x + area.width * 0.27, area.y + area.height * 0.27,
                     area.width / 4.0);
}

const SaperReviewedGame *
saper_replay_window_get_review (SaperReplayWindow *self)
{
  return self->playback == self->game ? self->reviewed : NULL;
}

void
saper_replay_window_show_review (SaperReplayWindow *self)
{
  const SaperReviewedGame *game = saper_replay_window_get_review (self);

  g_clear_pointer (&self->moments, g_array_unref);
  self->moments =
      game != NULL ? g_array_ref (game->moments) : g_array_new (FALSE, FALSE, sizeof (SaperMoment));
  saper_seek_bar_set_moments (self->seek_bar, self->moments);
  saper_replay_figures_show_luck (self->counters, game != NULL ? game->review : NULL);
  saper_replay_window_show_time (self);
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
    { "drill", G_CALLBACK (drill) },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  self->moments = g_array_new (FALSE, FALSE, sizeof (SaperMoment));
  self->reviewer = saper_game_reviewer_new_at_usual_pace (
      saper_playback_get_record (self->playback), self->view, self->panel);
  g_signal_connect_swapped (self->reviewer, "reviewed", G_CALLBACK (on_reviewed), self);
  g_signal_connect_swapped (self->view, "draw-cells", G_CALLBACK (draw_mark), self);
}
