#include "solver/saper-odds.h"

#include "solver/saper-proof.h"

#define STEPS_PER_PAIRING 100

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

SaperOdds *
saper_odds_new (const SaperPosition *position, gboolean trust_flags, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SaperKnowledge) knowledge =
      saper_knowledge_new (position, trust_flags ? SAPER_KNOW_FLAGS : 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  SaperCount result = saper_solve (counter, knowledge, &budget);
  SaperOdds *self;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (result == SAPER_COUNT_IMPOSSIBLE)
    {
      saper_proof_set_contradiction (position, trust_flags, cancellable, error);
      return NULL;
    }

  self = g_malloc (sizeof *self + sizeof (double) * position->width * position->height);
  self->exact = result == SAPER_COUNT_EXACT;
  for (int y = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++)
      self->cells[y * position->width + x] =
          saper_counter_get_odds (counter, knowledge, (y + 1) * knowledge->stride + x + 1);

  return self;
}

void
saper_odds_free (SaperOdds *self)
{
  g_free (self);
}
