/* Measures the solver's estimates against its exact odds, under a budget too low for those.
 *
 * Usage: bench-estimates [FIRST-SEED [POSITIONS [STEPS]]] */

#include "solver/tangles.h"

static guint64
get_argument (int argc, char **argv, int index, guint64 otherwise)
{
  return index < argc ? g_ascii_strtoull (argv[index], NULL, 10) : otherwise;
}

int
main (int argc, char **argv)
{
  guint64 first = get_argument (argc, argv, 1, 2000);
  guint64 n_positions = get_argument (argc, argv, 2, 100);
  gint64 steps = (gint64) get_argument (argc, argv, 3, TANGLE_STEPS);

  g_print ("%-14s %9s %7s %6s %6s %8s %6s %5s\n", "kind", "estimated", "cells", "mean", "worst",
           "provable", "missed", "false");
  for (int i = 0; i < N_TANGLES; i++)
    {
      TangleErrors errors = { 0 };

      for (guint64 seed = first; seed < first + n_positions; seed++)
        {
          g_autoptr (SaperPosition) position = tangle_deal (&tangles[i], seed);

          tangle_measure (position, steps, &errors);
        }

      g_print ("%-14s %9d %7d %6.2f %6.2f %8d %6d %5d\n", tangles[i].name, errors.n_positions,
               errors.n_cells, 100 * errors.sum / MAX (errors.n_cells, 1), 100 * errors.worst,
               errors.n_provable, errors.n_missed, errors.n_false);
    }

  return 0;
}
