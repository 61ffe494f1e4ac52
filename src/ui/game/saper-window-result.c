/* The ending comes in parts, each as soon as it is known: the time and the buttons, the other
 * figures from a thread, the records from the history, the guesses from the review, and the fewest
 * clicks from their search. */

#include "ui/game/saper-window-result.h"

#include <glib/gi18n.h>

#include "clicks/saper-clicks.h"
#include "review/saper-reviewed-game.h"
#include "store/saper-history.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-ending-effect.h"
#include "ui/board/saper-result-figures.h"
#include "ui/game/saper-window-private.h"

#define ENDING_KEY "saper-ending"

/* The ending that the panel shows. */
typedef struct
{
  SaperResultFigures *figures;
  GCancellable *measuring; /* NULL once the figures are known */
  GCancellable *reviewing; /* and the search for the fewest clicks */
  gint64 time;
  gboolean stored;
  SaperOutcome outcome; /* without a best time until it is stored */
} Ending;

static Ending *
get_ending (SaperWindow *self)
{
  return g_object_get_data (G_OBJECT (self), ENDING_KEY);
}

static void
ending_free (gpointer data)
{
  Ending *ending = data;

  g_cancellable_cancel (ending->measuring);
  g_clear_object (&ending->measuring);
  g_cancellable_cancel (ending->reviewing);
  g_object_unref (ending->reviewing);
  g_free (ending);
}

/* Returns NULL for a win that is ranked, or may yet be. */
static const char *
explain_unranked (const SaperRecord *record, const Ending *ending)
{
  if (record->given != NULL)
    return _ ("A game played on from a position is not counted.");
  if (record->aids & SAPER_AID_HELP)
    return _ ("A game with help does not count for the best times.");
  if (record->aids & SAPER_AID_UNDO)
    return _ ("A game with an undo does not count for the best times.");
  if (record->aids & SAPER_AID_RESUME)
    return _ ("A resumed game does not count for the best times.");
  if (record->aids & SAPER_AID_PAUSE)
    return _ ("A paused game does not count for the best times.");
  if (ending->time == 0)
    return _ ("A win by the first click does not count for the best times.");
  if (record->aids != 0 || (ending->stored && !ending->outcome.ranked))
    return _ ("A board that you could know does not count for the best times.");
  return NULL;
}

/* Where other rules have records too, a best is not said to be the best of all. */
static char *
compare_with_best (const Ending *ending)
{
  gint64 best_time = ending->outcome.best_time;
  gboolean alone = !ending->outcome.has_other_rules;
  g_autofree char *best = saper_format_time (MAX (best_time, 0), TRUE);
  double seconds = (double) (ending->time - best_time) / 1000;

  if (best_time < 0)
    return g_strdup (alone ? _ ("A new personal best!")
                           : _ ("Your first ranked win under these rules!"));
  if (ending->time == best_time)
    return g_strdup (alone ? _ ("Exactly as fast as your best.")
                           : _ ("Exactly as fast as your best under these rules."));
  if (ending->time > best_time)
    return g_strdup_printf (alone ? _ ("%.3f s behind your best, %s.")
                                  : _ ("%.3f s behind your best under these rules, %s."),
                            seconds, best);
  return g_strdup_printf (alone ? _ ("A new personal best! You beat %s by %.3f s.")
                                : _ ("Your best under these rules! You beat %s by %.3f s."),
                          best, -seconds);
}

static void
add_to_list (GString *list, const char *item)
{
  /* Translators: what stands between the items of a list. */
  g_string_append_printf (list, "%s%s", list->len > 0 ? C_ ("list", ", ") : "", item);
}

static char *
describe_ranked_win (const Ending *ending)
{
  /* Translators: the records that a game set, in a list. */
  const char *names[SAPER_N_RECORD_FIGURES] = { C_ ("record", "time"), _ ("3BV/s"),
                                                C_ ("record", "efficiency") };
  const SaperNewRecords *records = &ending->outcome.records;
  g_autofree char *comparison = compare_with_best (ending);
  GString *text = g_string_new (comparison);

  for (int no_flag = 0; no_flag < 2; no_flag++)
    {
      g_autoptr (GString) list = g_string_new (NULL);

      for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
        if (records->best[no_flag][i])
          add_to_list (list, names[i]);
      if (!no_flag && records->for_bbbv)
        {
          g_autofree char *name =
              g_strdup_printf (_ ("time for 3BV %d"), ending->outcome.metrics.bbbv);

          add_to_list (list, name);
        }

      if (list->len > 0)
        g_string_append_printf (g_string_append_c (text, ' '),
                                no_flag ? _ ("No-flag records: %s.") : _ ("New records: %s."),
                                list->str);
    }

  return g_string_free (text, FALSE);
}

