#include "core/saper-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/saper-task.h"

#define DEFINE_MEASURE(name, formula)                                                              \
  static double measure_##name (const SaperMetrics *metrics) { return (double) (formula); }

/* clang-format off */
DEFINE_MEASURE (time, metrics->time)
DEFINE_MEASURE (bbbv, metrics->bbbv)
DEFINE_MEASURE (solved_bbbv, metrics->solved_bbbv)
DEFINE_MEASURE (clicks, saper_metrics_get_clicks (metrics))
DEFINE_MEASURE (speed, metrics->time > 0 ? saper_metrics_get_speed (metrics) : (double) NAN)
DEFINE_MEASURE (openings, metrics->openings)
DEFINE_MEASURE (islands, metrics->islands)
DEFINE_MEASURE (left, metrics->left)
DEFINE_MEASURE (right, metrics->right)
DEFINE_MEASURE (chords, metrics->chords)

const SaperFigureInfo saper_figures[SAPER_N_FIGURES] = {
  [SAPER_FIGURE_TIME] = { "time_ms", N_ ("Time"), SAPER_WORDING_TIME,
    SAPER_ON_SCREEN | SAPER_IN_GAME_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_time, .column = "time_ms", .place = 1,
    .meaning = N_ ("The time from the first opened cell to the last move") },
  [SAPER_FIGURE_BBBV] = { "3bv", N_ ("3BV"), SAPER_WORDING_PROGRESS,
    SAPER_ON_SCREEN | SAPER_IN_BOARD_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_bbbv, .column = "bbbv", .place = 2, .largest_first = TRUE,
    .meaning = N_ ("The fewest left clicks that clear this board. 5/20 means that 5 of 20 are done.") },
  [SAPER_FIGURE_SOLVED_BBBV] = { "solved_3bv", N_ ("Solved 3BV"), SAPER_WORDING_COUNT,
    SAPER_IN_GAME_JSON | SAPER_IN_CSV,
    measure_solved_bbbv, .column = "solved_bbbv" },
  [SAPER_FIGURE_CLICKS] = { "clicks", N_ ("Clicks"), SAPER_WORDING_COUNT,
    SAPER_ON_SCREEN | SAPER_IN_CSV,
    measure_clicks, .column = "clicks", .place = 4,
    .meaning = N_ ("Every open, mark and chord, even those that changed nothing") },
  [SAPER_FIGURE_SPEED] = { "3bv_per_s", N_ ("3BV/s"), SAPER_WORDING_RATE,
    SAPER_ON_SCREEN | SAPER_IN_CSV,
    measure_speed, .column = "speed", .stores_zero = TRUE, .place = 3, .largest_first = TRUE,
    .meaning = N_ ("Speed: how many of the clicks that the board needs were done each second") },
  [SAPER_FIGURE_EFFICIENCY] = { "efficiency", N_ ("Efficiency"), SAPER_WORDING_SHARE,
    SAPER_ON_SCREEN | SAPER_IN_CSV,
    saper_metrics_get_efficiency, .column = "efficiency", .stores_zero = TRUE, .place = 5,
    .largest_first = TRUE,
    /* xgettext:no-c-format */
    .meaning = N_ ("The clicks that were needed, out of the clicks that were made. Chords can take it above 100%.") },
  [SAPER_FIGURE_OPENINGS] = { "openings", N_ ("Openings"), SAPER_WORDING_COUNT,
    SAPER_IN_BOARD_JSON, measure_openings },
  [SAPER_FIGURE_ISLANDS] = { "islands", N_ ("Islands"), SAPER_WORDING_COUNT,
    SAPER_IN_BOARD_JSON, measure_islands },
  [SAPER_FIGURE_LEFT] = { "left", N_ ("Left clicks"), SAPER_WORDING_COUNT,
    SAPER_IN_GAME_JSON, measure_left },
  [SAPER_FIGURE_RIGHT] = { "right", N_ ("Right clicks"), SAPER_WORDING_COUNT,
    SAPER_IN_GAME_JSON, measure_right },
  [SAPER_FIGURE_CHORDS] = { "chords", N_ ("Chords"), SAPER_WORDING_COUNT,
    SAPER_IN_GAME_JSON, measure_chords },
};
/* clang-format on */

int
saper_figure_list (SaperFigureUse use, SaperFigure figures[SAPER_N_FIGURES])
{
  int n = 0;

  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    if (saper_figures[figure].uses & use)
      {
        int i = n++;

        for (; (use & SAPER_ON_SCREEN) && i > 0
               && saper_figures[figures[i - 1]].place > saper_figures[figure].place;
             i--)
          figures[i] = figures[i - 1];
        figures[i] = figure;
      }

  return n;
}

void
saper_figure_measure_all (const SaperMetrics *metrics, double values[SAPER_N_FIGURES])
{
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    values[figure] = saper_figures[figure].measure (metrics);
}

static gpointer
measure_in_thread (gpointer record, GCancellable *cancellable, GError **error)
{
  SaperMetrics metrics = saper_metrics_measure (record);

  return g_memdup2 (&metrics, sizeof metrics);
}

static const SaperWork measure_work = { measure_in_thread, (GDestroyNotify) saper_record_free,
                                        g_free };

void
saper_figure_measure_async (const SaperRecord *record, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&measure_work, saper_record_copy (record), cancellable, callback, data);
}

SaperMetrics *
saper_figure_measure_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&measure_work, result, error);
}

gboolean
saper_figure_is_whole (SaperFigure figure)
{
  SaperWording wording = saper_figures[figure].wording;

  return wording != SAPER_WORDING_RATE && wording != SAPER_WORDING_SHARE;
}

void
saper_figure_append_plain (SaperFigure figure, double value, GString *text)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (isnan (value))
    return;

  if (saper_figure_is_whole (figure))
    g_string_append_printf (text, "%" G_GINT64_FORMAT, (gint64) value);
  else
    g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.3f", value));
}
