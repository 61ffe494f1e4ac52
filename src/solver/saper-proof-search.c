/* Sets of numbers are tried by rising size, so the first that proves a goal is the smallest.
 * Without the mine count, such a set touches its goal and is connected through shared hidden cells,
 * which leaves few to try. When they still become too many, the search assumes the opposite of a
 * goal and shrinks the contradiction: that proof has no number to spare, though a shorter one may
 * exist. */

#include "solver/saper-proof-search.h"

#define MAX_TRIALS 40000
#define KEPT_FOR_SHRINKING (SAPER_SOLVER_STEPS / 10 * 9)
#define MAX_SHRINKS 12
#define PAIR 2 /* sets up to this size need no counting, and are all tried */

typedef struct
{
  SaperProver *prover;
  const guint8 *goals;
  GArray *targets; /* the spots with goals that are still in question */
  gboolean use_total;

  guint size;
  GArray *chosen;
  GArray *offered;  /* the numbers that may join the chosen ones */
  guint8 *seen;     /* for each spot: chosen, offered, or an earlier root */
  gboolean any_set; /* of this size */
  int trials_left;

  SaperGoal top_goal;
  SaperGoal best_goal;
  SaperProof best;
} Search;

static gboolean
is_over (const Search *self)
{
  return self->best_goal == self->top_goal || self->trials_left <= 0
         || !saper_budget_spend (&self->prover->budget, 0)
         || self->prover->budget.steps < KEPT_FOR_SHRINKING;
}

static void
keep (Search *self, int spot, GArray *numbers)
{
  g_clear_pointer (&self->best.numbers, g_array_unref);
  self->best = (SaperProof){ spot, g_array_copy (numbers), self->use_total, self->prover->exact };
  self->best_goal = self->goals[spot];
}

static gboolean
is_counted (const Search *self, int spot)
{
  double odds = saper_counter_get_odds (self->prover->counter, self->prover->knowledge, spot);

  return odds == (self->goals[spot] == SAPER_GOAL_MINE);
}

static void
keep_counted (Search *self, const int *spots, int n_spots)
{
  for (int i = 0; i < n_spots; i++)
    if (self->goals[spots[i]] > self->best_goal && is_counted (self, spots[i]))
      keep (self, spots[i], self->chosen);
}

static void
count_chosen (Search *self)
{
  SaperProver *prover = self->prover;
  const SaperFrontier *frontier = &prover->counter->frontier;
  const SaperGroup *interior;

  self->trials_left--;
  saper_counter_run (prover->counter, prover->knowledge, self->use_total, &prover->budget);
  keep_counted (self, frontier->spots.at, frontier->spots.len);

  interior = &frontier->groups.at[0];
  if (interior->odds == 0 || interior->odds == 1)
    keep_counted (self, (const int *) self->targets->data, (int) self->targets->len);
}

static void
try_chosen (Search *self)
{
  SaperKnowledge *knowledge = self->prover->knowledge;
  int mark = knowledge->n_trail;

  self->any_set = TRUE;
  saper_prover_use (self->prover, self->chosen, self->size);
  if (self->use_total || self->size > PAIR)
    count_chosen (self);
  else if (self->size == PAIR)
    saper_knowledge_compare_pairs (knowledge, g_array_index (self->chosen, int, 0));

  for (int i = mark; i < knowledge->n_trail; i++)
    if (knowledge->trail[i] >= 0 && self->goals[knowledge->trail[i]] > self->best_goal)
      keep (self, knowledge->trail[i], self->chosen);
  saper_knowledge_rewind (knowledge, mark);
}

/* Offers each number around the unknown @spot that has not been seen. */
static void
offer_around (Search *self, int spot)
{
  const SaperKnowledge *knowledge = self->prover->knowledge;

  for (int i = 0; knowledge->facts[spot] == SAPER_FACT_UNKNOWN && i < 8; i++)
    {
      int number = spot + knowledge->around[i];

      if (knowledge->facts[number] == SAPER_FACT_SAFE && !self->seen[number])
        {
          self->seen[number] = TRUE;
          g_array_append_val (self->offered, number);
        }
    }
}

static void
withdraw (Search *self, guint n_offered)
{
  for (guint i = n_offered; i < self->offered->len; i++)
    self->seen[g_array_index (self->offered, int, i)] = FALSE;
  g_array_set_size (self->offered, n_offered);
}

/* Tries each way to fill up the chosen set with offers from @first on. A number that was passed
 * over stays seen and is not offered again, so no set comes twice. */
