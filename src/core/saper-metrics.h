#pragma once

#include "core/saper-game.h"

G_BEGIN_DECLS

/* The figures by which players compare boards and games. */
typedef struct
{
  int openings; /* groups of zeros */
  int islands;  /* groups of numbers that touch no zero */
  int bbbv;     /* 3BV, the fewest left clicks that clear the board: openings and such numbers */
  int solved_bbbv;

  SaperState state;
  gint64 time; /* milliseconds to the last move if it ended the game, or else the clock */
  int left;
  int right;
  int chords;
  int effective; /* clicks and chords that opened a safe cell, and the first flag on each mine */
  int flagged_mines; /* that ever had a flag */
  double path;       /* the pointer's travel over the board, at SAPER_PATH_STEPS a cell; or NAN */
  int stnb_constant; /* of the level, or 0 */
} SaperMetrics;

/* Keeps the metrics of a game up as it is played. A move costs only the cells that it opens. After
 * a new layout or the board's "reset", the next question counts anew. */
typedef struct _SaperTally SaperTally;

/* Returns (transfer full) a tally of @game (transfer none), which may have begun. */
SaperTally *saper_tally_new (SaperGame *game);
void saper_tally_free (SaperTally *self);

/* The time is that of the last move. Ask between moves, and not from the board's signals. */
SaperMetrics saper_tally_get_metrics (SaperTally *self);

/* Plays a copy of @record, so any thread may call it. Without a layout the board's figures are 0.
 */
SaperMetrics saper_metrics_measure (const SaperRecord *record);

/* Returns (transfer full) (element-type SaperMetrics) the figures before any move and after each
 * one up to the end. Their times are those of the moves. */
GArray *saper_metrics_measure_course (const SaperRecord *record);

int saper_metrics_get_clicks (const SaperMetrics *self);

/* Solved 3BV a second, and a click. Each is 0 where it would divide by 0. */
double saper_metrics_get_speed (const SaperMetrics *self);
double saper_metrics_get_efficiency (const SaperMetrics *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperTally, saper_tally_free)

G_END_DECLS
