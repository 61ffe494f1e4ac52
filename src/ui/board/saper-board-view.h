#pragma once

#include <gtk/gtk.h>

#include "core/saper-board.h"

G_BEGIN_DECLS

/* At 96 dpi; see saper_board_view_scale(). */
#define SAPER_DEFAULT_CELL_SIZE 30
#define SAPER_MIN_CELL_SIZE 16
#define SAPER_MAX_CELL_SIZE 120

#define SAPER_TYPE_BOARD_VIEW (saper_board_view_get_type ())

/**
 * SaperBoardView:
 *
 * Shows a board in a GtkGrid that has buttons only for the cells in view. It belongs in a
 * GtkScrolledWindow. It only listens; #SaperBoardInput turns its events into moves, and overlays
 * connect after "draw".
 *
 * Signals:
 * - "cell-activated" (int cell): the accessible action of a cell was run
 * - "draw-cells" (cairo_t *cr): for what lies on the tiles, under the cursor's ring
 * - "cursor-moved" (): the cursor has another cell, or its cell another button
 */
G_DECLARE_FINAL_TYPE (SaperBoardView, saper_board_view, SAPER, BOARD_VIEW, GtkBin)

/* Call it once. The view keeps a reference to @board. */
void saper_board_view_set_board (SaperBoardView *self, SaperBoard *board);
SaperBoard *saper_board_view_get_board (SaperBoardView *self);

/* Shows a copy of @position, which has the board's size, in place of the board's own until that
 * changes. With NULL the view goes back to the board. */
void saper_board_view_set_position (SaperBoardView *self, const SaperPosition *position);

/* Returns (transfer none) the position in view. */
const SaperPosition *saper_board_view_get_position (SaperBoardView *self);

/* Returns the pixels that @size pixels at 96 dpi come to at the desktop's resolution for text. */
int saper_board_view_scale (SaperBoardView *self, int size);

/* Cells grow to fill the view, and are never smaller than @size. With 0, they shrink as far as
 * SAPER_MIN_CELL_SIZE if that shows the whole board. */
void saper_board_view_set_zoom (SaperBoardView *self, int size);
int saper_board_view_get_cell_size (SaperBoardView *self);

/* Returns the cell at a point of the view, or SAPER_NO_CELL. */
int saper_board_view_get_cell_at (SaperBoardView *self, double x, double y);

/* Returns where @cell is in the view's coordinates, in view or not. */
GdkRectangle saper_board_view_get_cell_area (SaperBoardView *self, int cell);

/* Returns the columns and rows that have buttons. */
GdkRectangle saper_board_view_get_range (SaperBoardView *self);

/* Makes these cells, 9 at most, and no others look pressed. */
void saper_board_view_set_pressed (SaperBoardView *self, const int *cells, int n_cells);

/* A covered view shows every cell as hidden, to screen readers too. */
void saper_board_view_set_covered (SaperBoardView *self, gboolean covered);

/* The cursor is the cell that has the focus. With @show it gets a ring and is scrolled to. */
int saper_board_view_get_cursor (SaperBoardView *self);
void saper_board_view_set_cursor (SaperBoardView *self, int cell, gboolean show);

/* From now on the cursor has its ring after a click too, for a view that is typed into. */
void saper_board_view_keep_cursor_shown (SaperBoardView *self);

/* Draws the cursor's ring in the view's coordinates, whether it shows there or not. */
void saper_board_view_draw_ring (SaperBoardView *self, cairo_t *cr);

/* Returns the cell to which @key takes the cursor, or SAPER_NO_CELL if it is no such key. */
int saper_board_view_follow_key (SaperBoardView *self, guint key);

/* Has screen readers say @text (nullable) after the name of the cursor's cell. Set it anew on each
 * "cursor-moved". */
void saper_board_view_describe_cursor (SaperBoardView *self, const char *text);

/* The same for a second @text (nullable), which is said first. */
void saper_board_view_remark_on_cursor (SaperBoardView *self, const char *text);

void saper_board_view_scroll_to (SaperBoardView *self, int cell);

G_END_DECLS
