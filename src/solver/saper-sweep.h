#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* The mines that the open clues still need, four bits each. */
typedef struct
{
  guint64 words[2];
} SaperNeeds;

/* One state between two groups. It has a count for each total of mines from @least to @most. */
typedef struct
{
  SaperNeeds needs;
  int least;
  int most;
  int counts; /* where they start in the pool */
} SaperNode;

/* One way to fill a group. */
typedef struct
{
  int from;
  int to;
  int n_mines;
} SaperEdge;

/* Counts the layouts of regions by dynamic programming. Start with all zero. */
typedef struct
{
  SAPER_POOL (SaperNode) nodes;
  SAPER_POOL (SaperEdge) edges;
  SAPER_POOL (double) counts;  /* the ways to reach a state */
  SAPER_POOL (double) weights; /* beside each count, the weight of the ways to go on */
  SAPER_POOL (int) first_edge; /* for each place in the frontier's order, and the end */
  SAPER_POOL (int) table;
  int per_mine; /* 0 where totals do not matter, so that each state has one count */
} SaperSweep;

/* The ways to put mines into a group, by its size and their number. */
extern const double saper_ways[9][9];

#define SAPER_SWEEP_IMPOSSIBLE (-1)
#define SAPER_SWEEP_TOO_HARD (-2)

void saper_sweep_start (SaperSweep *self, const SaperFrontier *frontier, gboolean by_total);
void saper_sweep_clear (SaperSweep *self);

/* Take the regions in order. Returns the region's last node, or one of the values above. */
int saper_sweep_forward (SaperSweep *self, SaperFrontier *frontier, const SaperRegion *region,
                         SaperBudget *budget);

/* After all regions are swept forward: returns the weights, all 0, for the last nodes' to be set.
 */
double *saper_sweep_start_back (SaperSweep *self);

/* Sets the odds of the groups of @region from the weights of its last node. */
void saper_sweep_back (SaperSweep *self, SaperFrontier *frontier, const SaperRegion *region);

/* Returns the chance of a mine: exactly 0 or 1 only where one of the weights is exactly 0. */
static inline double
saper_odds_from_weights (double mine, double safe)
{
  if (mine == 0 || safe == 0)
    return mine == 0 ? 0 : 1;

  return CLAMP (mine / (mine + safe), 1e-15, 1 - 1e-15);
}

G_END_DECLS
