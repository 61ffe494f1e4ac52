#include "core/saper-figure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/saper-task.h"

#define IN_FILES (SAPER_IN_GAME_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV)

#define DEFINE_MEASURE(name, formula)                                                              \
  static double measure_##name (const SaperMetrics *metrics) { return (double) (formula); }

static double
divide (double a, double b)
{
  return b > 0 ? a / b : (double) NAN;
}

static double
measure_stnb (const SaperMetrics *metrics)
{
  double solved = metrics->solved_bbbv;

  return metrics->stnb_constant == 0
             ? (double) NAN
             : divide (metrics->stnb_constant * solved, pow ((double) metrics->time / 1000, 1.7))
                   * sqrt (divide (solved, metrics->bbbv));
}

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
DEFINE_MEASURE (efficiency, divide (metrics->solved_bbbv, saper_metrics_get_clicks (metrics)))
DEFINE_MEASURE (effective, metrics->effective)
DEFINE_MEASURE (correctness, divide (metrics->effective, saper_metrics_get_clicks (metrics)))
DEFINE_MEASURE (throughput, divide (metrics->solved_bbbv, metrics->effective))
DEFINE_MEASURE (estimated_time, round (divide ((double) metrics->time * metrics->bbbv, metrics->solved_bbbv)))
DEFINE_MEASURE (rqp, divide (pow ((double) metrics->time / 1000, 2), metrics->solved_bbbv))
DEFINE_MEASURE (path, round (metrics->path))
DEFINE_MEASURE (no_flag, metrics->flagged_mines == 0)

