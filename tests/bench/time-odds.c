/* Saper's side of bench-odds.js. Prints the best time in microseconds for the odds of one position,
 * from the bare position and with no memory kept, and then the odds, one a line. */

#include <math.h>
#include <stdlib.h>

#include "formats/saper-file.h"
#include "solver/saper-odds.h"

#define N_BATCHES 20
#define BATCH_TIME 1000 /* microseconds, the clock's own unit */

static double
time_batch (const SaperPosition *position)
{
  gint64 start = g_get_monotonic_time ();
  gint64 elapsed = 0;
  int n_runs = 0;

  for (; elapsed < BATCH_TIME; n_runs++)
    {
      saper_odds_free (saper_odds_new (position, FALSE, NULL, NULL));
      elapsed = g_get_monotonic_time () - start;
    }

  return (double) elapsed / n_runs;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = g_file_new_for_path (argc == 2 ? argv[1] : "");
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, &error);
  g_autoptr (SaperOdds) odds = NULL;
  double best = INFINITY;

  if (content != NULL && content->position != NULL)
    odds = saper_odds_new (content->position, FALSE, NULL, &error);
  if (odds == NULL || !odds->exact)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "not a position with exact odds");
      return EXIT_FAILURE;
    }

  for (int i = 0; i < N_BATCHES; i++)
    best = fmin (best, time_batch (content->position));

  g_print ("%g\n", best);
  for (int cell = 0; cell < content->position->width * content->position->height; cell++)
    g_print ("%.17g\n", odds->cells[cell]);
  return EXIT_SUCCESS;
}