static void
extend (Search *self, guint first) /* NOLINT(misc-no-recursion): as deep as one small set */
{
  guint n_chosen = self->chosen->len;
  guint n_offered = self->offered->len;

  if (n_chosen == self->size)
    {
      try_chosen (self);
      return;
    }

  for (guint i = first; i < n_offered && !is_over (self); i++)
    {
      int number = g_array_index (self->offered, int, i);

      g_array_append_val (self->chosen, number);
      for (int k = 0; !self->use_total && n_chosen + 1 < self->size && k < 8; k++)
        offer_around (self, number + self->prover->knowledge->around[k]);
      extend (self, i + 1);
      withdraw (self, n_offered);
      g_array_set_size (self->chosen, n_chosen);
    }
}

static gboolean
touches_goal (const Search *self, int number)
{
  for (int i = 0; i < 8; i++)
    if (self->goals[number + self->prover->knowledge->around[i]] != SAPER_GOAL_NONE)
      return TRUE;

  return FALSE;
}

static void
try_connected (Search *self)
{
  const GArray *numbers = self->prover->numbers;

  for (guint i = 0; i < numbers->len && !is_over (self); i++)
    {
      int root = g_array_index (numbers, int, i);

      if (!touches_goal (self, root))
        continue;

      self->seen[root] = TRUE;
      g_array_append_val (self->offered, root);
      extend (self, self->offered->len - 1);
    }

  withdraw (self, 0);
}

static void
try_sizes (Search *self, guint least, guint most)
{
  self->top_goal = SAPER_GOAL_NONE;
  for (guint i = 0; i < self->targets->len; i++)
    self->top_goal = MAX (self->top_goal, self->goals[g_array_index (self->targets, int, i)]);

  self->any_set = TRUE;
  for (self->size = least; self->size <= most && self->any_set && self->best.numbers == NULL;
       self->size++)
    {
      self->any_set = FALSE;
      if (self->use_total)
        extend (self, 0);
      else
        try_connected (self);
    }
}

/* Keeps only the goals that follow without the mine count. If there is none, it keeps them all and
 * brings in the count, which ties every number to every other. */
static void
narrow_goals (Search *self)
{
  SaperProver *prover = self->prover;
  g_autoptr (GArray) local = g_array_new (FALSE, FALSE, sizeof (int));
  SaperBudget budget = { SAPER_SOLVER_STEPS, prover->budget.cancellable };
  int mark = prover->knowledge->n_trail;

  saper_prover_use (prover, prover->numbers, prover->numbers->len);
  saper_counter_run (prover->counter, prover->knowledge, FALSE, &budget);
  for (guint i = 0; i < self->targets->len; i++)
    if (is_counted (self, g_array_index (self->targets, int, i)))
      g_array_append_val (local, g_array_index (self->targets, int, i));
  saper_knowledge_rewind (prover->knowledge, mark);

  self->use_total = local->len == 0;
  if (self->use_total)
    {
      g_array_append_vals (self->offered, prover->numbers->data, prover->numbers->len);
      return;
    }

  g_array_set_size (self->targets, 0);
  g_array_append_vals (self->targets, local->data, local->len);
}

/* Shrinks a proof for each of a few targets from all over the board, and keeps the best. */
static void
shrink_targets (Search *self)
{
  SaperProver *prover = self->prover;
  int mark = prover->knowledge->n_trail;
  guint n = MIN (self->targets->len, MAX_SHRINKS);

  for (guint i = 0; i < n && (i == 0 || prover->exact); i++)
    {
      int spot = g_array_index (self->targets, int, i * self->targets->len / n);
      g_autoptr (GArray) set = NULL;

      saper_knowledge_set (prover->knowledge, spot,
                           self->goals[spot] == SAPER_GOAL_MINE ? SAPER_FACT_SAFE
                                                                : SAPER_FACT_MINE);
      set = saper_prover_shrink (prover, spot, self->use_total);
      saper_knowledge_rewind (prover->knowledge, mark);

      if (i == 0
          || (prover->exact
              && set->len < self->best.numbers->len + (self->goals[spot] > self->best_goal)))
        keep (self, spot, set);
    }
}

SaperProof
saper_proof_search (SaperProver *prover, const guint8 *goals)
{
  g_autoptr (GArray) targets = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *seen = g_malloc0 (prover->knowledge->n_spots);
  Search self = {
    .prover = prover,
    .goals = goals,
    .targets = targets,
    .chosen = chosen,
    .offered = offered,
    .seen = seen,
    .trials_left = MAX_TRIALS,
  };

  for (int spot = 0; spot < prover->knowledge->n_spots; spot++)
    if (goals[spot] != SAPER_GOAL_NONE)
      g_array_append_val (targets, spot);

  try_sizes (&self, 1, PAIR);
  if (self.best.numbers == NULL)
    {
      narrow_goals (&self);
      try_sizes (&self, self.use_total ? 0 : PAIR + 1, prover->numbers->len);
    }
  if (self.best.numbers == NULL)
    shrink_targets (&self);

  saper_proof_sort (self.best.numbers);
  return self.best;
}
