/* Kills an upgrade of the schema at each of its statements in turn. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_setenv ("GIO_USE_VFS", "local", TRUE); /* no threads, which fork() would leave behind */
  sqlite3_auto_extension (G_CALLBACK (watch_statements));
  g_test_add_func ("/upgrade/kill", test_kill);

  return g_test_run ();
}
