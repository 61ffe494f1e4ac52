/* The search is cut into numbered attempts, each with its own random numbers and about one layout
 * to make. The result is that of making them in order until one succeeds or the budget is spent.
 * Threads run ahead of that order, so they change only how soon it is known.
 *
 * Repairs favour boards with a little more open space, and on dense boards they push mines towards
 * the edges. On a small board a fresh deal costs about what a repair does and has no such leaning,
 * so attempt 0 tries a few of those. It mostly succeeds, and then no thread starts. So does the
 * first attempt at packing, on any board. */

#include "deal/saper-board-search.h"

#include "core/saper-parallel.h"
#include "deal/saper-pack.h"
#include "deal/saper-repair.h"

#define SMALL_BOARD 900
#define STEPS_PER_ATTEMPT 400000 /* but the last layout that it began is seen through */

typedef struct
{
  const SaperRules *rules;
  SaperWay way;
  guint64 seed;
  int first;
  gint64 steps;
  int *permille;

  gint64 spent; /* these two are not for the threads */
  SaperLayout *layout;
} Search;

typedef struct
{
  SaperLayout *layout;
  gint64 cost;
} Attempt;

static Attempt
run_attempt (const Search *self, gint64 number, GCancellable *cancellable)
{
  SaperRandom random = saper_random_start (self->seed, number);
  SaperBudget budget = { self->steps, cancellable };
  Attempt attempt = { 0 };

  while (attempt.layout == NULL && budget.steps >= 0 && attempt.cost < STEPS_PER_ATTEMPT)
    {
      if (self->way == SAPER_WAY_PACK)
        attempt.layout =
            saper_pack_layout (self->rules, self->first, &random, &budget, self->permille);
      else
        attempt.layout = saper_try_layout (self->rules, self->first, number > 0, &random, &budget,
                                           self->permille);
      attempt.cost = self->steps - budget.steps;
    }

  return attempt;
}

static gpointer
make_attempt (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Search *self = data;
  Attempt attempt = run_attempt (self, index + 1, cancellable);

  *is_last = attempt.layout != NULL || attempt.cost >= self->steps;
  return g_memdup2 (&attempt, sizeof attempt);
}

static gboolean
take_attempt (gpointer result, gpointer data)
{
  Search *self = data;
  Attempt *attempt = result;

  self->layout = g_steal_pointer (&attempt->layout);
  self->spent += attempt->cost;
  return self->layout == NULL && self->spent < self->steps;
}

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  g_clear_pointer (&attempt->layout, saper_layout_unref);
  g_free (attempt);
}

SaperLayout *
saper_search_board (const SaperRules *rules, SaperWay way, guint64 seed, int first,
                    const SaperBudget *budget, int *permille)
{
  static const SaperLoop loop = { make_attempt, take_attempt, attempt_free, .backlog = 64,
                                  .max_threads = 16 };
  Search self = { rules, way, seed, first, budget->steps };
  Attempt fresh = { 0 };

  self.permille = permille;
  if (way == SAPER_WAY_PACK || rules->width * rules->height <= SMALL_BOARD)
    fresh = run_attempt (&self, 0, budget->cancellable);
  if (take_attempt (&fresh, &self))
    saper_parallel_run (&loop, G_MAXINT64, &self, budget->cancellable);

  return self.layout;
}
