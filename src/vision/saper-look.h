#pragma once

#include "vision/saper-grid.h"
#include "vision/saper-ground.h"
#include "vision/saper-shape.h"

G_BEGIN_DECLS

/* What one cell looks like. The fields after @contrast count only if it has a symbol. */
typedef struct
{
  SaperGround ground;
  gboolean is_covered;    /* by a message */
  gboolean is_near_cover; /* under one, or at its edge */
  gboolean has_symbol;
  float contrast;  /* of the middle with the ground, at its highest; more on an even ground */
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
  guint cut; /* a bit for each SaperSide beyond which the board may go on */
} SaperLooks;

void saper_look_measure (SaperLook *self, const SaperImage *image, const SaperGrid *grid,
                         int column, int row);

/* Returns how much the symbol, if any, is like the digit that it is most like, from 0 to 1. */
float saper_look_match_digit (const SaperLook *self);

static inline const SaperLook *
saper_looks_get (const SaperLooks *self, int cell)
{
  return &self->first[cell / self->width * self->stride + cell % self->width];
}

G_END_DECLS