const SaperFigureInfo saper_figures[SAPER_N_FIGURES] = {
  [SAPER_FIGURE_TIME] = { "time_ms", N_ ("Time"), SAPER_WORDING_TIME,
    SAPER_ON_SCREEN | SAPER_IN_GAME_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_time, .column = "time_ms", .seen_in_play = TRUE, .place = 1,
    .meaning = N_ ("The time from the first opened cell to the last move") },
  [SAPER_FIGURE_BBBV] = { "3bv", N_ ("3BV"), SAPER_WORDING_PROGRESS,
    SAPER_ON_SCREEN | SAPER_IN_BOARD_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_bbbv, .column = "bbbv", .place = 2, .largest_first = TRUE,
    .meaning = N_ ("The fewest left clicks that clear this board. 5/20 means that 5 of 20 are done.") },
  [SAPER_FIGURE_SOLVED_BBBV] = { "solved_3bv", N_ ("Solved 3BV"), SAPER_WORDING_COUNT,
    IN_FILES,
    measure_solved_bbbv, .column = "solved_bbbv",
    .meaning = N_ ("How much of the board’s 3BV is done") },
  [SAPER_FIGURE_CLICKS] = { "clicks", N_ ("Clicks"), SAPER_WORDING_COUNT,
    SAPER_ON_SCREEN | IN_FILES,
    measure_clicks, .column = "clicks", .seen_in_play = TRUE, .place = 4,
    .meaning = N_ ("Every open, mark and chord, even those that changed nothing") },
  [SAPER_FIGURE_SPEED] = { "3bv_per_s", N_ ("3BV/s"), SAPER_WORDING_RATE,
    SAPER_ON_SCREEN | IN_FILES,
    measure_speed, .column = "speed", .stores_zero = TRUE, .place = 3, .largest_first = TRUE,
    .meaning = N_ ("Speed: how many of the clicks that the board needs were done each second") },
  [SAPER_FIGURE_EFFICIENCY] = { "efficiency", N_ ("Efficiency"), SAPER_WORDING_SHARE,
    SAPER_ON_SCREEN | IN_FILES,
    measure_efficiency, .column = "efficiency", .stores_zero = TRUE, .place = 5,
    .largest_first = TRUE,
    /* xgettext:no-c-format */
    .meaning = N_ ("The clicks that were needed, out of the clicks that were made. Chords can take it above 100%.") },
  [SAPER_FIGURE_OPENINGS] = { "openings", N_ ("Openings"), SAPER_WORDING_COUNT,
    SAPER_IN_BOARD_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_openings, .column = "openings",
    .meaning = N_ ("Areas of empty cells, each of which one click opens") },
  [SAPER_FIGURE_ISLANDS] = { "islands", N_ ("Islands"), SAPER_WORDING_COUNT,
    SAPER_IN_BOARD_JSON | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV,
    measure_islands, .column = "islands",
    .meaning = N_ ("Groups of numbers that touch no empty cell") },
  [SAPER_FIGURE_LEFT] = { "left", N_ ("Left clicks"), SAPER_WORDING_COUNT,
    IN_FILES, measure_left, .column = "left_clicks", .seen_in_play = TRUE,
    .meaning = N_ ("Clicks to open a cell, even those that changed nothing") },
  [SAPER_FIGURE_RIGHT] = { "right", N_ ("Right clicks"), SAPER_WORDING_COUNT,
    IN_FILES, measure_right, .column = "right_clicks", .seen_in_play = TRUE,
    .meaning = N_ ("Clicks to mark a cell, even those that changed nothing") },
  [SAPER_FIGURE_CHORDS] = { "chords", N_ ("Chords"), SAPER_WORDING_COUNT,
    IN_FILES, measure_chords, .column = "chords", .seen_in_play = TRUE,
    .meaning = N_ ("Clicks to open the cells around a number, even those that changed nothing") },
  [SAPER_FIGURE_EFFECTIVE] = { "effective_clicks", N_ ("Effective clicks"), SAPER_WORDING_COUNT,
    IN_FILES, measure_effective, .column = "effective_clicks",
    .meaning = N_ ("Clicks and chords that opened a safe cell, and the first flag on each mine") },
  [SAPER_FIGURE_CORRECTNESS] = { "correctness", N_ ("Correctness"), SAPER_WORDING_SHARE,
    IN_FILES, measure_correctness, .column = "correctness",
    .meaning = N_ ("The share of the clicks that were effective") },
  [SAPER_FIGURE_THROUGHPUT] = { "throughput", N_ ("Throughput"), SAPER_WORDING_SHARE,
    IN_FILES, measure_throughput, .column = "throughput",
    .meaning = N_ ("Solved 3BV for each effective click") },
  [SAPER_FIGURE_ESTIMATED_TIME] = { "estimated_time_ms", N_ ("Estimated time"), SAPER_WORDING_TIME,
    IN_FILES, measure_estimated_time, .column = "estimated_time_ms",
    .meaning = N_ ("How long the whole board would take at this pace") },
  [SAPER_FIGURE_RQP] = { "rqp", N_ ("RQP"), SAPER_WORDING_RATE,
    IN_FILES, measure_rqp, .column = "rqp",
    .meaning = N_ ("The time squared, divided by the solved 3BV. Lower is better.") },
  [SAPER_FIGURE_STNB] = { "stnb", N_ ("STNB"), SAPER_WORDING_RATE,
    IN_FILES, measure_stnb, .column = "stnb",
    .meaning = N_ ("A score for speed that compares 8×8/10, Intermediate and Expert. Its constants are those of ms-toollib; ranking sites use others.") },
  [SAPER_FIGURE_PATH] = { "path", N_ ("Path"), SAPER_WORDING_COUNT,
    IN_FILES, measure_path, .column = "path", .seen_in_play = TRUE,
    .meaning = N_ ("How far the pointer travelled, at 16 pixels a cell") },
  [SAPER_FIGURE_NO_FLAG] = { "no_flag", N_ ("No flags"), SAPER_WORDING_TRUTH,
    IN_FILES, measure_no_flag, .column = "no_flag",
    .meaning = N_ ("Whether no mine was ever flagged") },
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
saper_figure_needs_layout (SaperFigure figure)
{
  return !saper_figures[figure].seen_in_play;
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

  if (saper_figures[figure].wording == SAPER_WORDING_TRUTH)
    g_string_append (text, value != 0 ? "true" : "false");
  else if (saper_figure_is_whole (figure))
    g_string_append_printf (text, "%" G_GINT64_FORMAT, (gint64) value);
  else
    g_string_append (text, g_ascii_formatd (digits, sizeof digits, "%.3f", value));
}
