#pragma once

#include "solver/saper-frontier.h"
#include "solver/saper-join.h"
#include "solver/saper-sweep.h"

G_BEGIN_DECLS

/* Counts the layouts that agree with some knowledge. It keeps its memory from one run to the next,
 * so have one for each thread and use it again. After a run, read @frontier for the groups and
 * their odds. */
typedef struct
{
  SaperFrontier frontier;
  SaperSweep sweep;
  SaperJoin join;
  SAPER_POOL (int) last_nodes; /* for each region; negative if it was too hard */
  int n_free_mines;            /* those left when each counted region has its least */
  double log_count;            /* of the layouts, after an exact run with the total */
} SaperCounter;

SaperCounter *saper_counter_new (void);
void saper_counter_free (SaperCounter *self);

/**
 * saper_counter_run:
 * @knowledge: propagated without a contradiction
 * @use_total: whether the number of mines left counts. Without it the run is cheaper, and only
 *   odds of 0 and 1 mean anything, as is also so if the run is not exact.
 */
SaperCount saper_counter_run (SaperCounter *self, const SaperKnowledge *knowledge,
                              gboolean use_total, SaperBudget *budget);

/* Returns the chance of a mine at any @spot of the board. It is 0 or 1 only where that is proven.
 */
static inline double
saper_counter_get_odds (const SaperCounter *self, const SaperKnowledge *knowledge, int spot)
{
  if (knowledge->facts[spot] != SAPER_FACT_UNKNOWN)
    return knowledge->facts[spot] == SAPER_FACT_MINE;

  return self->frontier.groups.at[self->frontier.group_of.at[spot]].odds;
}

/* Sets in @knowledge all that the last run on it proved. Returns whether there was anything. */
gboolean saper_counter_teach (const SaperCounter *self, SaperKnowledge *knowledge);

/* Propagates @knowledge and runs @counter on it with the total. Where that is too hard, it adds
 * what pairs and patches of numbers prove, and tries once more. If that fails too, only odds of 0
 * and 1 mean anything. The patches may overdraw @budget by a quarter. */
SaperCount saper_solve_without_estimates (SaperCounter *counter, SaperKnowledge *knowledge,
                                          SaperBudget *budget);

/* The same, and then it estimates what it could not count, which may prove more cells. As a failed
 * count may leave nothing of @budget, the estimate may overdraw it by as much as it held. */
SaperCount saper_solve (SaperCounter *counter, SaperKnowledge *knowledge, SaperBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperCounter, saper_counter_free)

G_END_DECLS
