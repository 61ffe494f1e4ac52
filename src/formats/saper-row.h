#pragma once

#include "core/saper-position.h"

G_BEGIN_DECLS

/* A row of a position, as people type it or as Saper prints it. */

/* The symbol that stands for the emoji of a mine, hit or not. */
#define SAPER_ROW_SHOWN_MINE 'M'

/* The emoji of each SaperCell. */
extern const char *const saper_row_emoji[SAPER_N_CELL_KINDS];

/**
 * saper_row_read:
 * @symbols: gets one of "012345678.H#?xX-F!*M" for each cell
 *
 * Passes over spaces, and stops one cell past the widest board.
 *
 * Returns: (nullable): the first character of @line that is no cell, or NULL if all are cells
 */
const char *saper_row_read (const char *line, GString *symbols);

/* Returns the number of cells in @line, or 0 if it is no row. */
int saper_row_measure (const char *line);

G_END_DECLS
