/* The knowledge holds what costs a player no insight: the flags that were proven when they were
 * set, and all that follows from single numbers, flagged or not. So a pattern has the same name
 * with flags and without, and a chord on a flag that took a pattern does not pay for it again.
 *
 * Most moves are in there already. For the others, each comparison of two numbers nearby is tried
 * and followed by single numbers, as a player without flags does. Only what is left needs a count.
 */

#include "review/saper-idea-finder.h"

#include <stdlib.h>

#include "review/saper-singles.h"
#include "solver/saper-counter.h"
#include "solver/saper-pattern.h"

/* From further away than this, single numbers that carry a comparison to a cell are a chain. */
#define REACH 4

#define STEPS_PER_MOVE (SAPER_SOLVER_STEPS / 10)
#define STEPS_PER_GAME (SAPER_SOLVER_STEPS * 2)

/* Stands for any unknown spot. It is on the wall, so it is never one itself. */
#define ANY_SPOT 0

struct _SaperIdeaFinder
{
  SaperBoard *board;
  gulong following;
  SaperKnowledge *knowledge;
  SaperCounter *counter;
  SaperBudget budget; /* for the whole game */
  gboolean exact;
};

typedef struct
{
  int spot;
  SaperFact fact;
} Goal;

SaperIdeaFinder *
saper_idea_finder_new (SaperBoard *board, GCancellable *cancellable)
{
  SaperIdeaFinder *self = g_new (SaperIdeaFinder, 1);
  SaperKnowledge *knowledge = saper_knowledge_new (saper_board_get_position (board), 0);

  *self = (SaperIdeaFinder){ .board = board,
                             .following = saper_singles_follow (knowledge, board),
                             .knowledge = knowledge,
                             .counter = saper_counter_new (),
                             .budget = { STEPS_PER_GAME, cancellable },
                             .exact = TRUE };
  return self;
}

void
saper_idea_finder_free (SaperIdeaFinder *self)
{
  g_signal_handler_disconnect (self->board, self->following);
  saper_counter_free (self->counter);
  saper_knowledge_free (self->knowledge);
  g_free (self);
}

/* Whether @goal has been learned since @mark. */
static gboolean
is_met (const SaperKnowledge *knowledge, Goal goal, int mark)
{
  return goal.spot == ANY_SPOT ? saper_knowledge_next_safe (knowledge, &mark) != 0
                               : knowledge->facts[goal.spot] == goal.fact;
}

static gboolean
is_unfinished (const SaperKnowledge *knowledge, int spot)
{
  return knowledge->facts[spot] == SAPER_FACT_NUMBER && knowledge->unknown[spot] > 0;
}

/* Lists the unknown neighbours of @spot that @other does not touch. */
static int
list_own (const SaperKnowledge *knowledge, int spot, int other, int own[8])
{
  int n = 0;

  for (int i = 0; i < 8; i++)
    {
      int near = spot + knowledge->around[i];

      if (knowledge->facts[near] == SAPER_FACT_UNKNOWN
          && (abs (near % knowledge->stride - other % knowledge->stride) > 1
              || abs (near / knowledge->stride - other / knowledge->stride) > 1))
        own[n++] = near;
    }

  return n;
}

/* Two numbers prove something only if @heavy needs all its own cells and all the mines of @light.
 */
gboolean
saper_compare_numbers (SaperKnowledge *knowledge, int light, int heavy)
{
  int mines[8], safe[8];
  int n_mines = list_own (knowledge, heavy, light, mines);
  int n_safe;

  if (knowledge->need[heavy] - knowledge->need[light] != n_mines)
    return FALSE;

  n_safe = list_own (knowledge, light, heavy, safe);
  for (int i = 0; i < n_mines; i++)
    saper_knowledge_set (knowledge, mines[i], SAPER_FACT_MINE);
  for (int i = 0; i < n_safe; i++)
    saper_knowledge_set (knowledge, safe[i], SAPER_FACT_SAFE);

  return TRUE;
}

/* Returns 1 if comparing the two settles @goal, 2 if single numbers then do, or else 0. */
static int
try_pair (SaperKnowledge *knowledge, int light, int heavy, Goal goal)
{
  int mark = saper_knowledge_get_mark (knowledge);
  int way;

  if (!saper_compare_numbers (knowledge, light, heavy))
    return 0;

  way = is_met (knowledge, goal, mark);
  if (way == 0 && saper_knowledge_propagate (knowledge) && is_met (knowledge, goal, mark))
    way = 2;
  saper_knowledge_rewind (knowledge, mark);

  return way;
}

static SaperIdea
name_pair (const SaperIdeaFinder *self, int light, int heavy)
{
  gboolean reduced;
  SaperPattern pattern = saper_pattern_find (
      self->knowledge, saper_board_get_position (self->board), light, heavy, &reduced);

  G_STATIC_ASSERT (SAPER_PATTERN_1_2_2_1 - SAPER_PATTERN_1_1
                   == SAPER_IDEA_1_2_2_1 - SAPER_IDEA_1_1);
  return pattern == SAPER_PATTERN_NONE ? SAPER_IDEA_REDUCTIONS
                                       : SAPER_IDEA_1_1 + (pattern - SAPER_PATTERN_1_1);
}

