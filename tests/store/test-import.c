/* Imported games, and the causes of losses, which leave them out. */

#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/saper-file.h"
#include "games.h"
#include "review/saper-review.h"
#include "store/saper-game-query.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-db.h"
#include "store/saper-history-export.h"
#include "store/saper-history-file.h"
#include "store/saper-history.h"
#include "store/saper-import.h"
#include "store/saper-losses.h"
#include "store/saper-statistics.h"

static const SaperCategory category = { 8, 8, 10, SAPER_MODE_CLASSIC };

static void
enter_folder (void)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_user_cache_dir (), 0700));
  g_assert_no_errno (g_chdir (g_get_user_cache_dir ()));
}

static void
save (const SaperRecord *record, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_assert_true (saper_file_save (file, record, NULL, NULL));
}

static void
save_game (int number, SaperState result, const char *player)
{
  g_autoptr (SaperRecord) record = games_play (number, result, 1000);
  g_autofree char *path = g_strdup_printf ("%03d", number);

  record->player = g_strdup (player);
  save (record, path);
}

static SaperImport *
import_here (GCancellable *cancellable)
{
  g_autoptr (GFile) folder = g_file_new_for_path (".");
  SaperImport *import = saper_import_new (folder);
  gboolean done = saper_import_run (import, cancellable, NULL);

  g_assert_cmpint (done, !=, g_cancellable_is_cancelled (cancellable));
  return import;
}

static SaperOutcome
play (int number, SaperState result)
{
  g_autoptr (SaperRecord) record = games_play (number, result, 5000);
  SaperOutcome outcome;

  g_assert_true (saper_history_add (record, &outcome, NULL));
  return outcome;
}

static guint
count (GArray *entries)
{
  guint length = entries->len;

  g_array_unref (entries);
  return length;
}

static void
test_untidy_folder (void)
{
  g_autoptr (SaperRecord) record = games_play (1, SAPER_STATE_WON, 1000);
  g_autoptr (SaperImport) import = NULL;

  enter_folder ();
  g_assert_no_errno (g_mkdir_with_parents ("a/b", 0700));
  save (record, "a/b/game");
  save (record, "copy");
  g_array_set_size (record->moves, 0);
  record->first_ending = SAPER_STATE_PLAYING;
  save (record, "board");
  g_assert_no_errno (symlink ("..", "a/circle"));
  g_assert_no_errno (symlink ("nowhere", "link"));
  g_assert_no_errno (mkfifo ("pipe", 0600));
  g_assert_true (g_file_set_contents ("empty", "", 0, NULL));
  g_assert_true (g_file_set_contents (".hidden", "", 0, NULL));

  import = import_here (NULL);
  g_assert_cmpint (import->n_imported, ==, 1);
  g_assert_cmpint (import->n_duplicates, ==, 1);
  g_assert_cmpuint (import->failures->len, ==, 4);
  g_assert_true (g_pattern_match_simple ("*/pipe: *regular*", import->failures->pdata[0]));
  g_assert_true (g_pattern_match_simple ("*/board: *no game*", import->failures->pdata[1]));
  g_assert_true (g_pattern_match_simple ("*/empty: *is empty", import->failures->pdata[2]));
  g_assert_true (g_pattern_match_simple ("*/link*No such file*", import->failures->pdata[3]));
}

