/* Cancels each job at every statement, row and close of a database in turn. */

#include <glib/gstdio.h>

#include "games.h"
#include "store/saper-history-backup.h"
#include "store/saper-history-db.h"
#include "store/saper-history-export.h"
#include "store/saper-history.h"

#define N_GAMES 3

typedef gboolean WriteFunc (GFile *file, GCancellable *cancellable, GError **error);

static GCancellable *cancellable;
static int steps_left;

static int
on_step (unsigned kind, void *data, void *subject, void *detail)
{
  if (steps_left > 0 && --steps_left == 0)
    g_cancellable_cancel (cancellable);
  return 0;
}

static int
watch_steps (sqlite3 *handle, char **message, const sqlite3_api_routines *api)
{
  return sqlite3_trace_v2 (handle, SQLITE_TRACE_STMT | SQLITE_TRACE_ROW | SQLITE_TRACE_CLOSE,
                           on_step, NULL);
}

static void
cancel_at (int step)
{
  g_cancellable_reset (cancellable);
  steps_left = step;
}

/* Stores some games, and returns (transfer full) a file beside them. */
static GFile *
prepare (void)
{
  cancel_at (0);
  for (int i = 0; i < N_GAMES; i++)
    {
      g_autoptr (SaperRecord) record = games_play (i, SAPER_STATE_WON, 100);
      SaperOutcome outcome;

      g_assert_true (saper_history_add (record, &outcome, NULL));
    }

  return g_file_new_build_filename (g_get_user_data_dir (), "copy", NULL);
}

static void
check_write (WriteFunc *write)
{
  g_autoptr (GFile) file = prepare ();

  for (int step = 1;; step++)
    {
      g_autoptr (GError) error = NULL;
      gboolean written;

      cancel_at (step);
      written = write (file, cancellable, &error);
      g_assert_cmpint (written, ==, !g_cancellable_is_cancelled (cancellable));
      g_assert_cmpint (g_file_query_exists (file, NULL), ==, written);
      if (written)
        {
          g_assert_cmpint (step, >, N_GAMES);
          return;
        }
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

static void
test_export (void)
{
  check_write (saper_history_export_csv);
}

static gboolean
back_up (GFile *file, GCancellable *stop, GError **error)
{
  return saper_history_backup (file, &(SaperTransfer){ 0 }, stop, error);
}

static void
test_backup (void)
{
  check_write (back_up);
}

static void
test_restore (void)
{
  g_autoptr (GFile) file = prepare ();
  g_autofree char *history = saper_db_dup_path ();
  gboolean restored = FALSE;
  int step = 0;

  g_assert_true (saper_history_backup (file, &(SaperTransfer){ 0 }, NULL, NULL));
  g_assert_cmpint (g_remove (history), ==, 0);

  while (!restored)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) entries = NULL;
      SaperTransfer transfer;

      cancel_at (++step);
      restored = saper_history_restore (file, &transfer, cancellable, &error);
      if (!restored)
        g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      entries = saper_history_list (NULL, NULL);
      g_assert_cmpint (transfer.n_games, ==, restored ? N_GAMES : 0);
      g_assert_cmpuint (entries->len, ==, transfer.n_games);
    }

  g_assert_cmpint (step, >, N_GAMES);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  cancellable = g_cancellable_new ();
  sqlite3_auto_extension (G_CALLBACK (watch_steps));

  g_test_add_func ("/cancel/export", test_export);
  g_test_add_func ("/cancel/backup", test_backup);
  g_test_add_func ("/cancel/restore", test_restore);

  return g_test_run ();
}
