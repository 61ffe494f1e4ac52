#pragma once

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

#define ROWS_DAY (G_TIME_SPAN_DAY / 1000)

/* The category of all the rows. */
extern const SaperCategory rows_category;

/* Replaces the history with one of @n_games made-up rows without moves, spread over @n_days from
 * the Unix millisecond @start. The player gets quicker, so that the order of a figure and that of
 * the dates are at odds. A third are claimed: three in four of those are by "Bob", a tenth by "Ann"
 * and the rest by "Eve". Every loss is judged. */
void rows_make_history (int n_games, gint64 start, int n_days);

G_END_DECLS