/* Lists the unfinished numbers up to @reach cells from @spot, and returns how many there are. */
static int
list_numbers (const SaperKnowledge *knowledge, int spot, int reach, int *numbers)
{
  int x = spot % knowledge->stride;
  int y = spot / knowledge->stride;
  int n = 0;

  for (int row = MAX (y - reach, 1); row <= MIN (y + reach, knowledge->height); row++)
    for (int column = MAX (x - reach, 1); column <= MIN (x + reach, knowledge->width); column++)
      if (is_unfinished (knowledge, row * knowledge->stride + column))
        numbers[n++] = row * knowledge->stride + column;

  return n;
}

/* Returns the easiest comparison that begins with one of @lights and leads to @goal, and among
 * equals a direct one; or a guess. */
static SaperReason
compare_pairs (SaperIdeaFinder *self, const int *lights, int n_lights, Goal goal)
{
  SaperKnowledge *knowledge = self->knowledge;
  SaperReason best = { SAPER_IDEA_GUESS };
  int best_way = 0;

  for (int i = 0; i < n_lights; i++)
    {
      int light = lights[i];
      int heavies[25];
      int n = is_unfinished (knowledge, light) ? list_numbers (knowledge, light, 2, heavies) : 0;

      for (int k = 0; k < n; k++)
        {
          int way = heavies[k] != light ? try_pair (knowledge, light, heavies[k], goal) : 0;
          SaperIdea idea = way > 0 ? name_pair (self, light, heavies[k]) : SAPER_N_IDEAS;

          if (idea < best.idea || (idea == best.idea && way < best_way))
            {
              best = (SaperReason){ idea,
                                    { saper_knowledge_get_cell (knowledge, light),
                                      saper_knowledge_get_cell (knowledge, heavies[k]) } };
              best_way = way;
            }
        }
    }

  return best;
}

/* Whether all the numbers together prove @goal, with the mines left if @use_total. */
static gboolean
count (SaperIdeaFinder *self, Goal goal, gboolean use_total, gboolean *exact)
{
  SaperKnowledge *knowledge = self->knowledge;
  SaperBudget budget = { STEPS_PER_MOVE, self->budget.cancellable };
  int mark = saper_knowledge_get_mark (knowledge);
  SaperCount result = use_total ? saper_solve (self->counter, knowledge, &budget)
                                : saper_counter_run (self->counter, knowledge, FALSE, &budget);
  gboolean met;

  saper_counter_teach (self->counter, knowledge);
  met = is_met (knowledge, goal, mark);
  saper_knowledge_rewind (knowledge, mark);
  saper_budget_spend (&self->budget, STEPS_PER_MOVE - MAX (budget.steps, 0));

  *exact = result == SAPER_COUNT_EXACT;
  return met;
}

static SaperIdea
find_hard_idea (SaperIdeaFinder *self, Goal goal)
{
  gboolean exact = FALSE;

  if (!saper_budget_spend (&self->budget, 0) || !count (self, goal, TRUE, &exact))
    {
      self->exact = self->exact && exact;
      return SAPER_IDEA_GUESS;
    }

  return count (self, goal, FALSE, &exact) || !exact ? SAPER_IDEA_CHAINS : SAPER_IDEA_COUNTING;
}

SaperReason
saper_idea_finder_explain (SaperIdeaFinder *self, int cell, gboolean mine)
{
  Goal goal = { saper_knowledge_get_spot (self->knowledge, cell),
                mine ? SAPER_FACT_MINE : SAPER_FACT_SAFE };
  SaperFact known = self->knowledge->facts[goal.spot];
  int lights[(2 * REACH + 1) * (2 * REACH + 1)];
  SaperReason reason;

  if (known != SAPER_FACT_UNKNOWN)
    return (SaperReason){ known == goal.fact ? SAPER_IDEA_SINGLE : SAPER_IDEA_GUESS };

  reason =
      compare_pairs (self, lights, list_numbers (self->knowledge, goal.spot, REACH, lights), goal);
  if (reason.idea == SAPER_IDEA_GUESS)
    reason.idea = find_hard_idea (self, goal);

  return reason;
}

SaperReason
saper_idea_finder_flag (SaperIdeaFinder *self, int cell)
{
  SaperReason reason = saper_idea_finder_explain (self, cell, TRUE);

  if (reason.idea != SAPER_IDEA_SINGLE && reason.idea != SAPER_IDEA_GUESS)
    {
      saper_knowledge_set (self->knowledge, saper_knowledge_get_spot (self->knowledge, cell),
                           SAPER_FACT_MINE);
      saper_knowledge_propagate (self->knowledge);
    }

  return reason;
}

SaperIdea
saper_idea_finder_find_easiest (SaperIdeaFinder *self)
{
  Goal goal = { ANY_SPOT, SAPER_FACT_SAFE };
  SaperIdea idea;

  if (is_met (self->knowledge, goal, 0))
    return SAPER_IDEA_SINGLE;

  idea = compare_pairs (self, self->knowledge->numbers, self->knowledge->n_numbers, goal).idea;
  return idea != SAPER_IDEA_GUESS ? idea : find_hard_idea (self, goal);
}

const SaperKnowledge *
saper_idea_finder_get_knowledge (const SaperIdeaFinder *self)
{
  return self->knowledge;
}

gboolean
saper_idea_finder_is_exact (const SaperIdeaFinder *self)
{
  return self->exact;
}
