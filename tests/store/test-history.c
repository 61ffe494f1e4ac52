#include <glib/gstdio.h>

#include "formats/saper-native.h"
#include "games.h"
#include "store/saper-game-query.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-db.h"
#include "store/saper-history-export.h"
#include "store/saper-history.h"
#include "store/saper-statistics.h"

#define WON SAPER_STATE_WON
#define LOST SAPER_STATE_LOST
#define LEFT SAPER_STATE_PLAYING

static const SaperCategory category = { 8, 8, 10, SAPER_MODE_CLASSIC };

static SaperOutcome
add (const SaperRecord *record)
{
  g_autoptr (GError) error = NULL;
  SaperOutcome outcome;

  saper_history_add (record, &outcome, &error);
  g_assert_no_error (error);
  return outcome;
}

static SaperOutcome
play (int number, SaperState result, gint64 time)
{
  g_autoptr (SaperRecord) record = games_play (number, result, time);

  return add (record);
}

static SaperSummary
summarize (void)
{
  g_autoptr (GError) error = NULL;
  SaperSummary summary;

  saper_statistics_summarize (&category, &summary, NULL, &error);
  g_assert_no_error (error);
  return summary;
}

#define assert_totals(n_played, n_won, current, longest)                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    SaperSummary totals_ = summarize ();                                                           \
    g_assert_cmpint (totals_.played, ==, n_played);                                                \
    g_assert_cmpint (totals_.won, ==, n_won);                                                      \
    g_assert_cmpint (totals_.current_streak, ==, current);                                         \
    g_assert_cmpint (totals_.longest_streak, ==, longest);                                         \
  }                                                                                                \
  G_STMT_END

static int
restore (GFile *file)
{
  g_autoptr (GError) error = NULL;
  SaperTransfer transfer;

  saper_history_restore (file, &transfer, NULL, &error);
  g_assert_no_error (error);
  return transfer.n_games;
}

/* Returns a backup, and leaves no history. */
static GFile *
move_to_backup (void)
{
  g_autofree char *path = saper_db_dup_path ();
  GFile *file = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);

  g_assert_true (saper_history_backup (file, &(SaperTransfer){ 0 }, NULL, NULL));
  g_assert_no_errno (g_remove (path));
  return file;
}

