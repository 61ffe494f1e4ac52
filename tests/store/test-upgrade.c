/* Upgrades of the schema: what they change, and killing one at each of its statements in turn. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "review/saper-loss.h"
#include "store/saper-claims.h"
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

/* Returns (transfer full) the text of the history's schema. */
static char *
dup_schema (void)
{
  g_autoptr (SaperDb) db = saper_history_file_open (NULL);
  sqlite3_stmt *parts =
      saper_db_query (db, "SELECT printf('%s %s', name, sql) FROM sqlite_schema ORDER BY rowid");
  GString *text = g_string_new (NULL);

  while (saper_db_next (db, parts))
    g_string_append_printf (text, "%s\n", sqlite3_column_text (parts, 0));
  g_assert_true (saper_db_check (db, NULL));
  return g_string_free (text, FALSE);
}

/* A history whose schema differs from its step's would pass for a damaged one. So if this fails,
 * put the change into a new step, and leave the file as it is. */
static void
test_schema_2 (void)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autofree char *fixture = NULL;
  g_autofree char *after = NULL;
  g_autofree char *new_schema = NULL;
  g_autofree char *schema = NULL;
  g_autoptr (GArray) games = NULL;
  g_autoptr (GArray) players = NULL;
  SaperDamage damage = { 0 };
  gsize size, size_after;

  g_assert_true (saper_history_file_write (NULL, NULL, NULL, NULL, NULL));
  new_schema = dup_schema ();

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "store", "history-2.sqlite", NULL), &fixture, &size, NULL));
  g_assert_true (g_file_set_contents (path, fixture, (gssize) size, NULL));
  schema = dup_schema ();
  g_assert_cmpstr (schema, ==, new_schema);

  g_assert_true (saper_history_repair (&damage, NULL, NULL));
  g_assert_false (damage.found);
  games = saper_history_list (NULL, NULL);
  g_assert_cmpuint (games->len, ==, 6);
  players = saper_claims_list (NULL, NULL);
  g_assert_cmpuint (players->len, ==, 2);
  g_assert_true (g_array_index (players, SaperPlayer, 0).claimed);
  g_assert_false (g_array_index (players, SaperPlayer, 1).claimed);

  g_assert_true (g_file_get_contents (path, &after, &size_after, NULL));
  g_assert_cmpmem (after, size_after, fixture, size);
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
  g_test_add_func ("/upgrade/schema-2", test_schema_2);

  return g_test_run ();
}
