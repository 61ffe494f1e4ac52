#pragma once

#include <gio/gio.h>

#include "vision/saper-bend.h"
#include "vision/saper-image.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_SIDE_TOP,
  SAPER_SIDE_BOTTOM,
  SAPER_SIDE_LEFT,
  SAPER_SIDE_RIGHT,
  SAPER_N_SIDES
} SaperSide;

/* Returns a bit for each side on which @cell lies, of a board of @width by @height. */
static inline guint
saper_get_sides (int width, int height, int cell)
{
  return (guint) (cell < width) << SAPER_SIDE_TOP
         | (guint) (cell / width == height - 1) << SAPER_SIDE_BOTTOM
         | (guint) (cell % width == 0) << SAPER_SIDE_LEFT
         | (guint) (cell % width == width - 1) << SAPER_SIDE_RIGHT;
}

/* Where a board lies in an image. Pixel n covers n to n + 1, and column c covers x + c * pitch_x to
 * x + (c + 1) * pitch_x, with its share of the lines or gaps between cells. The outer cells of a
 * tightly cropped board may reach a little past the image. */
typedef struct
{
  double x;
  double y;
  double pitch_x;
  double pitch_y;
  int columns;
  int rows;
  SaperBend bend_x; /* moves the inner columns by a few pixels */
  SaperBend bend_y;
} SaperGrid;

/**
 * saper_grid_find:
 * @cancellable: (nullable): once it fires, the result is empty
 *
 * Returns: (transfer full) (element-type SaperGrid): the few grids that may be a board, the
 *   likeliest first; empty if @image shows none
 */
GArray *saper_grid_find (const SaperImage *image, GCancellable *cancellable);

G_END_DECLS
