/* Is the advice real? A made-up player's games get times with a known fault, or with none. */

#include <math.h>

#include "pupil.h"
#include "review/saper-advice-text.h"

#define N_GAMES 60

typedef struct
{
  PupilGame *games[N_GAMES];
  SaperTiming *timings[N_GAMES];
  gboolean flags;
} Term;

typedef struct
{
  double noise; /* the deviation of each move's logarithm */
  double form;  /* and of each game's */
  SaperIdea idea;
  int delay;      /* on that idea, in the first game; on single moves, on one in ten */
  int last_delay; /* in the last one, if it is not 0 */
} Habits;

static Term terms[2];

static double
draw_factor (GRand *rand, double deviation)
{
  double normal =
      sqrt (-2 * log (1 - g_rand_double (rand))) * cos (2 * G_PI * g_rand_double (rand));

  return exp (deviation * normal - deviation * deviation / 2);
}

/* Gives the games new times by the pupil's own ideas, and returns the delay that it planted. */
static double
plant (Term *term, Habits habits, guint32 seed)
{
  static const double press[] = {
    [SAPER_MOVE_OPEN] = 180, [SAPER_MOVE_MARK] = 220, [SAPER_MOVE_CHORD] = 60
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  double planted = 0;

  for (int g = 0; g < N_GAMES; g++)
    {
      SaperTiming *timing = term->timings[g];
      double form = draw_factor (rand, habits.form);
      int change = habits.last_delay != 0 ? habits.last_delay - habits.delay : 0;
      int delay = habits.delay + change * g / (N_GAMES - 1);

      timing->time = 0;
      for (int i = 1; i < timing->n_moves; i++)
        {
          SaperTimedMove *move = &timing->moves[i];
          double way = saper_timing_get_distance (timing, move[-1].cell, move->cell);
          double usual = press[move->kind] + 110 * log2 (1 + way);

          move->length = llround (usual * form * draw_factor (rand, habits.noise));
          if (g_array_index (term->games[g]->ideas, SaperIdea, i) == habits.idea
              && (habits.idea != SAPER_IDEA_SINGLE || i % 10 == 0))
            {
              move->length += delay;
              planted += delay;
            }
          timing->time += move->length;
        }
    }

  return planted;
}

/* Needless flags are the pupil's own habit, so the tests pass over them. */
static SaperAdvice
weigh (const Term *term, guint n)
{
  SaperAdvice advice = saper_advice_weigh ((const SaperTiming *const *) term->timings, n);
  gint64 sum = advice.total.travel + advice.total.wasted;
  int n_ideas = 0;

  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    sum += advice.total.lost[idea];
  g_assert_cmpint (sum, ==, advice.total.time);

  for (int i = 0; i < advice.n_findings; i++)
    if (!term->flags || advice.findings[i].kind != SAPER_COST_NEEDLESS_FLAGS)
      advice.findings[n_ideas++] = advice.findings[i];
  advice.n_findings = n_ideas;

  return advice;
}

static void
test_ideas_agree (gconstpointer data)
{
  const Term *term = data;
  int seen[SAPER_N_IDEAS] = { 0 };

  for (int g = 0; g < N_GAMES; g++)
    for (int i = 1; i < term->timings[g]->n_moves; i++)
      {
        const SaperTimedMove *move = &term->timings[g]->moves[i];

        g_assert_true (saper_timed_move_has_idea (move));
        g_assert_cmpint (move->idea, ==, g_array_index (term->games[g]->ideas, SaperIdea, i));
        seen[move->idea]++;
      }

  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    {
      g_test_message ("%s: %d moves", saper_idea_get_name (idea), seen[idea]);
      g_assert_cmpint (seen[idea], >=, 10);
    }
}

static void
check_planted (Term *term, Habits habits)
{
  double planted = plant (term, habits, habits.delay + habits.idea);
  SaperAdvice advice = weigh (term, N_GAMES);
  double n = planted / habits.delay;
  double found = (double) advice.total.lost[habits.idea] / n;

  g_test_message ("%s, noise %.1f: planted %d, found %.0f, named %d",
                  saper_idea_get_name (habits.idea), habits.noise, habits.delay, found,
                  advice.n_findings);
  g_assert_cmpfloat_with_epsilon (found, habits.delay,
                                  15 + habits.delay * 0.03 + 2000 * habits.noise / sqrt (n));

  if (planted > 0.02 * (double) advice.total.time)
    g_assert_cmpint (advice.n_findings, >, 0);
  for (int i = 0; i < advice.n_findings; i++)
    g_assert_cmpstr (saper_cost_get_name (&advice.findings[i]), ==,
                     saper_idea_get_name (habits.idea));
}

static void
test_planted (gconstpointer data)
{
  static const int delays[] = { 300, 1000, 3000 };

  for (int idea = 0; idea < SAPER_N_IDEAS; idea++)
    for (int noisy = 0; noisy < 2; noisy++)
      for (gsize i = 0; i < G_N_ELEMENTS (delays); i++)
        /* A delay on single moves shows only as far as it stands out from their own spread. */
        if (idea != SAPER_IDEA_SINGLE || delays[i] >= (noisy ? 3000 : 1000))
          check_planted ((Term *) data, (Habits){ noisy * 0.3, noisy * 0.15, idea, delays[i] });
}

static void
test_none (gconstpointer data)
{
  Term *term = (Term *) data;
  int n_runs = g_test_thorough () ? 500 : 20;

  for (int noise = 0; noise <= 2; noise++)
    {
      int n_alarms = 0;

      for (int run = 0; run < n_runs; run++)
        {
          SaperAdvice advice;

          plant (term, (Habits){ noise * 0.25, noise * 0.1 }, run);
          advice = weigh (term, run % 2 == 0 ? N_GAMES : 10);
          n_alarms += advice.n_findings > 0;
          if (run % 2 == 0)
            {
              g_assert_false (advice.too_few);
              g_assert_cmpint (ABS (saper_split_get_thinking (&advice.total)), <,
                               advice.total.time / 30);
            }
        }

      g_test_message ("noise %.2f: %d of %d runs had a finding", noise * 0.25, n_alarms, n_runs);
      g_assert_cmpint (n_alarms, <=, n_runs * noise / 40);
    }
}

static void
test_too_few (void)
{
  Term *term = &terms[FALSE];
  SaperAdvice advice;
  g_autofree char *lack = NULL;

  plant (term, (Habits){ 0.3, 0, SAPER_IDEA_1_1, 2000 }, 1);
  for (guint n = 0; n < SAPER_LEAST_GAMES; n++)
    {
      advice = weigh (term, n);
      g_assert_true (advice.too_few);
      g_assert_cmpint (advice.n_findings, ==, 0);
    }
  lack = saper_advice_describe_lack (&advice);
  g_assert_true (g_str_has_prefix (lack, "Too few games"));

  advice = weigh (term, 12);
  g_assert_false (advice.too_few);
  g_assert_cmpint (advice.findings[0].idea, ==, SAPER_IDEA_1_1);
  g_assert_cmpint (advice.findings[0].trend, ==, SAPER_TREND_UNKNOWN);

  /* Six wild games could hide a large cost. */
  plant (term, (Habits){ 1.2 }, 1);
  g_assert_true (weigh (term, 6).too_few);
}

static void
test_trend (void)
{
  static const struct
  {
    int first, last;
    SaperTrend trend;
  } courses[] = {
    { 1200, 200, SAPER_TREND_FALLING },
    { 200, 1200, SAPER_TREND_RISING },
    { 700, 700, SAPER_TREND_STEADY },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (courses); i++)
    {
      SaperCost cost;

      plant (&terms[FALSE],
             (Habits){ 0.3, 0.15, SAPER_IDEA_1_1, courses[i].first, courses[i].last }, 1);
      cost = weigh (&terms[FALSE], N_GAMES).findings[0];
      g_assert_cmpint (cost.trend, ==, courses[i].trend);
      g_assert_cmpint (cost.n_periods, ==, SAPER_MAX_PERIODS);
      g_assert_cmpfloat_with_epsilon (cost.later / cost.earlier,
                                      (courses[i].first + 3.0 * courses[i].last)
                                          / (3.0 * courses[i].first + courses[i].last),
                                      0.3 * cost.later / cost.earlier);
    }
}

/* The whole way from records: every tenth cell gets a second click, and each 1-2 a delay. */
static void
test_wasted_clicks (void)
{
  g_autoptr (GPtrArray) timings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_timing_free);
  Term *term = &terms[FALSE];
  double planted = plant (term, (Habits){ 0.2, 0.1, SAPER_IDEA_1_2, 400 }, 1);
  SaperAdvice advice;
  int n_wasted = 0;

  for (int g = 0; g < N_GAMES; g++)
    {
      const GArray *moves = term->games[g]->record->moves;
      g_autoptr (SaperRecord) record = saper_record_copy (term->games[g]->record);

      g_array_set_size (record->moves, 0);
      for (guint i = 0; i < moves->len; i++)
        {
          SaperMove move = g_array_index (moves, SaperMove, i);

          move.time = record->clock += term->timings[g]->moves[i].length;
          g_array_append_val (record->moves, move);
          if (i % 10 != 5 || i + 1 == moves->len)
            continue;

          move.time = record->clock += 300;
          g_array_append_val (record->moves, move);
          n_wasted++;
        }
      g_ptr_array_add (timings, saper_timing_new (record, NULL, NULL));
    }

  advice = saper_advice_weigh ((const SaperTiming *const *) timings->pdata, N_GAMES);
  g_test_message ("wasted clicks: planted 300, found %.0f; 1-2: planted 400, found %.0f",
                  (double) advice.total.wasted / n_wasted,
                  advice.findings[1].ms / advice.findings[1].moves);
  g_assert_cmpint (advice.total.n_wasted, ==, n_wasted);
  g_assert_cmpint (advice.n_findings, ==, 2);
  g_assert_cmpint (advice.findings[0].kind, ==, SAPER_COST_WASTED_CLICKS);
  g_assert_cmpfloat_with_epsilon ((double) advice.total.wasted / n_wasted, 300, 20);
  g_assert_cmpint (advice.findings[1].idea, ==, SAPER_IDEA_1_2);
  g_assert_cmpfloat_with_epsilon (advice.findings[1].ms * N_GAMES / planted, 1, 0.1);
}

