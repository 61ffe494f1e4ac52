#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-pool.h"

G_BEGIN_DECLS

/* A region, or two parts together, with an entry for each total of mines that it may have. */
typedef struct
{
  int length;
  int at;               /* where its entries start in the pools */
  const double *counts; /* of a region */
} SaperPart;

/* Joins independent regions and the interior by the total of mines. Start with all zero. */
typedef struct
{
  SAPER_POOL (SaperPart) parts; /* the regions, then parts 0 and 1 together, 2 and 3, and so on */
  SAPER_POOL (double) inside;   /* the ways to fill the part, scaled */
  SAPER_POOL (double) outside;  /* the ways to fill everything else, scaled */
  int n_regions;

  /* The results: */
  double log_count; /* of all layouts */
  double interior_odds;
} SaperJoin;

typedef enum
{
  SAPER_COUNT_EXACT,
  SAPER_COUNT_ESTIMATED, /* past the budget: odds of 0 and 1 still hold, the rest are estimates */
  SAPER_COUNT_IMPOSSIBLE,
} SaperCount;

void saper_join_start (SaperJoin *self);
void saper_join_clear (SaperJoin *self);

/* Adds a region by its @counts (transfer none) for its least total and each above. */
void saper_join_add (SaperJoin *self, const double *counts, int length);

/* @n_mines are those that are left when each region has its least total. */
SaperCount saper_join_run (SaperJoin *self, int n_interior, int n_mines, SaperBudget *budget);

/* After a run, these two drop the total, and weigh each mine by e to the power of @tilt instead.
 * The first returns the mines to expect, above the regions' least. The second sets the results. */
double saper_join_get_mean (SaperJoin *self, int n_interior, double tilt);
void saper_join_set_tilt (SaperJoin *self, double tilt);

/* Sets the weight of one layout of the @index-th region for each of its totals. A total that no
 * layout of the whole board has gets 0. */
void saper_join_get_weights (const SaperJoin *self, int index, double *weights);

G_END_DECLS
