#pragma once

#include <gtk/gtk.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

/* The brush that turns a cell to its next value. The others are the SaperCell that they set. */
#define SAPER_BRUSH_NEXT SAPER_N_CELL_KINDS

#define SAPER_TYPE_BRUSH_PALETTE (saper_brush_palette_get_type ())

/* A row of tiles, of which the chosen one says what a click does to a cell. */
G_DECLARE_FINAL_TYPE (SaperBrushPalette, saper_brush_palette, SAPER, BRUSH_PALETTE, GtkBox)

SaperCell saper_brush_palette_get_brush (SaperBrushPalette *self);

G_END_DECLS
