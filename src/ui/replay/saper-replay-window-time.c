/* Where the time went: the page beside the board, the heat map on it, and the ways from both to a
 * move. */

#include "ui/replay/saper-replay-window-private.h"

#include <glib/gi18n.h>

#include "ui/base/saper-actions.h"
#include "ui/base/saper-settings.h"
#include "ui/replay/saper-time-page.h"

#define ANY_WASTE SAPER_N_USES

static const SaperTimedMove *
get_move (SaperReplayWindow *self, int index)
{
  return &self->reviewed->timing->moves[index];
}

static gboolean
has_use (SaperReplayWindow *self, int index, SaperUse wanted)
{
  SaperUse use = get_move (self, index)->use;

  return wanted == ANY_WASTE ? use == SAPER_USE_WASTED || use == SAPER_USE_NEEDLESS_FLAG
                             : use == wanted;
}

static char *
describe_waste (SaperReplayWindow *self, int index)
{
  const SaperMove *move =
      &g_array_index (saper_playback_get_record (self->game)->moves, SaperMove, index);
  const SaperMoveSplit *split = &self->reviewed->move_splits[index];
  int row = move->cell / self->reviewed->timing->width + 1;
  int column = move->cell % self->reviewed->timing->width + 1;
  const char *cause = _ ("It changed nothing.");

  if (has_use (self, index, SAPER_USE_NEEDLESS_FLAG))
    return g_strdup_printf (_ ("A needless flag on row %d, column %d. No chord used it."), row,
                            column);

  if (move->changed)
    cause = saper_layout_has_mine (self->reviewed->record->layout, move->cell)
                ? _ ("It changed a mark again.")
                : _ ("It changed the mark on a safe cell.");
  else if (move->kind == SAPER_MOVE_CHORD)
    cause = _ ("The chord opened nothing.");

  /* Translators: the last %s is a sentence, such as "It changed nothing." */
  return g_strdup_printf (_ ("A wasted click on row %d, column %d cost %.2f s. %s"), row, column,
                          (double) split->wasted / 1000, cause);
}

void
saper_replay_window_tell_of_waste (SaperReplayWindow *self)
{
  int index = saper_playback_get_n_played (self->game) - 1;
  g_autofree char *text = NULL;

  if (saper_replay_window_get_review (self) == NULL || index < 0
      || !has_use (self, index, ANY_WASTE))
    return;

  text = describe_waste (self, index);
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE, text, NULL, NULL);
}

static void
visit_waste (SaperReplayWindow *self, int index)
{
  GArray *moves = saper_playback_get_record (self->game)->moves;

  saper_replay_window_leave (self);
  saper_playback_go_to (self->game, index + 1, g_array_index (moves, SaperMove, index).time);
  saper_replay_window_tell_of_waste (self);
  saper_replay_window_update (self);
}

/* Goes on from the last move played, and round the game's end. */
static void
visit_use (SaperReplayWindow *self, SaperUse use, int direction)
{
  int n = self->reviewed->timing->n_moves;
  int index = saper_playback_get_n_played (self->game) - 1;

  for (int i = 0; i < n; i++)
    {
      index = (MAX (index + direction, -1) + n) % n;
      if (has_use (self, index, use))
        {
          visit_waste (self, index);
          return;
        }
    }

  saper_replay_window_leave (self);
  saper_panel_say (self->panel, SAPER_TOPIC_GUIDE,
                   _ ("This game has no wasted click and no needless flag."), NULL, NULL);
}

static void
visit_next_waste (SaperReplayWindow *self)
{
  visit_use (self, ANY_WASTE, 1);
}

static void
visit_previous_waste (SaperReplayWindow *self)
{
  visit_use (self, ANY_WASTE, -1);
}

static void
on_use_activated (SaperReplayWindow *self, SaperUse use)
{
  visit_use (self, use, 1);
}

static gboolean
is_slower (SaperReplayWindow *self, int a, int b)
{
  const SaperMoveSplit *splits = self->reviewed->move_splits;

  return splits[a].thinking != splits[b].thinking ? splits[a].thinking > splits[b].thinking : a < b;
}

/* Returns the slowest move of @idea that is quicker than move @after, if that is not -1; or -1. */
static int
find_slowest (SaperReplayWindow *self, SaperIdea idea, int after)
{
  int slowest = -1;

  for (int i = 0; i < self->reviewed->timing->n_moves; i++)
    if (saper_timed_move_has_idea (get_move (self, i)) && get_move (self, i)->idea == idea
        && (after < 0 || is_slower (self, after, i))
        && (slowest < 0 || is_slower (self, i, slowest)))
      slowest = i;
  return slowest;
}

