#include "solver/saper-counter.h"

#include <math.h>

#include "solver/saper-estimate.h"
#include "solver/saper-local-proof.h"
#include "solver/saper-order.h"

#define STEPS_PER_CLUE 100
#define MOST_STEPS_PER_HARD_GROUP 100000

SaperCounter *
saper_counter_new (void)
{
  return g_new0 (SaperCounter, 1);
}

void
saper_counter_free (SaperCounter *self)
{
  saper_frontier_clear (&self->frontier);
  saper_sweep_clear (&self->sweep);
  saper_join_clear (&self->join);
  g_free (self->last_nodes.at);
  g_free (self);
}

/* No region may take more than half of what is left, so one hard region leaves the others exact. */
static SaperCount
sweep_regions (SaperCounter *self, SaperBudget *budget)
{
  SaperFrontier *frontier = &self->frontier;
  SaperCount result = SAPER_COUNT_EXACT;

  saper_pool_reserve (self->last_nodes, frontier->regions.len);
  for (int r = 0; r < frontier->regions.len; r++)
    {
      gint64 kept = budget->steps / 2;

      budget->steps -= kept;
      self->last_nodes.at[r] =
          saper_sweep_forward (&self->sweep, frontier, &frontier->regions.at[r], budget);
      budget->steps += kept;

      if (self->last_nodes.at[r] == SAPER_SWEEP_IMPOSSIBLE)
        return SAPER_COUNT_IMPOSSIBLE;
      if (self->last_nodes.at[r] == SAPER_SWEEP_TOO_HARD)
        {
          SaperRegion *region = &frontier->regions.at[r];

          region->hard = TRUE;
          for (int i = 0; i < region->n_groups; i++)
            frontier->groups.at[frontier->order.at[region->first + i]].odds = 0.5;
          result = SAPER_COUNT_ESTIMATED;
        }
    }

  return result;
}

/* A region that was too hard joins the interior. That only allows more layouts, so what is proven
 * of the others stays true. A region with one total only takes no part. */
static SaperCount
join_regions (SaperCounter *self, const SaperKnowledge *knowledge, SaperBudget *budget)
{
  const SaperFrontier *frontier = &self->frontier;
  int n_interior = frontier->groups.at[0].size;
  int n_mines = knowledge->mines_left;
  SaperCount result;

  self->log_count = 0;
  saper_join_start (&self->join);

  for (int r = 0; r < frontier->regions.len; r++)
    {
      const SaperRegion *region = &frontier->regions.at[r];
      const SaperNode *last;

      if (region->hard)
        {
          for (int i = 0; i < region->n_groups; i++)
            n_interior += frontier->groups.at[frontier->order.at[region->first + i]].size;
          continue;
        }

      last = &self->sweep.nodes.at[self->last_nodes.at[r]];
      n_mines -= last->least;
      if (last->most > last->least)
        saper_join_add (&self->join, self->sweep.counts.at + last->counts,
                        last->most - last->least + 1);
      else
        self->log_count += log (self->sweep.counts.at[last->counts]);
    }

  self->n_free_mines = n_mines;
  result = saper_join_run (&self->join, n_interior, n_mines, budget);
  self->log_count += self->join.log_count;
  return result;
}

static void
sweep_back (SaperCounter *self)
{
  SaperFrontier *frontier = &self->frontier;
  double *weights = saper_sweep_start_back (&self->sweep);

  for (int r = 0, n_joined = 0; r < frontier->regions.len; r++)
    {
      const SaperNode *last;

      if (frontier->regions.at[r].hard)
        continue;

      last = &self->sweep.nodes.at[self->last_nodes.at[r]];
      if (last->most > last->least)
        saper_join_get_weights (&self->join, n_joined++, weights + last->counts);
      else
        weights[last->counts] = 1;
      saper_sweep_back (&self->sweep, frontier, &frontier->regions.at[r]);
    }
}

