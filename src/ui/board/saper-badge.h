#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Rounds @odds to a percentage that is 0 or 100 only where @odds are exactly 0 or 1. */
int saper_badge_round (double odds);

/* Paints over the cell of @size at the origin: a tick for 0 @percent, a mine for 100, and otherwise
 * a shade with the number, if that fits; "~" comes before an @estimated one. A @marked cell keeps
 * its mark in sight. The badge is opaque, so it reads the same in every theme. */
void saper_badge_draw (cairo_t *cr, int size, int percent, gboolean estimated, gboolean marked);

G_END_DECLS
