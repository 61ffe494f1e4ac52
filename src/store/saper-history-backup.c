#include "store/saper-history-backup.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "formats/saper-file.h"
#include "store/saper-history-file.h"
#include "store/saper-history-salvage.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"

typedef struct
{
  SaperSalvage *games;
  SaperTransfer *transfer;
} Merge;

static GBytes *
read_history (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GBytes) bytes = saper_db_serialize (db);

  return saper_db_check (db, error) ? g_steal_pointer (&bytes) : NULL;
}

static SaperDb *
open_copy (GBytes *bytes, GCancellable *cancellable)
{
  g_autofree char *path = saper_db_dup_path ();
  SaperDb *db = saper_db_new (path, cancellable);

  saper_db_begin_in_memory (db, bytes);
  return db;
}

/* Returns (transfer full) a copy of the history in which every game was read back, or NULL. */
static GBytes *
copy_history (int *n_games, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = read_history (cancellable, error);
  g_autoptr (SaperDb) copy = bytes != NULL ? open_copy (bytes, cancellable) : NULL;

  if (copy == NULL)
    return NULL;

  saper_tables_verify (copy);
  *n_games = (int) saper_db_get (copy, saper_db_query (copy, "SELECT count(*) FROM games"), 0);
  return saper_db_check (copy, error) ? g_steal_pointer (&bytes) : NULL;
}

/* Keeps a copy of @file if it may hold a game or an answer that @successor lacks. */
static gboolean
keep_old_backup (GFile *file, GBytes *successor, SaperTransfer *transfer, GCancellable *cancellable,
                 GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) old = g_file_load_bytes (file, cancellable, NULL, error);
  g_autoptr (SaperSalvage) games =
      old != NULL ? saper_salvage_new (path, old, cancellable, NULL) : NULL;
  g_autoptr (SaperDb) db = open_copy (successor, cancellable);
  SaperDamage damage = { 0 };
  SaperLack lack = games != NULL ? saper_salvage_compare (games, db, &damage) : (SaperLack){ 0 };
  gboolean compared = games != NULL && saper_db_check (db, NULL);

  if (old == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  if (compared && lack.n_games == 0 && lack.n_answers == 0 && damage.n_lost == 0)
    return TRUE;

  if (transfer->n_games == 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                   _ ("the history has no games, so the backup %s was left untouched"), name);
      return FALSE;
    }

  transfer->n_only_in_kept = compared ? lack.n_games : 0;
  transfer->kept_practice = compared && lack.n_answers > 0;
  return saper_history_file_keep_copy (path, "old", old, transfer->kept_as, error);
}

gboolean
saper_history_backup (GFile *file, SaperTransfer *transfer, GCancellable *cancellable,
                      GError **error)
{
  const char *path = saper_history_file_check_other (file, error);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = NULL;

  *transfer = (SaperTransfer){ 0 };
  if (path == NULL)
    return FALSE;

  bytes = copy_history (&transfer->n_games, cancellable, &failure);
  if (g_error_matches (failure, SAPER_ERROR, SAPER_ERROR_INVALID))
    {
      if (saper_history_repair (&transfer->history, cancellable, error))
        bytes = copy_history (&transfer->n_games, cancellable, error);
    }
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  return bytes != NULL
         && (!g_file_test (path, G_FILE_TEST_EXISTS)
             || keep_old_backup (file, bytes, transfer, cancellable, error))
         && saper_file_replace (file, bytes, cancellable, error);
}

static void
merge_games (SaperDb *db, gpointer data)
{
  Merge *merge = data;
  SaperLack added;

  saper_tables_verify (db);
  added = saper_salvage_merge (merge->games, db, &merge->transfer->backup);
  merge->transfer->n_games = added.n_games;
  merge->transfer->n_answers = added.n_answers;
}

