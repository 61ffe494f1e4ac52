#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* How a board scrolls in one direction. Start with all zero. */
typedef struct
{
  GtkAdjustment *adjustment;
  GtkScrollablePolicy policy;
  int origin; /* where the board's first pixel is in the view */
  gulong handler;
} SaperAxis;

/* Keeps a reference to @adjustment, or with NULL makes one. Scrolling calls @scrolled with @data.
 */
void saper_axis_set_adjustment (SaperAxis *self, GtkAdjustment *adjustment, GCallback scrolled,
                                gpointer data);
void saper_axis_clear (SaperAxis *self);

/* Fits the adjustment to @n_cells of @size in @room pixels, without calling back. If the cells had
 * another @old_size, the middle of the view stays on the same cell. */
void saper_axis_configure (SaperAxis *self, int n_cells, int size, int old_size, int room);

/* Updates the origin, which centres a board that fits. Returns the first of @n_buttons cells that
 * cover the view. */
int saper_axis_place (SaperAxis *self, int n_cells, int size, int n_buttons);

/* Scrolls to the cell at @place and its neighbours, since a number means nothing without them. */
void saper_axis_scroll_to (SaperAxis *self, int place, int size);

G_END_DECLS
