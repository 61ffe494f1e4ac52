#pragma once

#include "vision/saper-grid.h"
#include "vision/saper-shape.h"

G_BEGIN_DECLS

/* One cell at a fixed size, in the three channels of a SaperColour. */
typedef struct
{
  gint16 at[3][SAPER_PATCH][SAPER_PATCH];
} SaperSamples;

/* Where the cell reaches past @image, the nearest pixels stand in. */
void saper_samples_take (SaperSamples *self, const SaperImage *image, const SaperGrid *grid,
                         int column, int row);

G_END_DECLS
