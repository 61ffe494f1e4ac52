#pragma once

#include "vision/saper-grid-ruler.h"

G_BEGIN_DECLS

/* A coarse look at one square of a lattice: enough to tell a cell from what surrounds a board. */
typedef struct
{
  double centre[2];
  guint8 blocks[32]; /* five by five shades, then zeros */
  int spread;        /* how far the blocks are from the ground, in all */
  int ground;        /* the shade of the rim */
  gboolean is_plain;
  gboolean has_glyph; /* something stands in the middle, clear of the rim */
} SaperTile;

/* Looks at the square that is at @index[0] in x and @index[1] in y. */
void saper_tile_init (SaperTile *self, const SaperEdges edges[2], const SaperRuler rulers[2],
                      const int index[2]);

gboolean saper_tile_resembles (const SaperTile *self, const SaperTile *other);

/* Returns the contrast of the straight edge, if any, on the side of a square where @axis starts. */
int saper_tile_measure_side (const SaperEdges edges[2], const SaperRuler rulers[2],
                             const int index[2], int axis);

G_END_DECLS