/* An hour away from the desk is in the totals, but neither makes a finding nor hides one. */
static void
test_break (void)
{
  Term *term = &terms[FALSE];
  SaperTiming *timing = term->timings[7];
  SaperAdvice advice;

  plant (term, (Habits){ 0.3, 0, SAPER_IDEA_1_1, 500 }, 1);
  timing->moves[20].length += 3600000;
  timing->time += 3600000;
  advice = weigh (term, N_GAMES);

  g_assert_cmpint (advice.total.lost[timing->moves[20].idea], >, 3500000);
  g_assert_cmpint (advice.n_findings, ==, 1);
  g_assert_cmpint (advice.findings[0].idea, ==, SAPER_IDEA_1_1);
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  for (int flags = 0; flags < 2; flags++)
    {
      terms[flags].flags = flags;
      for (int g = 0; g < N_GAMES; g++)
        {
          terms[flags].games[g] = pupil_play (g, flags);
          terms[flags].timings[g] = saper_timing_new (terms[flags].games[g]->record, NULL, NULL);
        }
    }

  g_test_add_data_func ("/advice/no-flags/ideas-agree", &terms[FALSE], test_ideas_agree);
  g_test_add_data_func ("/advice/no-flags/planted", &terms[FALSE], test_planted);
  g_test_add_data_func ("/advice/no-flags/none", &terms[FALSE], test_none);
  g_test_add_data_func ("/advice/flags/ideas-agree", &terms[TRUE], test_ideas_agree);
  g_test_add_data_func ("/advice/flags/planted", &terms[TRUE], test_planted);
  g_test_add_data_func ("/advice/flags/none", &terms[TRUE], test_none);
  g_test_add_func ("/advice/too-few", test_too_few);
  g_test_add_func ("/advice/trend", test_trend);
  g_test_add_func ("/advice/wasted-clicks", test_wasted_clicks);
  g_test_add_func ("/advice/break", test_break);
  status = g_test_run ();

  for (int i = 0; i < 2 * N_GAMES; i++)
    {
      pupil_game_free (terms[i % 2].games[i / 2]);
      saper_timing_free (terms[i % 2].timings[i / 2]);
    }
  return status;
}
