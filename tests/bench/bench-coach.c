/* Coaches the Expert games in the folders given, or in $SAPER_SHARED/replays. It compares the time
 * that takes for a thousand of them, reading included, with the time that they took to play. Then
 * it checks that random halves of all the games give the same advice, and that games whose ideas
 * are mixed up give none. */

#include <stdlib.h>
#include <time.h>

#include "core/saper-random.h"
#include "formats/saper-file.h"
#include "review/saper-advice-text.h"

#define GOAL 2000
#define N_TIMED 1000
#define N_SPLITS 100
#define LEAST_FOR_HALVES 100
#define EXIT_SKIP 77

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static SaperAdvice
weigh (const GPtrArray *timings, guint first, guint n)
{
  return saper_advice_weigh ((const SaperTiming *const *) timings->pdata + first, n);
}

static void
add_game (GPtrArray *timings, const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, NULL);

  if (content != NULL && saper_file_has_game (content)
      && saper_level_for_rules (&content->record->rules) == saper_level_for_name ("expert"))
    g_ptr_array_add (timings, saper_timing_new (content->record, NULL, NULL));
}

/* Returns the seconds spent on the first N_TIMED games that it adds. */
static double
add_folder (GPtrArray *timings, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;
  double spent = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      guint before = timings->len;
      double start = get_cpu_seconds ();

      add_game (timings, path, name);
      if (timings->len > before && before < N_TIMED)
        spent += get_cpu_seconds () - start;
    }

  return spent;
}

static void
print_advice (const SaperAdvice *advice)
{
  const SaperSplit *total = &advice->total;
  double games = advice->games;

  g_print ("%u games, each: %.0f ms, travel %.0f, %.1f wasted clicks %.0f, %.1f needless flags "
           "%.0f\n",
           advice->games, (double) total->time / games, (double) total->travel / games,
           (double) total->n_wasted / games, (double) total->wasted / games,
           (double) total->n_needless_flags / games, (double) total->needless_flags / games);
  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    g_print ("  %-10s %6.1f moves %6.0f ms\n", saper_idea_get_name (idea),
             (double) total->moves[idea] / games, (double) total->lost[idea] / games);
  for (int i = 0; i < advice->n_findings; i++)
    g_print ("%d. %s: %.0f ms, give or take %.0f\n", i + 1,
             saper_cost_get_name (&advice->findings[i]), advice->findings[i].ms,
             advice->findings[i].margin);
}

/* Returns how many findings the two share; if @in_order, only at the same rank. */
static int
count_shared (const SaperAdvice *a, const SaperAdvice *b, gboolean in_order)
{
  int n = 0;

  for (int i = 0; i < a->n_findings; i++)
    for (int k = 0; k < b->n_findings; k++)
      n += (i == k || !in_order)
           && g_str_equal (saper_cost_get_name (&a->findings[i]),
                           saper_cost_get_name (&b->findings[k]));

  return n;
}

static void
shuffle (GPtrArray *items, SaperRandom *random)
{
  for (guint i = 1; i < items->len; i++)
    {
      int other = saper_random_below (random, (int) i + 1);
      gpointer item = items->pdata[other];

      items->pdata[other] = items->pdata[i];
      items->pdata[i] = item;
    }
}

/* Deals the ideas of a game out to its moves at random, which leaves real times and no cause. */
static void
mix_ideas (SaperTiming *timing, SaperRandom *random)
{
  g_autoptr (GPtrArray) ideas = g_ptr_array_new ();
  guint next = 0;

  for (int i = 0; i < timing->n_moves; i++)
    if (saper_timed_move_has_idea (&timing->moves[i]))
      g_ptr_array_add (ideas, GINT_TO_POINTER (timing->moves[i].idea));
  shuffle (ideas, random);
  for (int i = 0; i < timing->n_moves; i++)
    if (saper_timed_move_has_idea (&timing->moves[i]))
      timing->moves[i].idea = GPOINTER_TO_INT (ideas->pdata[next++]);
}

/* Spoils the @timings. Stalls on single moves stay, as most moves are still single. */
static int
count_false_alarms (GPtrArray *timings, guint size)
{
  SaperRandom random = saper_random_start (2, size);
  int n_alarms = 0;

  for (int draw = 0; draw < N_SPLITS; draw++)
    {
      SaperAdvice advice;
      gboolean alarm = FALSE;

      shuffle (timings, &random);
      for (guint i = 0; i < size; i++)
        mix_ideas (timings->pdata[i], &random);
      advice = weigh (timings, 0, size);
      for (int i = 0; i < advice.n_findings; i++)
        alarm = alarm || advice.findings[i].idea != SAPER_IDEA_SINGLE;
      n_alarms += alarm;
    }

  g_print ("%u games with their ideas mixed up: a harder idea is named in %d of %d draws\n", size,
           n_alarms, N_SPLITS);
  return n_alarms;
}

/* Compares two random sets of @size games, and returns how often they name the same three. */
static int
compare_sets (GPtrArray *timings, guint size)
{
  SaperRandom random = saper_random_start (1, size);
  int n_same = 0, n_in_order = 0, n_shared = 0;

  for (int split = 0; split < N_SPLITS; split++)
    {
      SaperAdvice first, second;

      shuffle (timings, &random);
      first = weigh (timings, 0, size);
      second = weigh (timings, size, size);
      n_shared += count_shared (&first, &second, FALSE);
      n_same += count_shared (&first, &second, FALSE) == SAPER_MAX_FINDINGS;
      n_in_order += count_shared (&first, &second, TRUE) == SAPER_MAX_FINDINGS;
    }

  g_print ("two sets of %u games: the same three in %d of %d draws, in the same order in %d; %.1f "
           "shared on average\n",
           size, n_same, N_SPLITS, n_in_order, (double) n_shared / N_SPLITS);
  return n_same;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) timings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_timing_free);
  g_autofree char *shared = g_build_filename (g_getenv ("SAPER_SHARED"), "replays", NULL);
  double spent = argc > 1 ? 0 : add_folder (timings, shared);
  double start, played;
  SaperAdvice advice;
  gboolean steady = TRUE;

  for (int i = 1; i < argc; i++)
    spent += add_folder (timings, argv[i]);
  if (timings->len == 0)
    {
      g_printerr ("No Expert replays found. Usage: bench-coach FOLDER...\n");
      return EXIT_SKIP;
    }

  start = get_cpu_seconds ();
  advice = weigh (timings, 0, MIN (timings->len, N_TIMED));
  spent += get_cpu_seconds () - start;
  played = (double) advice.total.time / 1000;
  g_print ("%u Expert games: played in %.0f s, coached in %.2f s, 1/%.0f of that (goal: under "
           "1/%d)\n",
           advice.games, played, spent, played / spent, GOAL);

  advice = weigh (timings, 0, timings->len);
  print_advice (&advice);
  if (timings->len >= LEAST_FOR_HALVES)
    {
      compare_sets (timings, 10);
      compare_sets (timings, 20);
      compare_sets (timings, LEAST_FOR_HALVES / 2);
      steady = compare_sets (timings, timings->len / 2) >= N_SPLITS * 95 / 100;
      steady = count_false_alarms (timings, LEAST_FOR_HALVES / 2) <= N_SPLITS / 20 && steady;
    }

  return spent * GOAL < played && steady ? EXIT_SUCCESS : EXIT_FAILURE;
}
