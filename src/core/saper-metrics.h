#pragma once

#include "core/saper-record.h"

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
} SaperMetrics;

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

G_END_DECLS
