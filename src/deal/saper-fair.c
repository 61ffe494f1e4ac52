#include "deal/saper-fair.h"

#include <stdlib.h>

#include "solver/saper-counter.h"
#include "solver/saper-sample.h"

#define WHOLE_REACH 16 /* stands for the whole board */

typedef struct
{
  const int *cells;
  int n_cells;
  SaperLayout *layout;
  SaperCounter *counter;
  guint64 seed;
  GCancellable *cancellable;
} Judge;

static gboolean
is_within_reach (const Judge *self, int cell, int reach)
{
  int width = self->layout->width;

  for (int i = 0; i < self->n_cells; i++)
    if (abs (self->cells[i] % width - cell % width) <= reach
        && abs (self->cells[i] / width - cell / width) <= reach)
      return TRUE;

  return FALSE;
}

/* Keeps as they are the cells that see a number and lie further than @reach from the guess. */
static void
pin_far_cells (Judge *self, SaperKnowledge *knowledge, int reach)
{
  for (int i = 0; i < knowledge->n_numbers; i++)
    for (int a = 0; a < 8; a++)
      {
        int spot = knowledge->numbers[i] + knowledge->around[a];
        int other = saper_knowledge_get_cell (knowledge, spot);

        if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && !is_within_reach (self, other, reach))
          saper_knowledge_set (knowledge, spot,
                               saper_layout_has_mine (self->layout, other) ? SAPER_FACT_MINE
                                                                           : SAPER_FACT_SAFE);
      }
}

/* Where the whole position is too hard to count, only a part around the guess is drawn again: small
 * enough to count, and large enough to leave the mine somewhere to go. That is no longer uniform,
 * but it saves the player. */
static void
draw_again (Judge *self, SaperKnowledge *knowledge, gboolean whole)
{
  SaperRandom random = saper_random_start (
      self->seed, 1 + (guint64) self->cells[0] + ((guint64) knowledge->n_unknown << 32));
  int too_small = 0;
  int too_large = WHOLE_REACH;
  int unpinned;

  for (int i = 0; i < self->n_cells; i++)
    {
      int spot = saper_knowledge_get_spot (knowledge, self->cells[i]);

      if (knowledge->facts[spot] == SAPER_FACT_MINE)
        return;
      saper_knowledge_set (knowledge, spot, SAPER_FACT_SAFE);
    }
  if (!saper_knowledge_propagate (knowledge))
    return;
  unpinned = saper_knowledge_get_mark (knowledge);

  for (int reach = whole ? WHOLE_REACH : WHOLE_REACH / 2; reach > too_small;
       reach = (too_small + too_large) / 2)
    {
      SaperBudget budget = { SAPER_SOLVER_STEPS, self->cancellable };
      SaperCount result;

      saper_knowledge_rewind (knowledge, unpinned);
      if (reach < WHOLE_REACH)
        pin_far_cells (self, knowledge, reach);

      result = saper_solve (self->counter, knowledge, &budget);
      if (result == SAPER_COUNT_EXACT)
        {
          saper_layout_unref (self->layout);
          self->layout = saper_sample_layout (self->counter, knowledge, &random);
          return;
        }

      if (result == SAPER_COUNT_ESTIMATED)
        too_large = reach;
      else
        too_small = reach;
    }
}

/* The review of a fair loss asks the solver the same questions with the same budgets, so that the
 * two agree even where the answers are estimates. */
SaperLayout *
saper_deal_fair (const SaperPosition *position, SaperLayout *layout, const int *cells, int n_cells,
                 guint64 seed, GCancellable *cancellable)
{
  g_autoptr (SaperKnowledge) knowledge = NULL;
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  Judge self = { cells, n_cells, saper_layout_ref (layout), counter, seed, cancellable };
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  gboolean any_mine = FALSE;
  int mark = 0;
  SaperCount result;

  for (int i = 0; i < n_cells; i++)
    any_mine = any_mine || saper_layout_has_mine (layout, cells[i]);
  if (!any_mine)
    return self.layout;

  knowledge = saper_knowledge_new (position, 0);
  result = saper_solve (counter, knowledge, &budget);
  saper_counter_teach (counter, knowledge);
  saper_knowledge_propagate (knowledge);
  if (saper_knowledge_next_safe (knowledge, &mark) == 0)
    draw_again (&self, knowledge, result == SAPER_COUNT_EXACT);

  return self.layout;
}
