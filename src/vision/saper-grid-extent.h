#pragma once

#include "vision/saper-grid-ruler.h"
#include "vision/saper-grid-seeds.h"

G_BEGIN_DECLS

/**
 * saper_grid_grow:
 * @rulers: (out): the columns and rows of the lattice around @seed
 *
 * Returns: how much the lattice looks like a board, up to 1; 0 if there is none
 */
double saper_grid_grow (const SaperEdges edges[2], const SaperGridSeed *seed, SaperRuler rulers[2]);

G_END_DECLS
