#pragma once

#include "vision/saper-grid.h"
#include "vision/saper-ground.h"
#include "vision/saper-shape.h"

G_BEGIN_DECLS

/* What one cell looks like. The fields after @contrast count only if it has a symbol. */
typedef struct
{
  SaperGround ground;
  gboolean has_symbol;
  float contrast;  /* between the ground and the middle of the cell, at its highest */
  float height;    /* of the symbol, as a share of the cell */
  SaperColour ink; /* the direction, of length 1, from the ground's colour to the symbol's */
  float red_top;   /* how much redder its upper half is than its lower, as in most flags */
  SaperShape shape;
} SaperLook;

/* The looks of a rectangle of cells, which something else owns. */
typedef struct
{
  const SaperLook *first;
  int width;
  int height;
  int stride;
} SaperLooks;

void saper_look_measure (SaperLook *self, const SaperImage *image, const SaperGrid *grid,
                         int column, int row);

static inline const SaperLook *
saper_looks_get (const SaperLooks *self, int cell)
{
  return &self->first[cell / self->width * self->stride + cell % self->width];
}

G_END_DECLS
