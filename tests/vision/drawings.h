#pragma once

#include <gdk/gdk.h>

#include "ui/board/saper-tile-art.h"
#include "vision/saper-vision.h"

G_BEGIN_DECLS

#define TILE 30
#define MARGIN 45

SaperPosition *position_from_rows (const char *rows);

/* Returns an Intermediate game some way in, with some of the mines flagged. */
SaperPosition *play (guint64 seed);

void draw_tile (cairo_t *cr, SaperTileTheme theme, int x, int y, SaperCell cell);

/* Returns a context whose origin is the board's corner, to draw more with. */
cairo_t *draw (const SaperPosition *position, SaperTileTheme theme);

SaperReading *read_pixbuf (GdkPixbuf *pixbuf, GCancellable *cancellable, GError **error);

/* Reads the drawing of @cr, which is (transfer full), as a file of @type with cells of @side. */
SaperReading *read_drawing (cairo_t *cr, double side, const char *type, GError **error);

/* Asserts that the drawing reads as @expected, and returns the reading. */
SaperReading *check_drawing (cairo_t *cr, double side, const char *type,
                             const SaperPosition *expected);

int count_doubts (const SaperReading *reading);

G_END_DECLS
