#pragma once

#include "solver/saper-frontier.h"
#include "solver/saper-join.h"

G_BEGIN_DECLS

/* Both work on the hard regions of @frontier, whose odds start between 0 and 1. They set them to 0
 * or 1 only where that is proven, and return FALSE if they find that no layout fits. */

/* Looks only for proofs, in the smallest patches. */
gboolean saper_estimate_prove (SaperFrontier *frontier, int stride, SaperBudget *budget);

/**
 * saper_estimate_odds:
 * @join: holds the other regions
 * @n_mines: those that are left when each region of @join has its least total
 * @tilt: (inout): the logarithm of the weight of a mine; it moves to where the total is right
 */
gboolean saper_estimate_odds (SaperFrontier *frontier, int stride, SaperJoin *join, int n_mines,
                              double *tilt, SaperBudget *budget);

G_END_DECLS
