#include <math.h>

#include "solver/saper-odds.h"
#include "solver/tangles.h"

/* These seeds have turnings that cost many times as much if only the open clues are counted. */
static void
test_turnings (void)
{
  static const Tangle lattice = { "", TANGLE_LATTICE, 30, 16, 0.206 };
  static const guint64 seeds[] = { 11, 26, 30 };

  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autoptr (SaperPosition) position = tangle_deal (&lattice, seeds[i]);
      g_autoptr (SaperOdds) first = saper_odds_new (position, FALSE, NULL, NULL);

      for (int turn = 0; turn < 8; turn++)
        {
          g_autoptr (SaperPosition) turned = tangle_turn (position, turn);
          g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (turned, 0);
          g_autoptr (SaperCounter) counter = saper_counter_new ();
          SaperBudget budget = { SAPER_SOLVER_STEPS / 20 };

          g_assert_true (saper_knowledge_propagate (knowledge));
          g_assert_cmpint (saper_counter_run (counter, knowledge, TRUE, &budget), ==,
                           SAPER_COUNT_EXACT);
          for (int cell = 0; cell < 30 * 16; cell++)
            {
              int spot =
                  saper_knowledge_get_spot (knowledge, tangle_turn_cell (position, turn, cell));

              g_assert_cmpfloat_with_epsilon (saper_counter_get_odds (counter, knowledge, spot),
                                              first->cells[cell], 1e-9);
            }
        }
    }
}

/* Takes the first seed of each kind that the lowered budget cannot count. */
static void
test_error (void)
{
  int n_provable = 0;

  for (int kind = 0; kind < N_TANGLES; kind++)
    {
      TangleErrors errors = { 0 };

      for (guint64 seed = 0; errors.n_positions < 1; seed++)
        {
          g_autoptr (SaperPosition) position = tangle_deal (&tangles[kind], seed);

          tangle_measure (position, TANGLE_STEPS, &errors);
        }

      g_test_message ("%s: %.2f points", tangles[kind].name, 100 * errors.worst);
      g_assert_cmpfloat (errors.worst, <, 0.05);
      g_assert_cmpfloat (errors.sum / errors.n_cells, <, 0.005);
      n_provable += errors.n_provable;
      g_assert_cmpint (errors.n_missed, ==, 0);
      g_assert_cmpint (errors.n_false, ==, 0);
    }

  g_assert_cmpint (n_provable, >, 100);
}

/* Wherever the budget ends, and however little room the total leaves, 0 and 1 are proven. */
static void
test_any_budget (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  TangleErrors errors = { 0 };

  for (guint64 seed = 0; seed < 600; seed++)
    {
      Tangle tangle = { "", (TangleKind) (seed % 3), 12, 10 };
      g_autoptr (SaperPosition) position = NULL;

      tangle.density = g_rand_double_range (rand, 0.1, 0.7);
      tangle.share = g_rand_double_range (rand, 0.2, 0.6);
      position = tangle_deal (&tangle, seed);
      tangle_measure (position, (gint64) exp (g_rand_double_range (rand, 5, 13)), &errors);
    }

  g_assert_cmpint (errors.n_positions, >, 200);
  g_assert_cmpint (errors.n_false, ==, 0);
  g_assert_cmpfloat (errors.sum / errors.n_cells, <, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/estimates/turnings", test_turnings);
  g_test_add_func ("/estimates/error", test_error);
  g_test_add_func ("/estimates/any-budget", test_any_budget);
  return g_test_run ();
}
