/* The overview's kept totals and samples, against a plain scan of the games. */

#include "core/saper-median.h"
#include "games.h"
#include "store/saper-claims.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-overview.h"

#define MINUTE (G_GINT64_CONSTANT (60) * 1000)
#define DAY (24 * 60 * MINUTE)
#define NOW                                                                                        \
  G_GINT64_CONSTANT (1711886400000) /* noon of the day that Europe's clocks went forward */

/* Written out, so that they need no files. The last skips a midnight on the day of NOW. */
static const char *const zones[] = {
  "UTC0", "CET-1CEST,M3.5.0,M10.5.0/3", "NPT-5:45", "AAA12", "BBB-14", "CCC1DDD,M3.5.0/0,M10.5.0/1",
};

typedef struct
{
  GRand *rand;
  int n_games;
  int n_to_add;
  int n_days; /* over which the games are spread */
} Story;

static GDateTime *
to_zone (gint64 moment, GTimeZone *zone)
{
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (moment / 1000);

  return g_date_time_to_timezone (utc, zone);
}

static int
get_day (gint64 moment, GTimeZone *zone)
{
  g_autoptr (GDateTime) local = to_zone (moment, zone);

  return (int) ((moment + g_date_time_get_utc_offset (local) / 1000) / DAY);
}

static void
put (SaperDb *db, SaperRecord *record, gint64 started, SaperOrigin origin)
{
  g_autoptr (SaperPackedGame) packed = NULL;

  record->started = started;
  packed = saper_packed_game_new (record);
  saper_tables_put (db, packed, origin);
}

static void
add_games (SaperDb *db, gpointer data)
{
  Story *story = data;

  for (int i = 0; i < story->n_to_add; i++)
    {
      SaperState result = g_rand_int_range (story->rand, 0, 3);
      SaperOrigin origin = g_rand_int_range (story->rand, 0, 3);
      gint64 time = 500 * (gint64) g_rand_int_range (story->rand, 1, 20);
      gint64 started = NOW + DAY - g_rand_int (story->rand) % (story->n_days * 96) * (15 * MINUTE)
                       - g_rand_int_range (story->rand, 0, 2);
      SaperRecord *record = games_play (story->n_games++, result, time);

      if (origin == SAPER_ORIGIN_IMPORTED)
        {
          record->player = g_strdup (g_rand_boolean (story->rand) ? "Ann" : "Bob");
          started *= g_rand_int_range (story->rand, 0, 8) > 0;
        }
      put (db, record, started, origin);
    }
  saper_tables_count_all_streaks (db);
}

/* Some abandoned games go on, and some imported ones turn out to have been played here. */
static void
continue_games (SaperDb *db, gpointer data)
{
  Story *story = data;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SaperEntry));

  saper_row_select (db, entries, "WHERE result = 0 AND started > 0 ORDER BY game");
  for (guint i = 0; i < entries->len; i += 3)
    {
      const SaperEntry *entry = &g_array_index (entries, SaperEntry, i);
      g_autoptr (SaperRecord) old = saper_tables_read_record (db, entry->row);
      SaperRecord *record = games_play ((int) entry->row - 1, g_rand_int_range (story->rand, 0, 3),
                                        old->clock + 2000);

      memcpy (record->id, old->id, sizeof record->id);
      put (db, record, entry->started, SAPER_ORIGIN_PLAYED);
    }
  saper_tables_count_all_streaks (db);
}

/* As when the games are measured again. */
static void
take_ranks (SaperDb *db, gpointer data)
{
  saper_db_run (db, "UPDATE games SET ranked = 0 WHERE game % 3 = 0");
}

static void
change (SaperDbFunc *func, Story *story)
{
  g_autoptr (GError) error = NULL;

  saper_history_file_write (func, story, NULL, NULL, &error);
  g_assert_no_error (error);
}

static void
claim (const char *name, gboolean mine)
{
  const char *names[] = { name, NULL };
  g_autoptr (GError) error = NULL;

  saper_claims_set (mine ? names : NULL, mine ? NULL : names, NULL, NULL, &error);
  g_assert_no_error (error);
}

/* Scans the games of one origin whose local day is from @first to @last. */
static SaperPeriodPlay
scan (GArray *entries, gboolean imported, GTimeZone *zone, int first, int last)
{
  SaperPeriodPlay play = { .best_time = NAN, .best_speed = NAN };
  g_autofree double *times = g_new (double, entries->len);
  g_autofree double *speeds = g_new (double, entries->len);

  for (guint i = 0; i < entries->len; i++)
    {
      const SaperEntry *entry = &g_array_index (entries, SaperEntry, i);
      gint64 time = saper_entry_get_time (entry);
      int day = get_day (entry->started, zone);

      if (entry->imported != imported || day < first || day > last)
        continue;

      play.totals.n_games++;
      play.totals.time += time;
      play.totals.n_restarts +=
          entry->result == SAPER_STATE_PLAYING && time / 1000 < SAPER_RESTART_SECONDS;
      if (entry->result != SAPER_STATE_WON)
        continue;

      times[play.totals.n_wins] = (double) time;
      speeds[play.totals.n_wins++] = entry->figures[SAPER_FIGURE_SPEED];
      if (entry->ranked)
        {
          play.best_time = fmin (play.best_time, (double) time);
          play.best_speed = fmax (play.best_speed, entry->figures[SAPER_FIGURE_SPEED]);
        }
    }

  play.median_time = saper_sort_for_median (times, play.totals.n_wins);
  play.median_speed = saper_sort_for_median (speeds, play.totals.n_wins);
  return play;
}

