#pragma once

#include "solver/saper-hint-types.h"
#include "ui/assist/saper-canvas.h"

G_BEGIN_DECLS

/* The signs that a proof is drawn with. Each is opaque or has a light and a dark line, so it reads
 * on any tile, and each has a shape of its own, so it reads without its colour. */

/* Returns (transfer full) the face of a cell of @size pixels in @look, for the window of @widget.
 */
cairo_surface_t *saper_proof_art_new_face (GtkWidget *widget, int size, SaperLook look);

/* Circles or boxes the number in @area, and crosses it if it is @impossible to meet. */
void saper_proof_art_draw_number (cairo_t *cr, const GdkRectangle *area, SaperRole role,
                                  gboolean impossible);

/* Circles each of @cells that is in the range of @canvas. */
void saper_proof_art_circle_numbers (cairo_t *cr, const SaperCanvas *canvas, const GArray *cells,
                                     gboolean impossible);

/* Frames the cell that a hint is about. */
void saper_proof_art_draw_frame (cairo_t *cr, const GdkRectangle *area);

/* Writes how many mines @group holds, for cells of @size, as near to @x and @y as @bounds allow. */
void saper_proof_art_draw_count (cairo_t *cr, const SaperStepGroup *group, int size, double x,
                                 double y, const GdkRectangle *bounds);

G_END_DECLS