static void
test_empty (void)
{
  g_autoptr (SaperSurvey) survey = saper_statistics_survey (NULL, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (survey->categories->len, ==, 0);
  assert_totals (0, 0, 0, 0);
  g_assert_false (g_file_test (g_get_user_data_dir (), G_FILE_TEST_EXISTS));

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_history_list (cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_best_times (void)
{
  g_autoptr (SaperRecord) paused = games_play (4, WON, 10);
  g_autoptr (SaperRecord) best = games_play (5, WON, 4000);
  SaperOutcome outcome = play (1, WON, 5000);
  g_autoptr (GArray) quickest = NULL;

  g_assert_true (outcome.is_best);
  g_assert_cmpint (outcome.best_time, ==, -1);
  g_assert_false (play (2, WON, 5000).is_best);
  g_assert_false (play (3, LOST, 10).is_best);
  g_assert_false (play (3, WON, 10).ranked);
  paused->aids = SAPER_AID_PAUSE;
  g_assert_false (add (paused).ranked);

  for (int again = 0; again < 2; again++)
    {
      outcome = add (best);
      g_assert_true (outcome.is_best);
      g_assert_cmpint (outcome.best_time, ==, 5000);
    }

  assert_totals (6, 5, 3, 3);
  quickest = games_list_quickest ();
  g_assert_cmpuint (quickest->len, ==, 3);
  g_assert_cmpint (saper_entry_get_time (&g_array_index (quickest, SaperEntry, 0)), ==, 4000);
  g_assert_cmpint (g_array_index (quickest, SaperEntry, 1).started, <,
                   g_array_index (quickest, SaperEntry, 2).started);
}

static void
test_win_at_once_is_unranked (void)
{
  SaperOutcome outcome = play (1, WON, 0);
  g_autoptr (GArray) quickest = games_list_quickest ();

  g_assert_false (outcome.ranked);
  g_assert_false (outcome.is_best);
  g_assert_cmpuint (quickest->len, ==, 0);
  assert_totals (1, 1, 1, 1);
}

static gint64
get_stamp (void)
{
  g_autoptr (SaperSurvey) survey = saper_statistics_survey (NULL, NULL);

  return survey->stamp;
}

static void
test_continuation_changes_stamp (void)
{
  g_autoptr (SaperRecord) left = games_play (1, LEFT, 100);
  g_autoptr (SaperRecord) lost = games_play (1, LOST, 200);
  gint64 stamp;

  g_strlcpy (lost->id, left->id, SAPER_ID_SIZE);
  add (left);
  stamp = get_stamp ();
  add (left);
  g_assert_cmpint (get_stamp (), ==, stamp);
  add (lost);
  g_assert_cmpint (get_stamp (), !=, stamp);
}

static void
test_first_ending_stays (void)
{
  g_autoptr (SaperRecord) left = games_play (1, LEFT, 100);
  g_autoptr (SaperRecord) lost = games_play (1, LOST, 200);
  g_autoptr (SaperRecord) won = games_play (1, WON, 300);
  g_autoptr (SaperRecord) loaded = NULL;
  g_autoptr (GArray) entries = NULL;
  g_autoptr (GBytes) expected = NULL;
  g_autoptr (GBytes) stored = NULL;

  g_strlcpy (lost->id, left->id, SAPER_ID_SIZE);
  g_strlcpy (won->id, left->id, SAPER_ID_SIZE);
  add (left);
  g_assert_true (add (lost).ranked);
  g_assert_false (add (won).ranked);
  add (left);
  assert_totals (1, 0, 0, 0);

  entries = saper_history_list (NULL, NULL);
  loaded = saper_history_load (g_array_index (entries, SaperEntry, 0).row, NULL, NULL);
  expected = saper_native_write (lost);
  stored = saper_native_write (loaded);
  g_assert_true (g_bytes_equal (stored, expected));
}

static void
assert_totals_match_list (void)
{
  g_autoptr (GArray) entries = saper_history_list (NULL, NULL);
  int won = 0, streak = 0, longest = 0;

  for (guint i = 0; i < entries->len; i++)
    {
      streak = g_array_index (entries, SaperEntry, i).result == WON ? streak + 1 : 0;
      won += streak > 0;
      longest = MAX (longest, streak);
    }
  assert_totals (entries->len, won, streak, longest);
}

/* Games arrive in any order and share starts; some are continued, and some come by a backup. */
static void
test_streaks (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GFile) backup = NULL;

  for (int i = 0; i < 80; i++)
    {
      int number = g_rand_int_range (rand, 0, 50);
      int luck = g_rand_int_range (rand, 0, 8);
      g_autoptr (SaperRecord) first = games_play (number, luck < 3 ? (SaperState) luck : WON, 100);
      g_autoptr (SaperRecord) later = games_play (number, WON, 200);

      add (first);
      assert_totals_match_list ();
      g_strlcpy (later->id, first->id, SAPER_ID_SIZE);
      if (g_rand_boolean (rand))
        add (later);
      assert_totals_match_list ();
      if (i == 39)
        backup = move_to_backup ();
    }

  g_assert_cmpint (restore (backup), ==, 40);
  g_assert_cmpint (restore (backup), ==, 0);
  g_assert_cmpint (summarize ().played, ==, 80);
  assert_totals_match_list ();
}

static void
test_restore_keeps_progress (void)
{
  g_autoptr (SaperRecord) record = games_play (1, LEFT, 100);
  g_autoptr (GFile) backup = NULL;

  add (record);
  backup = move_to_backup ();
  record->clock = 200;
  add (record);
  g_assert_cmpint (restore (backup), ==, 0);
}

static double
get_key (const SaperEntry *entry, SaperSort sort)
{
  const double keys[SAPER_SORT_FIGURE] = {
    [SAPER_SORT_STARTED] = (double) entry->started,
    [SAPER_SORT_RESULT] = entry->result,
    [SAPER_SORT_RANKED] = entry->ranked,
  };

  return sort < SAPER_SORT_FIGURE ? keys[sort] : entry->figures[sort - SAPER_SORT_FIGURE];
}

static guint
count_pages_in_order (SaperSort sort, int sign)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  SaperEntry last = { 0 };

  for (guint total = 0;;)
    {
      SaperGameQuery query = { &category, .sort = sort, .descending = sign < 0, .after = last.row,
                               .limit = 4 };
      g_autoptr (GArray) page = saper_game_query_run (&query, NULL, NULL);

      g_assert_cmpuint (page->len, <=, 4);
      for (guint i = 0; i < page->len; i++)
        {
          SaperEntry entry = g_array_index (page, SaperEntry, i);
          double step = get_key (&entry, sort) - get_key (&last, sort);

          g_assert_true (g_hash_table_add (seen, GINT_TO_POINTER ((int) entry.row)));
          if (total++ > 0)
            g_assert_cmpfloat (sign * step, >=, 0);
          last = entry;
        }
      if (page->len < 4)
        return total;
    }
}

static void
test_pages_and_wins (void)
{
  SaperGameQuery latest = { &category, .filter.results = 1 << WON, .descending = TRUE, .limit = 2 };
  g_autoptr (GArray) wins = NULL;
  g_autoptr (SaperSurvey) survey = NULL;

  for (int i = 0; i < 30; i++)
    play (i * 7 % 25, i % 3, 1000 + i % 4);

  for (SaperSort sort = SAPER_SORT_STARTED; sort < SAPER_SORT_FIGURE + SAPER_N_FIGURES; sort++)
    if (sort < SAPER_SORT_FIGURE ? sort != SAPER_SORT_PLAYER && sort != SAPER_SORT_MINES
                                 : (saper_figures[sort - SAPER_SORT_FIGURE].uses & SAPER_IN_LIST))
      {
        g_assert_cmpuint (count_pages_in_order (sort, 1), ==, 30);
        g_assert_cmpuint (count_pages_in_order (sort, -1), ==, 30);
      }

  play (100, WON, 1);
  play (101, WON, 2);
  play (102, LOST, 3);
  wins = saper_game_query_run (&latest, NULL, NULL);
  g_assert_cmpuint (wins->len, ==, 2);
  g_assert_cmpint (saper_entry_get_time (&g_array_index (wins, SaperEntry, 0)), ==, 2);
  g_assert_cmpint (saper_entry_get_time (&g_array_index (wins, SaperEntry, 1)), ==, 1);

  survey = saper_statistics_survey (NULL, NULL);
  g_assert_cmpuint (survey->categories->len, ==, 1);
  g_assert_true (
      saper_category_equal (&g_array_index (survey->categories, SaperCategory, 0), &category));
}

static void
on_added (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperOutcome outcome;

  g_assert_true (saper_history_add_finish (result, &outcome, NULL));
  /* Each game is quicker than the one before, so only in their order is each a best. */
  g_assert_true (outcome.is_best);
  --*(int *) data;
}

static void
test_async_keeps_order (void)
{
  int pending = 0;

  for (; pending < 10; pending++)
    {
      g_autoptr (SaperRecord) record = games_play (pending, WON, 1000 - pending);

      saper_history_add_async (record, on_added, &pending);
    }

  while (pending > 0)
    g_main_context_iteration (NULL, TRUE);
  assert_totals (10, 10, 10, 10);
}

static void
test_damage_is_set_aside (void)
{
  g_autofree char *path = saper_db_dup_path ();

  play (0, WON, 100);
  for (int i = 1; i <= 2; i++)
    {
      g_autoptr (SaperRecord) record = games_play (i, WON, 100);
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%d", path, i);
      g_autofree char *kept = NULL;
      g_autoptr (GError) error = NULL;
      SaperOutcome outcome;

      g_assert_true (g_file_set_contents (path, aside, -1, NULL));
      g_assert_true (saper_history_add (record, &outcome, &error));
      g_assert_nonnull (strstr (outcome.notice, aside));
      g_assert_true (outcome.is_best);
      g_assert_cmpint (outcome.metrics.time, ==, 100);
      g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
      g_assert_cmpstr (kept, ==, aside);
      assert_totals (1, 1, 1, 1);
    }
}

static void
test_schema_1 (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (GFile) history = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (history);
  g_autoptr (GFile) fixture =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "store", "history-1.sqlite", NULL));
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (GArray) quickest = NULL;

  g_assert_true (g_file_make_directory_with_parents (folder, NULL, NULL));
  g_assert_true (
      g_file_copy (fixture, history, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));

  assert_totals (4, 2, 1, 1);
  quickest = games_list_quickest ();
  record = saper_history_load (g_array_index (quickest, SaperEntry, 0).row, NULL, NULL);
  g_assert_cmpint (saper_metrics_measure (record).time, ==, 12345);
  g_assert_false (play (4, WON, 100).ranked);
  g_assert_cmpint (restore (fixture), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/history/empty", test_empty);
  g_test_add_func ("/history/best-times", test_best_times);
  g_test_add_func ("/history/first-ending-stays", test_first_ending_stays);
  g_test_add_func ("/history/win-at-once-is-unranked", test_win_at_once_is_unranked);
  g_test_add_func ("/history/continuation-changes-stamp", test_continuation_changes_stamp);
  g_test_add_func ("/history/streaks", test_streaks);
  g_test_add_func ("/history/restore-keeps-progress", test_restore_keeps_progress);
  g_test_add_func ("/history/pages-and-wins", test_pages_and_wins);
  g_test_add_func ("/history/async-keeps-order", test_async_keeps_order);
  g_test_add_func ("/history/damage-is-set-aside", test_damage_is_set_aside);
  g_test_add_func ("/history/schema-1", test_schema_1);

  return g_test_run ();
}