static void
assert_totals (SaperTotals kept, SaperTotals scanned)
{
  g_assert_cmpint (kept.n_games, ==, scanned.n_games);
  g_assert_cmpint (kept.n_wins, ==, scanned.n_wins);
  g_assert_cmpint (kept.n_restarts, ==, scanned.n_restarts);
  g_assert_cmpint (kept.time, ==, scanned.time);
}

static void
assert_near (double kept, double scanned, double share)
{
  if (isnan (scanned))
    g_assert_true (isnan (kept));
  else
    g_assert_cmpfloat (fabs (kept - scanned), <=, share * scanned);
}

static void
assert_period (const SaperPeriodPlay *kept, SaperPeriodPlay scanned)
{
  assert_totals (kept->totals, scanned.totals);
  assert_near (kept->best_time, scanned.best_time, 0);
  assert_near (kept->best_speed, scanned.best_speed, 0);
  g_assert_true (!kept->sampled || scanned.totals.n_wins > SAPER_OVERVIEW_SAMPLE);
  assert_near (kept->median_time, scanned.median_time, kept->sampled ? 0.15 : 0);
  assert_near (kept->median_speed, scanned.median_speed, kept->sampled ? 0.15 : 0);
}

/* The plotted wins are real ones in their order, with both ends, and all unless there are many. */
static void
assert_wins (const SaperOverview *overview, GArray *entries)
{
  int n_wins = 0;
  guint n_found = 0;
  gboolean found = TRUE;

  for (guint i = 0; i < entries->len; i++)
    {
      const SaperEntry *entry = &g_array_index (entries, SaperEntry, i);
      const SaperWin *win;

      if (entry->result != SAPER_STATE_WON || entry->started == 0)
        continue;

      g_assert_cmpuint (n_found, <, overview->wins->len);
      win = &g_array_index (overview->wins, SaperWin, n_found);
      found = win->row == entry->row;
      g_assert_true (found || n_wins > 0);
      n_wins++;
      if (!found)
        continue;

      n_found++;
      g_assert_cmpint (win->started, ==, entry->started);
      g_assert_cmpint (win->time, ==, saper_entry_get_time (entry));
      g_assert_cmpfloat (win->speed, ==, entry->figures[SAPER_FIGURE_SPEED]);
      g_assert_cmpint (win->imported, ==, entry->imported);
    }

  g_assert_true (found);
  g_assert_cmpuint (n_found, ==, overview->wins->len);
  g_assert_cmpint (overview->n_dated_wins, ==, n_wins);
  if (n_wins <= SAPER_OVERVIEW_SAMPLE)
    g_assert_cmpint ((int) n_found, ==, n_wins);
  else
    assert_near (n_found, SAPER_OVERVIEW_SAMPLE, 0.25);
}

/* Returns (transfer full) the overview, having compared it with a scan in every time zone. */
static SaperOverview *
check (void)
{
  SaperCategory category = saper_category_for_rules (&games_rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  SaperDb *db = saper_history_file_open (NULL);
  SaperOverview *overview = NULL;

  saper_row_select (db, entries, "WHERE category > 0 ORDER BY started, game");
  g_assert_true (saper_db_check (db, NULL));
  saper_db_free (db);

  for (gsize i = 0; i < G_N_ELEMENTS (zones); i++)
    {
      g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zones[i]);
      g_autoptr (GDateTime) now = to_zone (NOW, zone);
      int today = get_day (NOW, zone);

      g_clear_pointer (&overview, saper_overview_free);
      overview = saper_overview_read (&category, now, NULL, &error);
      g_assert_no_error (error);

      assert_totals (overview->played, scan (entries, FALSE, zone, -1, G_MAXINT).totals);
      assert_totals (overview->claimed, scan (entries, TRUE, zone, -1, G_MAXINT).totals);
      assert_period (&overview->periods[SAPER_PERIOD_TODAY],
                     scan (entries, FALSE, zone, today, today));
      assert_period (&overview->periods[SAPER_PERIOD_MONTH],
                     scan (entries, FALSE, zone, today - 29, today));
      assert_wins (overview, entries);
    }

  return overview;
}

static void
test_follows_changes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  Story story = { .rand = rand, .n_to_add = 100 };

  saper_overview_free (check ());
  for (int round = 0; round < 6; round++)
    {
      g_autoptr (SaperOverview) before = NULL;
      g_autoptr (SaperOverview) after = NULL;

      story.n_days = round % 2 == 0 ? 3 : 33;
      change (add_games, &story);
      before = check ();

      claim (round % 2 == 0 ? "Ann" : "Bob", round % 4 < 2);
      after = check ();
      g_assert_cmpint (after->claimed.n_games, !=, before->claimed.n_games);
      assert_totals (after->played, before->played);
      g_assert_cmpint (after->current_streak, ==, before->current_streak);
      g_assert_cmpint (after->longest_streak, ==, before->longest_streak);

      change (round % 3 < 2 ? continue_games : take_ranks, &story);
      saper_overview_free (check ());
    }
}

/* A few early wins stand beside thousands from one month. */
static void
test_sample_covers_years (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);
  g_autoptr (SaperOverview) overview = NULL;
  Story story = { .rand = rand, .n_to_add = 100, .n_days = 3650 };

  change (add_games, &story);
  story.n_to_add = 6000;
  story.n_days = 30;
  change (add_games, &story);
  claim ("Ann", TRUE);
  claim ("Bob", TRUE);
  overview = check ();

  g_assert_true (overview->periods[SAPER_PERIOD_MONTH].sampled);
  for (guint i = 1; i < overview->wins->len; i++)
    g_assert_cmpint (g_array_index (overview->wins, SaperWin, i).started
                         - g_array_index (overview->wins, SaperWin, i - 1).started,
                     <, 730 * DAY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/overview/follows-changes", test_follows_changes);
  g_test_add_func ("/overview/sample-covers-years", test_sample_covers_years);

  return g_test_run ();
}
