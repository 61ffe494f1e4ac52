/* The ending comes in three parts, each as soon as it is known: the time and the buttons, the other
 * figures from a thread, and the best time from the history. */

#include "ui/game/saper-window-private.h"

#include <glib/gi18n.h>

#include "store/saper-history.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-ending-effect.h"
#include "ui/board/saper-result-figures.h"

#define ENDING_KEY "saper-ending"

/* The ending that the panel shows. */
typedef struct
{
  SaperResultFigures *figures;
  GCancellable *measuring; /* NULL once the figures are known */
  gint64 time;
  gboolean stored;
  gboolean ranked;
  gint64 best_time; /* before this game, or -1 */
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
  g_free (ending);
}

/* Returns NULL for a win that is ranked, or may yet be. */
static const char *
explain_unranked (const SaperRecord *record, const Ending *ending)
{
  SaperCategory category = saper_category_for_rules (&record->rules);

  if (!saper_category_is_ranked (&category))
    return _ ("A custom board does not count for the best times.");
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
  if (record->aids != 0 || (ending->stored && !ending->ranked))
    return _ ("A board that you could know does not count for the best times.");
  return NULL;
}

static char *
compare_with_best (const Ending *ending)
{
  g_autofree char *best = saper_format_time (MAX (ending->best_time, 0), TRUE);
  double seconds = (double) (ending->time - ending->best_time) / 1000;

  if (ending->best_time < 0)
    return g_strdup (_ ("A new personal best!"));
  if (ending->time == ending->best_time)
    return g_strdup (_ ("Exactly as fast as your best."));
  if (ending->time > ending->best_time)
    return g_strdup_printf (_ ("%.3f s behind your best, %s."), seconds, best);
  return g_strdup_printf (_ ("A new personal best! You beat %s by %.3f s."), best, -seconds);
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
      text = ending->stored ? compare_with_best (ending) : NULL;
      saper_panel_say (self->panel, SAPER_TOPIC_RESULT, text, NULL, NULL);
    }
  else if (ending->best_time < 0)
    {
      saper_panel_say (self->panel, SAPER_TOPIC_RESULT, unranked, NULL, NULL);
    }
  else
    {
      g_autofree char *time = saper_format_time (ending->best_time, TRUE);
      g_autofree char *best = g_strdup_printf (_ ("Your best is %s."), time);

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
  ending->ranked = outcome->ranked;
  ending->best_time = outcome->best_time;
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
  *ending = (Ending){ g_object_new (SAPER_TYPE_RESULT_FIGURES, "visible", TRUE, NULL),
                      g_cancellable_new (),
                      g_array_index (record->moves, SaperMove, record->moves->len - 1).time,
                      .best_time = -1 };
  g_object_set_data_full (G_OBJECT (self), ENDING_KEY, ending, ending_free);

  saper_result_figures_show_time (ending->figures, ending->time);
  saper_panel_set_ending (self->panel, GTK_WIDGET (ending->figures), buttons,
                          state == SAPER_STATE_LOST ? 3 : 2);
  saper_figure_measure_async (record, ending->measuring, on_measured, g_object_ref (self));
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