gboolean
saper_history_restore (GFile *file, SaperTransfer *transfer, GCancellable *cancellable,
                       GError **error)
{
  const char *path = saper_history_file_check_other (file, error);
  g_autoptr (GBytes) bytes =
      path != NULL ? g_file_load_bytes (file, cancellable, NULL, error) : NULL;
  g_autoptr (SaperSalvage) games =
      bytes != NULL ? saper_salvage_new (path, bytes, cancellable, error) : NULL;
  g_autofree char *name = g_file_get_parse_name (file);

  *transfer = (SaperTransfer){ 0 };
  if (games == NULL)
    return FALSE;

  if (!saper_salvage_is_hopeless (games))
    {
      if (!saper_history_file_write (merge_games, &(Merge){ games, transfer }, &transfer->history,
                                     cancellable, error))
        {
          transfer->n_games = transfer->n_answers = 0;
          transfer->backup.found = FALSE;
          return FALSE;
        }
      if (!transfer->backup.found || transfer->backup.n_salvaged > 0
          || saper_salvage_has_answers (games))
        return TRUE;
    }

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("%s is damaged, or is not a history of Saper"), name);
  return FALSE;
}

/* A failure has a transfer to tell of too, so its error is part of the answer. */
typedef struct
{
  SaperTransfer transfer;
  GError *error;
} Answer;

static void
answer_free (gpointer answer)
{
  g_clear_error (&((Answer *) answer)->error);
  g_free (answer);
}

typedef gboolean TransferFunc (GFile *file, SaperTransfer *transfer, GCancellable *cancellable,
                               GError **error);

typedef struct
{
  TransferFunc *func;
  GFile *file;
} Job;

static void
job_free (gpointer job)
{
  g_object_unref (((Job *) job)->file);
  g_free (job);
}

static gpointer
transfer_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const Job *job = data;
  Answer *answer = g_new0 (Answer, 1);

  job->func (job->file, &answer->transfer, cancellable, &answer->error);
  return answer;
}

static const SaperWork work = { transfer_in_thread, job_free, answer_free, .commits = TRUE };

static void
start (TransferFunc *func, GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
       gpointer data)
{
  Job job = { func, g_object_ref (file) };

  saper_task_run (&work, g_memdup2 (&job, sizeof job), cancellable, callback, data);
}

void
saper_history_backup_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data)
{
  start (saper_history_backup, file, cancellable, callback, data);
}

void
saper_history_restore_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data)
{
  start (saper_history_restore, file, cancellable, callback, data);
}

gboolean
saper_history_backup_finish (GAsyncResult *result, SaperTransfer *transfer, GError **error)
{
  Answer *answer = saper_task_finish (&work, result, NULL);
  gboolean done = answer->error == NULL;

  *transfer = answer->transfer;
  if (!done)
    g_propagate_error (error, g_steal_pointer (&answer->error));
  answer_free (answer);
  return done;
}

gboolean
saper_history_restore_finish (GAsyncResult *result, SaperTransfer *transfer, GError **error)
{
  return saper_history_backup_finish (result, transfer, error);
}

static char *
describe_kept (const SaperTransfer *self)
{
  if (self->n_only_in_kept == 0 && self->kept_practice)
    return g_strdup_printf (
        _ ("The old backup holds practice that the new one lacks, so it was kept as %s."),
        self->kept_as);
  if (self->n_only_in_kept == 0)
    return g_strdup_printf (_ ("The old backup could not be read in full, so it was kept as %s."),
                            self->kept_as);

  return g_strdup_printf (
      ngettext ("The old backup holds %d game that the new one lacks, so it was kept as %s.",
                "The old backup holds %d games that the new one lacks, so it was kept as %s.",
                self->n_only_in_kept),
      self->n_only_in_kept, self->kept_as);
}

char *
saper_transfer_dup_notice (const SaperTransfer *self)
{
  g_auto (GStrv) lines = g_new0 (char *, 5);
  int n = 0;

  if (self->history.found)
    lines[n++] = saper_damage_describe_history (&self->history);
  if (self->backup.found)
    lines[n++] = saper_damage_describe_backup (&self->backup);
  if (self->kept_as[0] != '\0')
    lines[n++] = describe_kept (self);
  if (self->n_answers > 0)
    lines[n++] =
        g_strdup_printf (ngettext ("%d answer from your practice was restored.",
                                   "%d answers from your practice were restored.", self->n_answers),
                         self->n_answers);

  return n > 0 ? g_strjoinv ("\n", lines) : NULL;
}
