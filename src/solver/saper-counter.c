#include "solver/saper-counter.h"

#include <math.h>

#include "solver/saper-order.h"

#define STEPS_PER_CLUE 100
#define N_FITTING_ROUNDS 20
#define STEPS_PER_PAIRING 100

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

/* Estimates a region that is too hard, by scaling the odds around each clue to fit it. */
static void
fit_region (SaperFrontier *frontier, const SaperRegion *region)
{
  SaperGroup *groups = frontier->groups.at;
  const int *order = &frontier->order.at[region->first];

  for (int i = 0; i < region->n_groups; i++)
    groups[order[i]].odds = 0.5;

  for (int turn = 0; turn < N_FITTING_ROUNDS * region->n_groups; turn++)
    {
      const SaperGroup *group = &groups[order[turn % region->n_groups]];
      const SaperClue *clue =
          &frontier->clues.at[group->clues[turn / region->n_groups % group->n_clues]];
      double sum = 0;

      for (int g = 0; g < clue->n_groups; g++)
        sum += groups[clue->groups[g]].odds * groups[clue->groups[g]].size;
      for (int g = 0; g < clue->n_groups; g++)
        groups[clue->groups[g]].odds =
            CLAMP (groups[clue->groups[g]].odds * clue->need / sum, 0.01, 0.99);
    }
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
        result = SAPER_COUNT_ESTIMATED;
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

      if (self->last_nodes.at[r] < 0)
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

  result = saper_join_run (&self->join, n_interior, n_mines, budget);
  self->log_count += self->join.log_count;
  return result;
}

SaperCount
saper_counter_run (SaperCounter *self, const SaperKnowledge *knowledge, gboolean use_total,
                   SaperBudget *budget)
{
  SaperFrontier *frontier = &self->frontier;
  SaperCount swept, joined = SAPER_COUNT_EXACT;
  double *weights;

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
  weights = saper_sweep_start_back (&self->sweep);

  for (int r = 0, n_joined = 0; r < frontier->regions.len; r++)
    {
      const SaperNode *last;

      if (self->last_nodes.at[r] < 0)
        {
          fit_region (frontier, &frontier->regions.at[r]);
          continue;
        }

      last = &self->sweep.nodes.at[self->last_nodes.at[r]];
      if (last->most > last->least)
        saper_join_get_weights (&self->join, n_joined++, weights + last->counts);
      else
        weights[last->counts] = 1;
      saper_sweep_back (&self->sweep, frontier, &frontier->regions.at[r]);
    }

  return MAX (swept, joined);
}

static gboolean
is_proven (double odds)
{
  return odds == 0 || odds == 1;
}

gboolean
saper_counter_teach (const SaperCounter *self, SaperKnowledge *knowledge)
{
  const SaperFrontier *frontier = &self->frontier;
  gboolean everywhere = frontier->groups.at[0].size > 0 && is_proven (frontier->groups.at[0].odds);
  int before = knowledge->n_trail;

  for (int i = 0; i < (everywhere ? knowledge->n_spots : frontier->spots.len); i++)
    {
      int spot = everywhere ? i : frontier->spots.at[i];
      double odds = saper_counter_get_odds (self, knowledge, spot);

      if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && is_proven (odds))
        saper_knowledge_set (knowledge, spot, odds == 0 ? SAPER_FACT_SAFE : SAPER_FACT_MINE);
    }

  return knowledge->n_trail > before;
}

static gboolean
exhaust_pairs (SaperKnowledge *knowledge, SaperBudget *budget)
{
  int before;

  do
    {
      before = knowledge->n_trail;
      for (int i = 0; i < knowledge->n_numbers; i++)
        if (knowledge->unknown[knowledge->numbers[i]] > 0
            && saper_knowledge_compare_pairs (knowledge, knowledge->numbers[i])
            && !saper_knowledge_propagate (knowledge))
          return FALSE;
    }
  while (knowledge->n_trail > before
         && saper_budget_spend (budget, (gint64) STEPS_PER_PAIRING * knowledge->n_numbers));

  return TRUE;
}

SaperCount
saper_solve (SaperCounter *counter, SaperKnowledge *knowledge, SaperBudget *budget)
{
  SaperCount result;
  int before;

  if (!saper_knowledge_propagate (knowledge))
    return SAPER_COUNT_IMPOSSIBLE;

  result = saper_counter_run (counter, knowledge, TRUE, budget);
  if (result != SAPER_COUNT_ESTIMATED)
    return result;

  before = knowledge->n_trail;
  saper_counter_teach (counter, knowledge);
  if (!saper_knowledge_propagate (knowledge) || !exhaust_pairs (knowledge, budget))
    return SAPER_COUNT_IMPOSSIBLE;

  return knowledge->n_trail > before ? saper_counter_run (counter, knowledge, TRUE, budget)
                                     : result;
}
