#pragma once

#include <gtk/gtk.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

#define SAPER_TYPE_CELL_BUTTON (saper_cell_button_get_type ())

/* An image button that stands for whichever cell it is bound to. It takes no pointer events; its
 * accessible action emits "clicked". */
G_DECLARE_FINAL_TYPE (SaperCellButton, saper_cell_button, SAPER, CELL_BUTTON, GtkButton)

/* Makes it the cell at @x, @y that shows @shown. */
void saper_cell_button_bind (SaperCellButton *self, int x, int y, SaperCell shown);
void saper_cell_button_get_place (SaperCellButton *self, int *x, int *y);

/* Keeps a reference to @picture, and returns whether it is another. The caller queues the draw. */
gboolean saper_cell_button_set_picture (SaperCellButton *self, cairo_surface_t *picture);

/* Returns (transfer none) the word for @cell in the player's language. */
const char *saper_cell_describe (SaperCell cell);

G_END_DECLS
