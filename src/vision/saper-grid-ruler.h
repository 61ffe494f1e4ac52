#pragma once

#include "vision/saper-bend.h"
#include "vision/saper-grid-edges.h"

G_BEGIN_DECLS

/* A grid along one axis: its columns, or its rows. */
typedef struct
{
  double origin;
  double pitch;
  int count;
  SaperBend bend;
} SaperRuler;

/* Returns the place that lies @cells from the origin. */
static inline double
saper_ruler_at (const SaperRuler *self, double cells)
{
  return saper_bend_apply (&self->bend, self->origin + cells * self->pitch);
}

/**
 * saper_ruler_fit:
 * @self: a ruler of at least three cells, which drifts by under a third of a cell from end to end
 * @across: the grid's other ruler
 *
 * Corrects the pitch and the bend of @self, and moves it by up to half a cell onto the lines
 * between cells.
 *
 * Returns: how clearly there is one line to a cell, from 0 to 1
 */
double saper_ruler_fit (SaperRuler *self, const SaperRuler *across, const SaperEdges *edges);

G_END_DECLS
