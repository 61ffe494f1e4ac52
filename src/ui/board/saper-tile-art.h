#pragma once

#include <cairo.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_TILE_THEME_MODERN,
  SAPER_TILE_THEME_MODERN_DARK,
  SAPER_TILE_THEME_CLASSIC,
  SAPER_TILE_THEME_HIGH_CONTRAST,
  SAPER_TILE_THEME_HIGH_CONTRAST_DARK,
} SaperTileTheme;

/* Draws @cell in a square of @size at the origin; a number with @too_many_flags is on red. */
void saper_tile_art_draw (cairo_t *cr, SaperTileTheme theme, int size, SaperCell cell,
                          gboolean too_many_flags);

/* The same for a mine on a board that is won. */
void saper_tile_art_draw_defused (cairo_t *cr, SaperTileTheme theme, int size);

G_END_DECLS
