#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A cell is looked at in this many samples each way, whatever its size in pixels. */
#define SAPER_PATCH 24
#define SAPER_SHAPE_LENGTH 200

/* How much ink there is at each sample of a cell, from 0 to 1. */
typedef struct
{
  float at[SAPER_PATCH][SAPER_PATCH];
} SaperInk;

/* Which way a symbol's outline runs in each part of it: a vector of length 1 that depends little on
 * the symbol's place, size and weight. */
typedef struct
{
  float at[SAPER_SHAPE_LENGTH];
} SaperShape;

/* Measures the symbol in @ink, which is not empty, and returns its height as a share of the cell.
 */
float saper_shape_measure (SaperShape *self, const SaperInk *ink);

/* Scales a sum of shapes back to length 1. */
void saper_shape_normalize (SaperShape *self);

/* Returns 1 for equal shapes, and down to 0 for others. */
float saper_shape_compare (const SaperShape *self, const SaperShape *other);

G_END_DECLS
