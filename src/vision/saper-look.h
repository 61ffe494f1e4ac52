#pragma once

#include "vision/saper-grid.h"
#include "vision/saper-shape.h"

G_BEGIN_DECLS

/* Colours are lightness, from 0 to 255, and blueness and redness at a smaller weight, because JPEG
 * smears them. */
typedef struct
{
  float at[3];
} SaperColour;

/* A cell without its symbol. */
typedef struct
{
  SaperColour colour;
  float shine; /* how much of its rim is lighter than that, and by how much */
  float shade; /* the same for darker */
  float slope; /* how much lighter the top and the left are than the other sides */
} SaperGround;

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

/* A few grounds that stand for many. Start it zeroed. */
typedef struct
{
  SaperGround at[96];
  int n;
} SaperGrounds;

void saper_look_measure (SaperLook *self, const SaperImage *image, const SaperGrid *grid,
                         int column, int row);

static inline const SaperLook *
saper_looks_get (const SaperLooks *self, int cell)
{
  return &self->first[cell / self->width * self->stride + cell % self->width];
}

float saper_colour_distance (const SaperColour *self, const SaperColour *other);
float saper_ground_distance (const SaperGround *self, const SaperGround *other);

/* Keeps @ground unless a very similar one is there, or there is no room. */
void saper_grounds_add (SaperGrounds *self, const SaperGround *ground);

/* Returns the distance from @ground to the nearest of @self, and at most 255. */
float saper_grounds_distance (const SaperGrounds *self, const SaperGround *ground);

G_END_DECLS
