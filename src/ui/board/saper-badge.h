#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Rounds @odds to a percentage that is 0 or 100 only where @odds are exactly 0 or 1. */
int saper_badge_round (double odds);

/* Paints over the cell of @size at the origin: a tick for 0 @percent, a mine for 100, and otherwise
 * a shade with the number, if that fits; "~" comes before an @estimated one. A @marked cell keeps
 * its mark in sight. The badge is opaque, so it reads the same in every theme. */
void saper_badge_draw (cairo_t *cr, int size, int percent, gboolean estimated, gboolean marked);

/* The same for a @percent from 1 to 99, over a blue band with the chance to @win: a figure, or in a
 * small cell a bar. That of the @best guesses is golden. */
void saper_badge_draw_with_win (cairo_t *cr, int size, int percent, int win, gboolean best,
                                gboolean marked);

/* The same shade for a @percent from 1 to 99, without the number. */
void saper_badge_draw_shade (cairo_t *cr, int size, int percent, gboolean marked);

/* A tick or a @mine that holds only under a supposition: on a white disc with a dashed rim. */
void saper_badge_draw_supposed (cairo_t *cr, int size, gboolean mine, gboolean marked);

/* Frames the cell in @area as the best guess, with a star on a corner where @view has room. */
void saper_badge_draw_star (cairo_t *cr, const GdkRectangle *area, GtkWidget *view);

/* The parts of a caption on the board. Each is centred on @x and @y. */

/* Returns (transfer full) plain @text in bold letters of @pixels. */
PangoLayout *saper_badge_lay_out (cairo_t *cr, const char *text, double pixels);
void saper_badge_add_pill (cairo_t *cr, double x, double y, double width, double height);
void saper_badge_show_text (cairo_t *cr, PangoLayout *layout, double x, double y);

G_END_DECLS
