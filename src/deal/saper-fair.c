#include "deal/saper-fair.h"

#include <stdlib.h>

#include "core/saper-flood.h"
#include "solver/saper-odds.h"
#include "solver/saper-sample.h"

#define WHOLE_REACH 16 /* stands for the whole board */

typedef struct
{
  SaperPosition *position;
  SaperLayout *layout;
  SaperCounter *counter;
  guint64 seed;
  GCancellable *cancellable;
} Judge;

static gboolean
has_safe_cell (const SaperKnowledge *knowledge)
{
  for (int i = 0; i < knowledge->n_trail; i++)
    if (knowledge->trail[i] >= 0 && knowledge->facts[knowledge->trail[i]] == SAPER_FACT_SAFE)
      return TRUE;

  return FALSE;
}

/* Keeps as they are the cells that see a number and lie further than @reach from @cell. */
static void
pin_far_cells (Judge *self, SaperKnowledge *knowledge, int cell, int reach)
{
  int width = knowledge->width;

  for (int i = 0; i < knowledge->n_numbers; i++)
    for (int a = 0; a < 8; a++)
      {
        int spot = knowledge->numbers[i] + knowledge->around[a];
        int other = saper_knowledge_get_cell (knowledge, spot);

        if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN
            && (abs (other % width - cell % width) > reach
                || abs (other / width - cell / width) > reach))
          saper_knowledge_set (knowledge, spot,
                               saper_layout_has_mine (self->layout, other) ? SAPER_FACT_MINE
                                                                           : SAPER_FACT_SAFE);
      }
}

/* Where the whole position is too hard to count, only a part around @cell is drawn again: small
 * enough to count, and large enough to leave the mine somewhere to go. That is no longer uniform,
 * but it saves the player. */
static void
draw_again (Judge *self, SaperKnowledge *knowledge, int cell, gboolean whole)
{
  SaperRandom random =
      saper_random_start (self->seed, 1 + (guint64) cell + ((guint64) knowledge->n_unknown << 32));
  int too_small = 0;
  int too_large = WHOLE_REACH;
  int unpinned;

  saper_knowledge_set (knowledge, saper_knowledge_get_spot (knowledge, cell), SAPER_FACT_SAFE);
  if (!saper_knowledge_propagate (knowledge))
    return;
  unpinned = knowledge->n_trail;

  for (int reach = whole ? WHOLE_REACH : WHOLE_REACH / 2; reach > too_small;
       reach = (too_small + too_large) / 2)
    {
      SaperBudget budget = { SAPER_SOLVER_STEPS, self->cancellable };
      SaperCount result;

      saper_knowledge_rewind (knowledge, unpinned);
      if (reach < WHOLE_REACH)
        pin_far_cells (self, knowledge, cell, reach);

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

/* Opens one more of @cells. Returns FALSE when no more can change the outcome. */
static gboolean
open_next (Judge *self, const int *cells, int n_cells)
{
  g_autoptr (SaperKnowledge) knowledge = NULL;
  SaperBudget budget = { SAPER_SOLVER_STEPS, self->cancellable };
  gboolean any_mine = FALSE;
  int next = SAPER_NO_CELL;
  SaperCount result;

  for (int i = n_cells - 1; i >= 0; i--)
    {
      any_mine = any_mine || saper_layout_has_mine (self->layout, cells[i]);
      if (!saper_cell_is_open (self->position->cells[cells[i]]))
        next = cells[i];
    }
  if (!any_mine)
    return FALSE;

  knowledge = saper_knowledge_new (self->position, 0);
  result = saper_solve (self->counter, knowledge, &budget);
  saper_counter_teach (self->counter, knowledge);

  for (int i = 0; i < n_cells; i++)
    if (!saper_cell_is_open (self->position->cells[cells[i]])
        && knowledge->facts[saper_knowledge_get_spot (knowledge, cells[i])] == SAPER_FACT_SAFE)
      next = cells[i];

  if (saper_layout_has_mine (self->layout, next) && !has_safe_cell (knowledge)
      && knowledge->facts[saper_knowledge_get_spot (knowledge, next)] == SAPER_FACT_UNKNOWN)
    draw_again (self, knowledge, next, result == SAPER_COUNT_EXACT);
  if (saper_layout_has_mine (self->layout, next))
    return FALSE;

  saper_flood (self->position, self->layout, next, NULL);
  return TRUE;
}

SaperLayout *
saper_deal_fair (const SaperPosition *position, SaperLayout *layout, const int *cells, int n_cells,
                 guint64 seed, GCancellable *cancellable)
{
  g_autoptr (SaperPosition) copy = saper_position_copy (position);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  Judge self = { copy, saper_layout_ref (layout), counter, seed, cancellable };

  while (open_next (&self, cells, n_cells))
    continue;

  return self.layout;
}
