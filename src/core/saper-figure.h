#pragma once

#include <gio/gio.h>

#include "core/saper-metrics.h"

G_BEGIN_DECLS

/* Each figure is one row of saper_figures, and whatever shows, writes or stores figures asks for
 * its own with saper_figure_list(). Values are doubles, and NAN is "no value". */

/* Files list them in this order, so a new one goes last. */
typedef enum
{
  SAPER_FIGURE_TIME,
  SAPER_FIGURE_BBBV,
  SAPER_FIGURE_SOLVED_BBBV,
  SAPER_FIGURE_CLICKS,
  SAPER_FIGURE_SPEED,
  SAPER_FIGURE_EFFICIENCY,
  SAPER_FIGURE_OPENINGS,
  SAPER_FIGURE_ISLANDS,
  SAPER_FIGURE_LEFT,
  SAPER_FIGURE_RIGHT,
  SAPER_FIGURE_CHORDS,
  SAPER_FIGURE_EFFECTIVE,
  SAPER_FIGURE_CORRECTNESS,
  SAPER_FIGURE_THROUGHPUT,
  SAPER_FIGURE_ESTIMATED_TIME,
  SAPER_FIGURE_RQP,
  SAPER_FIGURE_STNB,
  SAPER_FIGURE_PATH,
  SAPER_FIGURE_NO_FLAG,
  SAPER_N_FIGURES
} SaperFigure;

typedef enum
{
  SAPER_WORDING_COUNT,
  SAPER_WORDING_PROGRESS, /* a count, shown after the solved 3BV until the game is won */
  SAPER_WORDING_TIME,     /* whole milliseconds */
  SAPER_WORDING_RATE,
  SAPER_WORDING_SHARE, /* shown as a percentage */
  SAPER_WORDING_TRUTH, /* 0 or 1 */
} SaperWording;

typedef enum
{
  SAPER_IN_PANEL = 1 << 0,
  SAPER_IN_REPLAY = 1 << 1,
  SAPER_IN_LIST = 1 << 2, /* its column needs an index, since the list sorts by it */
  SAPER_IN_BOARD_JSON = 1 << 3,
  SAPER_IN_GAME_JSON = 1 << 4,
  SAPER_IN_HISTORY_JSON = 1 << 5,
  SAPER_IN_CSV = 1 << 6,
  SAPER_ON_SCREEN = SAPER_IN_PANEL | SAPER_IN_REPLAY | SAPER_IN_LIST,
} SaperFigureUse;

typedef struct
{
  const char *key;   /* in JSON and CSV */
  const char *label; /* to be translated */
  SaperWording wording;
  SaperFigureUse uses;
  double (*measure) (const SaperMetrics *metrics);
  const char *column;     /* of the history's games, or NULL if it is not stored */
  gboolean stores_zero;   /* for no value, since its column takes no NULL */
  int place;              /* on screen, from the left */
  gboolean largest_first; /* when a list is first sorted by it */
  gboolean seen_in_play;  /* it follows from what the player did, wherever the mines are */
  const char *meaning;    /* to be translated */
} SaperFigureInfo;

extern const SaperFigureInfo saper_figures[SAPER_N_FIGURES];

/* Lists the figures for @use in their order there, and returns how many there are. */
int saper_figure_list (SaperFigureUse use, SaperFigure figures[SAPER_N_FIGURES]);

/* Fills in the value of every figure. */
void saper_figure_measure_all (const SaperMetrics *metrics, double values[SAPER_N_FIGURES]);

/* saper_metrics_measure() on a thread, with a copy of @record. Finishing returns (transfer full)
 * the metrics, or NULL if it was cancelled. */
void saper_figure_measure_async (const SaperRecord *record, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
SaperMetrics *saper_figure_measure_finish (GAsyncResult *result, GError **error);

/* Whether it would tell a player in a running game something of where the mines are. */
gboolean saper_figure_needs_layout (SaperFigure figure);

/* Whether its values are whole numbers. */
gboolean saper_figure_is_whole (SaperFigure figure);

/* Appends @value as files have it, the same in every language; for no value, nothing. */
void saper_figure_append_plain (SaperFigure figure, double value, GString *text);

G_END_DECLS