static void
test_kept_apart (void)
{
  g_autoptr (GFile) backup = g_file_new_build_filename (g_get_user_data_dir (), "backup", NULL);
  g_autofree char *history = saper_db_dup_path ();
  g_autoptr (GArray) page = NULL;
  g_autoptr (GArray) quickest = NULL;
  SaperGameQuery wins = { &category, .filter.results = 1 << SAPER_STATE_WON, .limit = 9 };
  SaperGameQuery imported = { .sort = SAPER_SORT_PLAYER, .descending = TRUE, .limit = 9 };
  SaperSummary summary;
  SaperTransfer transfer;

  enter_folder ();
  save_game (1, SAPER_STATE_WON, "<b>Żaba</b>'");
  save_game (2, SAPER_STATE_LOST, NULL);
  play (0, SAPER_STATE_WON);
  saper_import_unref (import_here (NULL));

  g_assert_true (saper_history_backup (backup, &(SaperTransfer){ 0 }, NULL, NULL));
  g_assert_no_errno (g_remove (history));
  g_assert_true (saper_history_restore (backup, &transfer, NULL, NULL));
  g_assert_cmpint (transfer.n_games, ==, 3);

  g_assert_true (saper_statistics_summarize (&category, &summary, NULL, NULL));
  g_assert_cmpint (summary.played, ==, 1);
  g_assert_cmpint (summary.current_streak, ==, 1);
  quickest = games_list_quickest ();
  g_assert_cmpint (saper_entry_get_time (&g_array_index (quickest, SaperEntry, 0)), ==, 5000);
  g_assert_cmpuint (count (saper_history_list (NULL, NULL)), ==, 1);
  g_assert_cmpuint (count (saper_game_query_run (&wins, NULL, NULL)), ==, 1);
  g_assert_cmpuint (count (saper_losses_count (&category, NULL, NULL)), ==, 0);

  page = saper_game_query_run (&imported, NULL, NULL);
  g_assert_cmpuint (page->len, ==, 2);
  g_assert_cmpstr (g_array_index (page, SaperEntry, 0).player, ==, "<b>Żaba</b>'");

  g_assert_false (play (1, SAPER_STATE_WON).ranked);
  g_assert_true (play (3, SAPER_STATE_WON).ranked);
}

static void
test_own_game_stays_own (void)
{
  g_autoptr (SaperRecord) record = games_play (1, SAPER_STATE_WON, 1000);
  SaperOutcome outcome;

  enter_folder ();
  save (record, "game");
  saper_import_unref (import_here (NULL));
  g_assert_true (saper_history_add (record, &outcome, NULL));
  saper_import_unref (import_here (NULL));

  g_assert_cmpuint (count (saper_history_list (NULL, NULL)), ==, 1);
  g_assert_cmpuint (count (saper_history_list_imported (NULL, NULL)), ==, 0);
}

/* More files than one batch holds. Every fifth is empty, and the last repeat the first. */
static void
test_order_of_names (void)
{
  const int n_files = 700, n_games = 650;
  g_autoptr (SaperImport) import = NULL;
  g_autoptr (SaperDb) db = NULL;
  sqlite3_stmt *players;

  enter_folder ();
  for (int i = 0; i < n_files; i++)
    {
      g_autoptr (SaperRecord) record = games_play (i % n_games, SAPER_STATE_LOST, 1000);

      g_snprintf (record->id, sizeof record->id, "%08d-0000-4000-8000-000000000000", i % n_games);
      record->player = g_strdup_printf ("%03d", i);
      if (i % 5 == 0)
        g_assert_true (g_file_set_contents (record->player, "", 0, NULL));
      else
        save (record, record->player);
    }

  import = import_here (NULL);
  g_assert_cmpint (import->n_read, ==, n_files);
  g_assert_cmpint (import->n_imported, ==, n_games / 5 * 4);
  g_assert_cmpint (import->n_duplicates, ==, (n_files - n_games) / 5 * 4);
  g_assert_cmpuint (import->failures->len, ==, n_files / 5);

  db = saper_history_file_open (NULL);
  players = saper_db_query (db, "SELECT player FROM games ORDER BY game");
  for (int i = 0; i < n_games; i++)
    {
      g_autofree char *pattern = g_strdup_printf ("*/%03d: *", i);

      if (i % 5 == 0)
        g_assert_true (g_pattern_match_simple (pattern, import->failures->pdata[i / 5]));
      else
        g_assert_cmpint (saper_db_next (db, players) ? sqlite3_column_int (players, 0) : -1, ==, i);
    }
}

