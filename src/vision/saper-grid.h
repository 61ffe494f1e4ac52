#pragma once

#include <gio/gio.h>

#include "vision/saper-image.h"

G_BEGIN_DECLS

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
