/* Proofs that need only a few numbers, for where a whole region is too hard to count. Each proven
 * cell thins its region, and enough of them cut it into parts that can be counted. */

#include "solver/saper-local-proof.h"

#include "solver/saper-estimate.h"

#define STEPS_PER_PAIRING 100
#define STEPS_PER_NUMBER 100
#define SMALL_REGION 24 /* groups; a count of the whole is as quick */

gboolean
saper_prove_by_pairs (SaperKnowledge *knowledge, SaperBudget *budget)
{
  int before;

  if (!saper_knowledge_propagate (knowledge))
    return FALSE;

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

gboolean
saper_prove_by_patches (SaperKnowledge *knowledge, SaperBudget *budget)
{
  SaperFrontier frontier = { 0 };
  gboolean possible = TRUE;

  while (possible && saper_budget_spend (budget, (gint64) STEPS_PER_NUMBER * knowledge->n_numbers))
    {
      saper_frontier_build (&frontier, knowledge);
      for (int g = 0; g < frontier.groups.len; g++)
        frontier.groups.at[g].odds = 0.5;
      for (int r = 0; r < frontier.regions.len; r++)
        frontier.regions.at[r].hard = frontier.regions.at[r].n_groups > SMALL_REGION;

      possible = saper_estimate_prove (&frontier, knowledge->stride, budget);
      if (!possible || !saper_frontier_teach (&frontier, knowledge))
        break;
      possible = saper_prove_by_pairs (knowledge, budget);
    }

  saper_frontier_clear (&frontier);
  return possible;
}
