/* Upgrades of the schema: what they change, and killing one at each of its statements in turn. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "review/saper-loss.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history-upgrade.h"
#include "store/saper-history.h"
#include "store/saper-losses.h"

static int statements_left;

static int
on_statement (unsigned kind, void *data, void *statement, void *sql)
{
  if (statements_left > 0 && --statements_left == 0)
    raise (SIGKILL);
  return 0;
}

static int
watch_statements (sqlite3 *handle, char **message, const sqlite3_api_routines *api)
{
  return sqlite3_trace_v2 (handle, SQLITE_TRACE_STMT, on_statement, NULL);
}

/* Returns whether a process that opens the history was killed before it was done. */
static gboolean
open_until (int statement)
{
  pid_t child = fork ();
  int status;

  if (child == 0)
    {
      statements_left = statement;
      saper_db_free (saper_history_file_open (NULL));
      _exit (0);
    }

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  return WIFSIGNALED (status) && WTERMSIG (status) == SIGKILL;
}

static void
test_kill (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *copy = g_strconcat (path, ".before-upgrade-1", NULL);
  g_autofree char *old = NULL;
  gboolean killed = TRUE;
  int statement = 0;
  gsize size;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "history-1.sqlite", NULL), &old, &size, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));

  while (killed)
    {
      g_autoptr (SaperDb) db = NULL;
      g_autofree char *kept = NULL;
      gsize kept_size;

      g_assert_true (g_file_set_contents (path, old, (gssize) size, NULL));
      killed = open_until (++statement);

      db = saper_history_file_open (NULL);
      saper_tables_verify (db);
      g_assert_cmpint (
          saper_db_get (db, saper_db_query (db, "SELECT count(*) FROM games, changes"), 0), ==, 4);
      g_assert_true (g_file_get_contents (copy, &kept, &kept_size, NULL));
      g_assert_cmpmem (kept, kept_size, old, size);
      g_assert_no_errno (g_remove (copy));
    }

  g_assert_cmpint (statement, >, 10);
}

static SaperJudgement
get_only_loss (const SaperCategory *category)
{
  g_autoptr (GArray) counts = saper_losses_count (category, NULL, NULL);

  g_assert_cmpuint (counts->len, ==, 1);
  return g_array_index (counts, SaperLossCount, 0).cause;
}

static void
test_losses_are_judged_again (void)
{
  const SaperCategory category = { 8, 8, 10, SAPER_MODE_CLASSIC };
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (SaperReview) review = NULL;
  g_autoptr (SaperLoss) loss = NULL;
  SaperJudgement stored;
  sqlite3 *handle;
  gsize size;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "history-1.sqlite", NULL), &old, &size, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, old, (gssize) size, NULL));
  g_assert_cmpint (sqlite3_open (path, &handle), ==, SQLITE_OK);
  sqlite3_exec (
      handle,
      "UPDATE games SET verdict = 'proven-mine', lesson = 'chains' WHERE game = 2 AND result = 2",
      NULL, NULL, NULL);
  g_assert_cmpint (sqlite3_changes (handle), ==, 1);
  sqlite3_close (handle);

  stored = get_only_loss (&category);
  g_assert_cmpstr (stored.verdict, ==, "");

  g_assert_true (saper_losses_judge_some (&category, NULL, NULL));
  stored = get_only_loss (&category);
  record = saper_history_load (2, NULL, NULL);
  review = saper_review_new (record, NULL, NULL);
  loss = saper_loss_new (review, record, NULL, NULL);
  g_assert_cmpstr (stored.verdict, ==, saper_cause_names[loss->cause]);
  g_assert_cmpstr (stored.lesson, ==, saper_loss_find_lesson (loss, NULL));
}

static void
on_upgraded (GObject *source, GAsyncResult *result, gpointer done)
{
  g_assert_true (saper_history_upgrade_finish (result, NULL));
  *(gboolean *) done = TRUE;
}

static void
test_figures_come_from_moves (void)
{
  const char *sql = "SELECT count(*) FROM games WHERE left_clicks + right_clicks + chords = clicks"
                    " AND NOT EXISTS (SELECT 1 FROM outdated)";
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old = NULL;
  g_autoptr (SaperDb) db = NULL;
  gboolean done = FALSE;
  gsize size;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "history-1.sqlite", NULL), &old, &size, NULL));
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, old, (gssize) size, NULL));

  saper_history_upgrade_async (NULL, on_upgraded, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  db = saper_db_new (path, NULL);
  saper_db_begin (db, path, FALSE);
  g_assert_cmpint (saper_db_get (db, saper_db_query (db, sql), 0), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE); /* no threads, which fork() would leave behind */
  sqlite3_auto_extension (G_CALLBACK (watch_statements));
  g_test_add_func ("/upgrade/kill", test_kill);
  g_test_add_func ("/upgrade/losses-are-judged-again", test_losses_are_judged_again);
  g_test_add_func ("/upgrade/figures-come-from-moves", test_figures_come_from_moves);

  return g_test_run ();
}
