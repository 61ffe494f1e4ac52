#include "solver/tangles.h"

#include <math.h>

#include "core/saper-random.h"

const Tangle tangles[N_TANGLES] = {
  { "lattice", TANGLE_LATTICE, 30, 22, 0.206 },
  { "dense lattice", TANGLE_LATTICE, 30, 18, 0.35 },
  { "long lattice", TANGLE_LATTICE, 60, 16, 0.22 },
  { "scattered", TANGLE_SCATTERED, 36, 36, 0.3, 0.35 },
  { "dense played", TANGLE_PLAYED, 44, 44, 0.35, 0.3 },
  { "large played", TANGLE_PLAYED, 100, 100, 0.3, 0.2 },
};

static gboolean
happens (SaperRandom *random, double chance)
{
  return saper_random_below (random, 1000) < 1000 * chance;
}

static void
open_proven (SaperPosition *position, const SaperPosition *mines)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  int mark = 0;

  while (saper_knowledge_propagate (knowledge))
    {
      int spot = saper_knowledge_next_safe (knowledge, &mark);
      int cell = saper_knowledge_get_cell (knowledge, spot);

      if (spot == 0)
        break;
      position->cells[cell] = saper_position_count_around (mines, cell, SAPER_CELL_MINE);
      saper_knowledge_add_number (knowledge, spot, position->cells[cell]);
    }
}

SaperPosition *
tangle_deal (const Tangle *tangle, guint64 seed)
{
  SaperRandom random = saper_random_start (seed, 0);
  int width = tangle->width, area = width * tangle->height;
  int n_mines = (int) (tangle->density * area + 0.5);
  g_autoptr (SaperPosition) mines = saper_position_new (width, tangle->height, n_mines);
  SaperPosition *position = saper_position_new (width, tangle->height, n_mines);

  for (int cell = 0; cell < area; cell++)
    if (saper_random_below (&random, area - cell) < n_mines)
      {
        mines->cells[cell] = SAPER_CELL_MINE;
        n_mines--;
      }

  for (int cell = 0; cell < area; cell++)
    if (mines->cells[cell] != SAPER_CELL_MINE
        && (tangle->kind == TANGLE_LATTICE ? cell % width % 2 && cell / width % 2
                                           : happens (&random, tangle->share)))
      position->cells[cell] = saper_position_count_around (mines, cell, SAPER_CELL_MINE);

  if (tangle->kind == TANGLE_PLAYED)
    open_proven (position, mines);
  return position;
}

int
tangle_turn_cell (const SaperPosition *position, int turn, int cell)
{
  int x = turn & 1 ? position->width - 1 - cell % position->width : cell % position->width;
  int y = turn & 2 ? position->height - 1 - cell / position->width : cell / position->width;

  return turn & 4 ? x * position->height + y : y * position->width + x;
}

SaperPosition *
tangle_turn (const SaperPosition *position, int turn)
{
  SaperPosition *turned =
      saper_position_new (turn & 4 ? position->height : position->width,
                          turn & 4 ? position->width : position->height, position->n_mines);

  for (int cell = 0; cell < position->width * position->height; cell++)
    turned->cells[tangle_turn_cell (position, turn, cell)] = position->cells[cell];
  return turned;
}

void
tangle_measure (const SaperPosition *position, gint64 steps, TangleErrors *errors)
{
  g_autoptr (SaperKnowledge) known = saper_knowledge_new (position, 0);
  g_autoptr (SaperKnowledge) guessed = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) exact = saper_counter_new ();
  g_autoptr (SaperCounter) rough = saper_counter_new ();
  SaperBudget whole = { SAPER_SOLVER_STEPS };
  SaperBudget lowered = { steps };
  SaperCount count;

  count = saper_solve (rough, guessed, &lowered);
  g_assert_cmpint (count, !=, SAPER_COUNT_IMPOSSIBLE);
  saper_knowledge_propagate (known);
  if (count == SAPER_COUNT_EXACT
      || saper_counter_run (exact, known, TRUE, &whole) != SAPER_COUNT_EXACT)
    return;

  errors->n_positions++;
  for (int spot = 0; spot < known->n_spots; spot++)
    if (known->facts[spot] == SAPER_FACT_UNKNOWN)
      {
        double truth = saper_counter_get_odds (exact, known, spot);
        double estimate = saper_counter_get_odds (rough, guessed, spot);

        errors->n_cells++;
        errors->sum += fabs (estimate - truth);
        errors->worst = MAX (errors->worst, fabs (estimate - truth));
        errors->n_provable += truth == 0 || truth == 1;
        errors->n_missed += (truth == 0 || truth == 1) && estimate != truth;
        errors->n_false += (estimate == 0 || estimate == 1) && estimate != truth;
      }
}
