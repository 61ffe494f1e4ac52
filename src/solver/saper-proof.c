#include "solver/saper-proof.h"

#include <stdlib.h>

#define STEPS_PER_NUMBER 50
#define TRIAL_SHARE 4 /* one trial may take this part of the steps that are left */

SaperProver *
saper_prover_new (const SaperPosition *position, gboolean trust_flags, const GArray *mines,
                  GCancellable *cancellable)
{
  SaperProver *self = g_new (SaperProver, 1);
  SaperKnowledge *knowledge =
      saper_knowledge_new (position, SAPER_KNOW_NO_NUMBERS | (trust_flags ? SAPER_KNOW_FLAGS : 0));

  *self = (SaperProver){
    .position = position,
    .knowledge = knowledge,
    .counter = saper_counter_new (),
    .numbers = g_array_new (FALSE, FALSE, sizeof (int)),
    .budget = { SAPER_SOLVER_STEPS, cancellable },
    .exact = TRUE,
  };

  for (guint i = 0; mines != NULL && i < mines->len; i++)
    saper_knowledge_set (knowledge, g_array_index (mines, int, i), SAPER_FACT_MINE);
  saper_knowledge_propagate (knowledge);

  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_SAFE
        && (knowledge->unknown[spot] > 0
            || knowledge->need[spot] + saper_prover_get_number (self, spot) != 0))
      g_array_append_val (self->numbers, spot);

  return self;
}

void
saper_prover_free (SaperProver *self)
{
  saper_knowledge_free (self->knowledge);
  saper_counter_free (self->counter);
  g_array_unref (self->numbers);
  g_free (self);
}

gboolean
saper_prover_use (SaperProver *self, const GArray *set, guint n)
{
  for (guint i = 0; i < n; i++)
    {
      int spot = g_array_index (set, int, i);

      saper_knowledge_add_number (self->knowledge, spot, saper_prover_get_number (self, spot));
    }

  return saper_knowledge_propagate (self->knowledge);
}

gboolean
saper_prover_refutes (SaperProver *self, const GArray *set, guint n, gboolean use_total)
{
  int mark = self->knowledge->n_trail;
  gint64 share = self->budget.steps / TRIAL_SHARE;
  SaperBudget trial = { share, self->budget.cancellable };
  SaperCount result = SAPER_COUNT_IMPOSSIBLE;

  if (saper_prover_use (self, set, n))
    result = use_total ? saper_solve_without_estimates (self->counter, self->knowledge, &trial)
                       : saper_counter_run (self->counter, self->knowledge, FALSE, &trial);
  saper_knowledge_rewind (self->knowledge, mark);

  saper_budget_spend (&self->budget, share - trial.steps + (gint64) STEPS_PER_NUMBER * n);
  if (result == SAPER_COUNT_ESTIMATED)
    self->exact = FALSE;

  return result == SAPER_COUNT_IMPOSSIBLE;
}

static int
compare_spots (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

void
saper_proof_sort (GArray *set)
{
  g_array_sort (set, compare_spots);
}

static int
measure (int spot, const div_t *centre, int stride)
{
  return abs (spot / stride - centre->quot) + abs (spot % stride - centre->rem);
}

/* Returns (transfer full) all the numbers, the nearest to @spot first, by a counting sort. */
static GArray *
sort_around (const SaperProver *self, int spot)
{
  int stride = self->knowledge->stride;
  int n_distances = stride + self->knowledge->height + 2;
  div_t centre = div (spot, stride);
  g_autofree guint *starts = g_new0 (guint, n_distances + 1);
  GArray *set = g_array_copy (self->numbers);

  for (guint i = 0; i < set->len; i++)
    starts[measure (g_array_index (set, int, i), &centre, stride) + 1]++;
  for (int i = 0; i < n_distances; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < set->len; i++)
    {
      int number = g_array_index (self->numbers, int, i);

      g_array_index (set, int, starts[measure (number, &centre, stride)]++) = number;
    }

  return set;
}

/* Drops each run of @length numbers that the rest can do without, the farthest first. */
static void
drop_runs (SaperProver *self, GArray *set, guint length, gboolean use_total)
{
  for (guint end = set->len; end > 0 && self->budget.steps >= 0; end -= MIN (length, end))
    {
      guint n = MIN (length, end);
      g_autoptr (GArray) rest = g_array_remove_range (g_array_copy (set), end - n, n);

      if (saper_prover_refutes (self, rest, rest->len, use_total))
        g_array_remove_range (set, end - n, n);
    }
}

/* Doubling the reach first keeps the cost in step with the proof, and not with the board. A number
 * goes only when the rest are shown to suffice, so the set is a proof wherever the budget ends. */
GArray *
saper_prover_shrink (SaperProver *self, int centre, gboolean use_total)
{
  GArray *set = sort_around (self, centre);
  guint length = 1;

  while (length < set->len && self->budget.steps >= 0
         && !saper_prover_refutes (self, set, length, use_total))
    length *= 2;
  if (length < set->len && self->budget.steps >= 0)
    g_array_set_size (set, length);

  do
    {
      length = MAX (MIN (length, set->len) / 2, 1);
      self->exact = TRUE;
      drop_runs (self, set, length, use_total);
    }
  while (length > 1);

  self->exact = self->exact && self->budget.steps >= 0;
  saper_proof_sort (set);
  return set;
}