static void
on_idea_activated (SaperReplayWindow *self, SaperIdea idea)
{
  const SaperMoment *now = self->visit;
  int move = -1;

  if (now != NULL && now->reveal == NULL && now->idea == idea)
    move = find_slowest (self, idea, now->move);
  saper_replay_window_visit_move (self, move >= 0 ? move : find_slowest (self, idea, -1));
}

GtkWidget *
saper_replay_window_build_time_page (SaperReplayWindow *self)
{
  SaperSplitList *list = g_object_new (SAPER_TYPE_SPLIT_LIST, NULL);

  g_signal_connect_swapped (list, "idea-activated", G_CALLBACK (on_idea_activated), self);
  g_signal_connect_swapped (list, "use-activated", G_CALLBACK (on_use_activated), self);
  return saper_time_page_new (list, &self->reviewed->split, self->heat_map,
                              saper_game_reviewer_count_usual_games (self->reviewer));
}

/* The map shows only together with its legend. */
static gboolean
is_map_wanted (SaperReplayWindow *self)
{
  g_autofree char *page = g_settings_get_string (saper_settings_get (), "replay-page");

  return g_settings_get_boolean (saper_settings_get (), "replay-figures")
         && g_settings_get_boolean (saper_settings_get (), "heat-map")
         && g_str_equal (page, "time");
}

static void
read_settings (SaperReplayWindow *self)
{
  gboolean wanted = is_map_wanted (self);

  if (wanted != self->map_wanted && self->reviewer != NULL)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));
  self->map_wanted = wanted;
}

static void
toggle_map (SaperReplayWindow *self)
{
  gboolean wanted = !self->map_wanted;

  g_settings_set_boolean (saper_settings_get (), "heat-map", wanted);
  if (wanted)
    {
      g_settings_set_boolean (saper_settings_get (), "replay-figures", TRUE);
      g_settings_set_string (saper_settings_get (), "replay-page", "time");
    }
}

static gboolean
is_map_shown (SaperReplayWindow *self)
{
  return self->map_wanted && saper_replay_window_get_review (self) != NULL
         && !saper_game_reviewer_is_explaining (self->reviewer);
}

static void
draw_map (SaperReplayWindow *self, cairo_t *cr)
{
  if (is_map_shown (self))
    saper_heat_map_draw (self->heat_map, saper_playback_get_n_played (self->game), self->view, cr);
}

void
saper_replay_window_update_map (SaperReplayWindow *self)
{
  if (is_map_shown (self))
    saper_heat_map_queue_draw (self->heat_map, self->n_shown,
                               saper_playback_get_n_played (self->game), self->view);
}

static gboolean
on_board_pressed (SaperReplayWindow *self, GdkEventButton *event)
{
  int move = -1;

  if (event->type == GDK_BUTTON_PRESS && event->button == GDK_BUTTON_PRIMARY && is_map_shown (self))
    move = saper_heat_map_find_move (self->heat_map, saper_playback_get_n_played (self->game),
                                     saper_board_view_get_cell_at (self->view, event->x, event->y));
  if (move < 0)
    return GDK_EVENT_PROPAGATE;

  if (has_use (self, move, ANY_WASTE))
    visit_waste (self, move);
  else
    saper_replay_window_visit_move (self, move);
  return GDK_EVENT_STOP;
}

void
saper_replay_window_show_time (SaperReplayWindow *self)
{
  const SaperReviewedGame *game = saper_replay_window_get_review (self);

  if (game != NULL && self->heat_map == NULL)
    self->heat_map = saper_heat_map_new (game);

  saper_pace_curve_set_game (self->curve, game);
  saper_replay_window_enable (self, "next-waste", game != NULL);
  saper_replay_window_enable (self, "previous-waste", game != NULL);
  saper_replay_window_show_time_page (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

void
saper_replay_window_watch_time (SaperReplayWindow *self)
{
  static const SaperAction actions[] = {
    { "next-waste", G_CALLBACK (visit_next_waste), { "n" } },
    { "previous-waste", G_CALLBACK (visit_previous_waste), { "<Shift>n" } },
    { "heat-map", G_CALLBACK (toggle_map), { "m" } },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  saper_pace_curve_set_range (self->curve, GTK_RANGE (self->seek_bar));
  gtk_widget_add_events (GTK_WIDGET (self->view), GDK_BUTTON_PRESS_MASK);
  g_signal_connect_swapped (self->view, "button-press-event", G_CALLBACK (on_board_pressed), self);
  g_signal_connect_swapped (self->view, "draw-cells", G_CALLBACK (draw_map), self);
  g_signal_connect_object (saper_settings_get (), "changed", G_CALLBACK (read_settings), self,
                           G_CONNECT_SWAPPED);
  read_settings (self);
  saper_replay_window_show_time (self);
}
