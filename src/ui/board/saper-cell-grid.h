#pragma once

#include "ui/board/saper-tiles.h"

G_BEGIN_DECLS

#define SAPER_TYPE_CELL_GRID (saper_cell_grid_get_type ())

/**
 * SaperCellGrid:
 *
 * The GtkGrid of image buttons, for one rectangle of a board.
 *
 * Signals:
 * - "cell-clicked" (int cell): a button was activated
 */
G_DECLARE_FINAL_TYPE (SaperCellGrid, saper_cell_grid, SAPER, CELL_GRID, GtkGrid)

/* The range is in columns and rows. Setting it adds and removes buttons as its size demands. */
GdkRectangle saper_cell_grid_get_range (SaperCellGrid *self);
void saper_cell_grid_set_range (SaperCellGrid *self, const GdkRectangle *range);
gboolean saper_cell_grid_would_reshape (SaperCellGrid *self, const GdkRectangle *range);

/* Binds the buttons to their cells of @position, and redraws those that changed. */
void saper_cell_grid_show (SaperCellGrid *self, const SaperPosition *position, SaperTiles *tiles);

/* A covered grid shows every cell as hidden, from the next saper_cell_grid_show(). */
void saper_cell_grid_set_covered (SaperCellGrid *self, gboolean covered);

/* Returns whether the cells that look pressed, 9 at most, are others than before. */
gboolean saper_cell_grid_set_pressed (SaperCellGrid *self, const int *cells, int n_cells);

/* Returns (transfer none) (nullable) the button of a cell that is in the range. */
GtkWidget *saper_cell_grid_get_button (SaperCellGrid *self, int x, int y);
int saper_cell_grid_get_cell (SaperCellGrid *self, GtkWidget *button);

G_END_DECLS