/* The review speaks of a loss and of the solver's win. */
static void
rank (SaperWindow *self, const Ending *ending)
{
  const SaperRecord *record = saper_session_get_record (self->session);
  const char *unranked = explain_unranked (record, ending);
  g_autofree char *text = NULL;

  if (ending->measuring != NULL || (record->aids & SAPER_AID_SOLVER)
      || saper_board_get_state (saper_session_get_board (self->session)) != SAPER_STATE_WON)
    return;

  if (unranked == NULL)
    {
      text = ending->stored ? describe_ranked_win (ending) : NULL;
      saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, NULL, NULL);
    }
  else if (ending->outcome.best_time < 0)
    {
      saper_panel_say (self->panel, SAPER_TOPIC_RESULT, unranked, NULL, NULL);
    }
  else
    {
      g_autofree char *time = saper_format_time (ending->outcome.best_time, TRUE);
      g_autofree char *best = g_strdup_printf (ending->outcome.has_other_rules
                                                   ? _ ("Your best under these rules is %s.")
                                                   : _ ("Your best is %s."),
                                               time);

      /* A screen reader may have the reason already, and is not to repeat it. */
      text = g_strjoin (" ", unranked, best, NULL);
      saper_panel_offer (self->panel, SAPER_TOPIC_RESULT, text, unranked, NULL, 0);
      saper_announce (GTK_WIDGET (self), best);
    }
}

static void
on_stored (SaperWindow *self, const SaperOutcome *outcome)
{
  Ending *ending = get_ending (self);

  if (ending == NULL)
    return;

  ending->stored = TRUE;
  ending->outcome = *outcome;
  rank (self, ending);
}

static void
on_measured (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperWindow) self = data;
  g_autofree SaperMetrics *metrics = saper_figure_measure_finish (result, NULL);
  Ending *ending = get_ending (self);

  if (metrics == NULL)
    return;

  g_clear_object (&ending->measuring);
  saper_result_figures_show (ending->figures, metrics);
  rank (self, ending);
}

void
saper_window_show_guesses (SaperWindow *self, const SaperReview *review)
{
  const Ending *ending = get_ending (self);

  if (ending != NULL)
    saper_result_figures_show_guesses (ending->figures, saper_review_count_guesses (review),
                                       review->exact);
}

static void
on_win_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperWindow) self = data;
  g_autoptr (SaperReviewedGame) game = saper_reviewed_game_new_finish (result, NULL);

  if (game != NULL)
    saper_window_show_guesses (self, game->review);
}

static void
on_fewest_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperWindow) self = data;
  g_autoptr (SaperClicks) clicks = saper_clicks_find_finish (result, NULL);

  if (clicks != NULL)
    saper_result_figures_show_fewest (get_ending (self)->figures, clicks->fewest, clicks->exact);
}

static void
show_ending (SaperWindow *self)
{
  const SaperPanelButton buttons[] = {
    { C_ ("button", "Retry"), "win.retry" },
    { C_ ("button", "Watch Replay"), "win.replay" },
    { C_ ("button", "Undo"), "win.undo" },
  };
  const SaperRecord *record = saper_session_get_record (self->session);
  SaperState state = saper_board_get_state (saper_session_get_board (self->session));
  Ending *ending;

  if (state == SAPER_STATE_PLAYING || get_ending (self) != NULL)
    return;

  ending = g_new (Ending, 1);
  *ending = (Ending){ saper_result_figures_new (state), g_cancellable_new (), g_cancellable_new (),
                      g_array_index (record->moves, SaperMove, record->moves->len - 1).time,
                      .outcome.best_time = -1 };
  g_object_set_data_full (G_OBJECT (self), ENDING_KEY, ending, ending_free);

  saper_result_figures_show_time (ending->figures, ending->time);
  saper_panel_set_ending (self->panel, GTK_WIDGET (ending->figures), buttons,
                          state == SAPER_STATE_LOST ? 3 : 2);
  saper_figure_measure_async (record, ending->measuring, on_measured, g_object_ref (self));
  if (record->given == NULL)
    saper_clicks_find_async (record->layout, ending->reviewing, on_fewest_found,
                             g_object_ref (self));

  /* A loss is reviewed anyway, for its cause. */
  if (state == SAPER_STATE_WON)
    saper_reviewed_game_new_async (record, ending->reviewing, on_win_reviewed, g_object_ref (self));
}

static void
on_moved (SaperWindow *self, const SaperMove *move)
{
  if (saper_session_is_over (self->session))
    saper_ending_effect_play (self->view, move->cell);
  show_ending (self);
}

static void
forget_ending (SaperWindow *self)
{
  g_object_set_data (G_OBJECT (self), ENDING_KEY, NULL);
}

void
saper_window_clear_outcome (SaperWindow *self)
{
  if (get_ending (self) != NULL)
    {
      if (gtk_container_get_focus_child (GTK_CONTAINER (self->panel)) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self->view));
      forget_ending (self);
      saper_panel_set_ending (self->panel, NULL, NULL, 0);
    }

  saper_panel_say (self->panel, SAPER_TOPIC_RESULT, NULL, NULL, NULL);
}

void
saper_window_watch_results (SaperWindow *self)
{
  saper_panel_expect_endings (self->panel);
  g_signal_connect (self, "destroy", G_CALLBACK (forget_ending), NULL);
  g_signal_connect_swapped (self->saver, "stored", G_CALLBACK (on_stored), self);
  g_signal_connect_object (saper_session_get_board (self->session), "reset",
                           G_CALLBACK (saper_window_clear_outcome), self, G_CONNECT_SWAPPED);
  saper_window_follow (self, "moved", G_CALLBACK (on_moved));
  saper_window_follow (self, "resumed", G_CALLBACK (show_ending));
  show_ending (self);
}
