/* Times the fewest clicks on one core, by its CPU time.
 *
 *   bench-clicks [N]       N seeded Expert boards, the first of them also by the plain sweep
 *   bench-clicks FILE...   the boards of these files
 *
 * It fails if a board is inexact or the two disagree, or if a goal is missed. */

#include <stdlib.h>
#include <time.h>

#include "boards.h"
#include "formats/saper-file.h"

#define N_BOARDS 2000
#define N_COMPARED 200
#define MEDIAN_GOAL_MS 10
#define MAX_GOAL_MS 300

static double
read_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Adds the milliseconds to @times. Returns the fewest clicks, or -1 if they are inexact. */
static int
time_search (const SaperLayout *layout, GArray *times)
{
  double start = read_clock ();
  g_autoptr (SaperClicks) clicks = saper_clicks_find (layout, NULL, NULL);
  double time = read_clock () - start;

  g_array_append_val (times, time);
  return clicks->exact ? clicks->fewest : -1;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Sorts @times, and returns their median. */
static double
report (const char *name, GArray *times)
{
  const double *sorted = &g_array_index (times, double, 0);

  g_array_sort (times, compare_times);
  g_print ("%-14s %6u boards: median %6.2f ms, 99%% %7.1f ms, longest %7.1f ms\n", name, times->len,
           sorted[times->len / 2], sorted[times->len * 99 / 100], sorted[times->len - 1]);
  return sorted[times->len / 2];
}

static int
compare_with_plain_sweep (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) plain_times = g_array_new (FALSE, FALSE, sizeof (double));
  int n_wrong = 0;
  double median;

  for (int seed = 0; seed < N_COMPARED; seed++)
    {
      g_autoptr (SaperLayout) layout = scatter_mines (30, 16, 99, seed);
      int fewest = time_search (layout, times);
      double time = read_clock ();

      n_wrong += count_by_plain_sweep (layout) != fewest;
      time = read_clock () - time;
      g_array_append_val (plain_times, time);
    }

  median = report ("Saper", times);
  g_print ("%.1f times as fast at the median; %d answers differ\n",
           report ("plain sweep", plain_times) / median, n_wrong);
  return n_wrong;
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  int n_boards = argc > 1 ? (int) strtol (argv[1], NULL, 10) : N_BOARDS;
  int n_wrong = n_boards > 0 ? compare_with_plain_sweep () : 0;
  int n_inexact = 0;
  gboolean quick;

  for (int seed = 0; seed < n_boards; seed++)
    {
      g_autoptr (SaperLayout) layout = scatter_mines (30, 16, 99, seed);

      n_inexact += time_search (layout, times) < 0;
    }

  for (int i = 1; n_boards <= 0 && i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (argv[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperFile) content = saper_file_load (file, NULL, &error);

      if (content != NULL && saper_file_check_layout (content, &error))
        n_inexact += time_search (content->record->layout, times) < 0;
      else
        g_printerr ("%s\n", error->message);
    }
  if (times->len == 0)
    return EXIT_FAILURE;

  quick = report ("all", times) <= MEDIAN_GOAL_MS
          && g_array_index (times, double, times->len - 1) <= MAX_GOAL_MS;
  g_print ("%d inexact\n", n_inexact);
  return quick && n_wrong + n_inexact == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