static void
test_unwritable_history (void)
{
  g_autofree char *history = saper_db_dup_path ();
  g_autoptr (GFile) folder = NULL;
  g_autoptr (SaperImport) import = NULL;
  g_autoptr (GError) error = NULL;

  enter_folder ();
  save_game (1, SAPER_STATE_WON, "");
  g_assert_no_errno (g_mkdir_with_parents (history, 0700));

  folder = g_file_new_for_path (".");
  import = saper_import_new (folder);
  g_assert_false (saper_import_run (import, NULL, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  g_assert_cmpint (import->n_imported + import->n_duplicates, ==, 0);
}

static GCancellable *cancel_at_close;

static int
on_close (unsigned kind, void *data, void *subject, void *detail)
{
  g_cancellable_cancel (cancel_at_close);
  return 0;
}

static int
watch_close (sqlite3 *handle, char **message, const sqlite3_api_routines *api)
{
  return sqlite3_trace_v2 (handle, SQLITE_TRACE_CLOSE, on_close, NULL);
}

static void
test_cancel_keeps_games (void)
{
  g_autoptr (SaperImport) first = NULL;
  g_autoptr (SaperImport) second = NULL;

  enter_folder ();
  for (int i = 0; i < 510; i++)
    save_game (i, SAPER_STATE_LOST, "");

  cancel_at_close = g_cancellable_new ();
  sqlite3_auto_extension (G_CALLBACK (watch_close));
  first = import_here (cancel_at_close);
  sqlite3_reset_auto_extension ();
  g_clear_object (&cancel_at_close);
  g_assert_cmpint (first->n_imported, >, 0);
  g_assert_cmpint (first->n_imported, <, 510);

  second = import_here (NULL);
  g_assert_cmpint (second->n_duplicates, ==, first->n_imported);
  g_assert_cmpint (second->n_imported, ==, 510 - first->n_imported);
}

static int
count_losses (const char *verdict, gboolean with_idea)
{
  g_autoptr (GArray) counts = saper_losses_count (&category, NULL, NULL);
  int n = 0;

  for (guint i = 0; i < counts->len; i++)
    {
      const SaperLossCount *item = &g_array_index (counts, SaperLossCount, i);

      if (g_str_equal (item->cause.verdict, verdict)
          && (item->cause.lesson[0] != '\0') == with_idea)
        n += item->n_games;
    }

  return n;
}

static void
rename_verdicts (SaperDb *db, gpointer unused)
{
  saper_db_run (db, "UPDATE games SET verdict = 'old', lesson = '' WHERE verdict IS NOT NULL");
}

static void
test_losses_are_judged_once (void)
{
  const int n_losses = 20;
  int n_forced = 0;

  play (0, SAPER_STATE_WON);
  for (int i = 1; i <= n_losses; i++)
    {
      g_autoptr (SaperRecord) record = games_play (i, SAPER_STATE_LOST, 1000);
      g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);

      n_forced += saper_review_get_fatal (review)->kind == SAPER_REVEAL_FORCED_GUESS;
      play (i, SAPER_STATE_LOST);
    }
  g_assert_cmpint (n_forced, <, n_losses);

  while (count_losses ("", FALSE) > 0)
    g_assert_true (saper_losses_judge_some (&category, NULL, NULL));
  g_assert_cmpint (count_losses ("forced-guess", FALSE) + count_losses ("forced-guess", TRUE), ==,
                   n_forced);
  g_assert_cmpint (count_losses ("needless-guess", TRUE) + count_losses ("slip", TRUE)
                       + count_losses ("misread", TRUE),
                   ==, n_losses - n_forced);

  g_assert_true (saper_history_file_write (rename_verdicts, NULL, NULL, NULL, NULL));
  play (n_losses + 1, SAPER_STATE_LOST);
  g_assert_cmpint (count_losses ("", FALSE), ==, 1);
  g_assert_true (saper_losses_judge_some (&category, NULL, NULL));
  g_assert_cmpint (count_losses ("", FALSE), ==, 0);
  g_assert_cmpint (count_losses ("old", FALSE), ==, n_losses);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/import/untidy-folder", test_untidy_folder);
  g_test_add_func ("/import/kept-apart", test_kept_apart);
  g_test_add_func ("/import/own-game-stays-own", test_own_game_stays_own);
  g_test_add_func ("/import/order-of-names", test_order_of_names);
  g_test_add_func ("/import/unwritable-history", test_unwritable_history);
  g_test_add_func ("/import/cancel-keeps-games", test_cancel_keeps_games);
  g_test_add_func ("/losses/judged-once", test_losses_are_judged_once);

  return g_test_run ();
}