SaperCount
saper_counter_run (SaperCounter *self, const SaperKnowledge *knowledge, gboolean use_total,
                   SaperBudget *budget)
{
  SaperFrontier *frontier = &self->frontier;
  SaperCount swept, joined = SAPER_COUNT_EXACT;

  saper_frontier_build (frontier, knowledge);
  for (int r = 0; r < frontier->regions.len; r++)
    saper_order_region (frontier, &frontier->regions.at[r], knowledge->stride);
  saper_budget_spend (budget, (gint64) STEPS_PER_CLUE * frontier->clues.len + knowledge->n_numbers);
  saper_sweep_start (&self->sweep, frontier, use_total);

  swept = sweep_regions (self, budget);
  if (swept != SAPER_COUNT_IMPOSSIBLE && use_total)
    joined = join_regions (self, knowledge, budget);
  if (swept == SAPER_COUNT_IMPOSSIBLE || joined == SAPER_COUNT_IMPOSSIBLE)
    return SAPER_COUNT_IMPOSSIBLE;

  frontier->groups.at[0].odds = use_total ? self->join.interior_odds : 0.5;
  sweep_back (self);
  return MAX (swept, joined);
}

gboolean
saper_counter_teach (const SaperCounter *self, SaperKnowledge *knowledge)
{
  return saper_frontier_teach (&self->frontier, knowledge);
}

static int
count_hard_groups (const SaperFrontier *frontier)
{
  int n = 0;

  for (int r = 0; r < frontier->regions.len; r++)
    if (frontier->regions.at[r].hard)
      n += frontier->regions.at[r].n_groups;

  return n;
}

/* Replaces all the odds of a run that left regions out, but for those that it proved. */
static gboolean
estimate (SaperCounter *self, const SaperKnowledge *knowledge, SaperBudget *budget)
{
  SaperFrontier *frontier = &self->frontier;
  g_autofree double *before = g_new0 (double, frontier->groups.len);
  double density = (knowledge->mines_left + 0.5) / (knowledge->n_unknown + 1);
  double tilt = log (density / (1 - density));

  for (int g = 0; g < frontier->groups.len; g++)
    before[g] = frontier->groups.at[g].odds;
  if (!saper_estimate_odds (frontier, knowledge->stride, &self->join, self->n_free_mines, &tilt,
                            budget))
    return FALSE;

  saper_join_set_tilt (&self->join, tilt);
  frontier->groups.at[0].odds = self->join.interior_odds;
  sweep_back (self);
  for (int g = 0; g < frontier->groups.len; g++)
    if (saper_odds_are_proven (before[g]))
      frontier->groups.at[g].odds = before[g];

  return TRUE;
}

SaperCount
saper_solve_without_estimates (SaperCounter *counter, SaperKnowledge *knowledge,
                               SaperBudget *budget)
{
  gint64 allowance = budget->steps / 4;
  SaperBudget proving = { allowance, budget->cancellable };
  SaperCount result;
  int before;

  if (!saper_knowledge_propagate (knowledge))
    return SAPER_COUNT_IMPOSSIBLE;

  result = saper_counter_run (counter, knowledge, TRUE, budget);
  if (result != SAPER_COUNT_ESTIMATED)
    return result;

  before = knowledge->n_trail;
  saper_counter_teach (counter, knowledge);
  if (!saper_prove_by_pairs (knowledge, budget)
      || (count_hard_groups (&counter->frontier) > 0
          && !saper_prove_by_patches (knowledge, &proving)))
    return SAPER_COUNT_IMPOSSIBLE;

  if (knowledge->n_trail > before)
    result = saper_counter_run (counter, knowledge, TRUE, budget);

  budget->steps -= allowance - proving.steps;
  return result;
}

SaperCount
saper_solve (SaperCounter *counter, SaperKnowledge *knowledge, SaperBudget *budget)
{
  gint64 allowance = budget->steps;
  SaperCount result = saper_solve_without_estimates (counter, knowledge, budget);
  SaperBudget estimating = { 0, budget->cancellable };
  int n_hard = result == SAPER_COUNT_ESTIMATED ? count_hard_groups (&counter->frontier) : 0;

  if (n_hard == 0)
    return result;

  estimating.steps = allowance = MIN (allowance, (gint64) MOST_STEPS_PER_HARD_GROUP * n_hard);
  if (!estimate (counter, knowledge, &estimating))
    result = SAPER_COUNT_IMPOSSIBLE;

  budget->steps -= allowance - estimating.steps;
  return result;
}
