#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Adds @outline to the path of @cr. It is written like an SVG path, with the commands M, L, H, V, C
 * and Z and their relative forms, and with a command before every segment. */
void saper_outline_append (cairo_t *cr, const char *outline);

G_END_DECLS
