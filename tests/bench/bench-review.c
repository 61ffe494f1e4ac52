/* Reviews the Expert games in the folder given, or in $SAPER_SHARED/replays, and compares the time
 * that takes with the time that they took to play. Weighing the guesses is timed apart, since only
 * a review that a player reads does it. */

#include <stdlib.h>
#include <time.h>

#include "core/saper-metrics.h"
#include "formats/saper-file.h"
#include "review/saper-weighing.h"

#define GOAL 0.001
#define EXIT_SKIP 77

int
main (int argc, char **argv)
{
  g_autofree char *path =
      argc > 1 ? g_strdup (argv[1]) : g_build_filename (g_getenv ("SAPER_SHARED"), "replays", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  double played = 0;
  double reviewed = 0;
  double weighed = 0;
  int n_games = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (path, name, NULL);
      g_autoptr (SaperFile) content = saper_file_load (file, NULL, NULL);
      g_autoptr (SaperReview) review = NULL;
      clock_t start;

      if (content == NULL || !saper_file_has_game (content)
          || saper_level_for_rules (&content->record->rules) != saper_level_for_name ("expert"))
        continue;

      start = clock ();
      review = saper_review_new (content->record, NULL, NULL);
      reviewed += (double) (clock () - start) / CLOCKS_PER_SEC;
      start = clock ();
      saper_review_weigh_guesses (review, content->record, 0, NULL);
      weighed += (double) (clock () - start) / CLOCKS_PER_SEC;
      played += (double) saper_metrics_measure (content->record).time / 1000;
      n_games++;
    }

  if (played == 0)
    {
      g_printerr ("No Expert replays found. Usage: bench-review FOLDER\n");
      return EXIT_SKIP;
    }

  g_print ("%d Expert games: played in %.1f s, reviewed in %.3f s, 1/%.0f of that (goal: under "
           "1/%.0f)\n",
           n_games, played, reviewed, played / reviewed, 1 / GOAL);
  g_print ("With the guesses weighed: %.3f s, %.1f times as long\n", reviewed + weighed,
           (reviewed + weighed) / reviewed);
  return reviewed + weighed < GOAL * played ? EXIT_SUCCESS : EXIT_FAILURE;
}
