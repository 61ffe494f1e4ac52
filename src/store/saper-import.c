#include "store/saper-import.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-parallel.h"
#include "core/saper-task.h"
#include "formats/saper-file.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"

/* Files are read and packed on all cores, while the caller's thread stores them in their order. A
 * batch is small enough that a window which ends a game meanwhile hardly waits for its turn. */
#define BATCH_LENGTH 500
#define BATCH_TIME (500 * G_TIME_SPAN_MILLISECOND)

/* Enough for a reader to go on while a batch is stored. */
#define BACKLOG 128

#define ATTRIBUTES G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE

/* What came of one file: a game, or why there is none. */
typedef struct
{
  SaperPackedGame *game;
  GError *error;
} Reading;

typedef struct
{
  SaperImport *import;
  GPtrArray *files;
  GPtrArray *batch; /* SaperPackedGame */
  gint64 deadline;  /* of the batch */
  int n_added;      /* of the batch */
  GCancellable *cancellable;
  GError *error;
} Run;

typedef struct
{
  SaperImport *import;
  GPtrArray *files;
  GHashTable *visited; /* the ids of folders, since links can lead in a circle */
  GCancellable *cancellable;
} Search;

SaperImport *
saper_import_new (GFile *folder)
{
  SaperImport *self = g_atomic_rc_box_new0 (SaperImport);

  self->folder = g_object_ref (folder);
  self->failures = g_ptr_array_new_with_free_func (g_free);
  return self;
}

static void
clear_import (gpointer data)
{
  SaperImport *self = data;

  g_object_unref (self->folder);
  g_ptr_array_unref (self->failures);
}

void
saper_import_unref (SaperImport *self)
{
  g_atomic_rc_box_release_full (self, clear_import);
}

static void
note_error (SaperImport *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_ptr_array_add (self->failures, g_utf8_make_valid (error->message, -1));
}

static GError *
refuse (GFile *file, const char *cause)
{
  g_autofree char *name = g_file_get_parse_name (file);

  return g_error_new (SAPER_ERROR, SAPER_ERROR_INVALID, "%s: %s", name, cause);
}

static void
note_refusal (SaperImport *self, GFile *file, const char *cause)
{
  g_autoptr (GError) error = refuse (file, cause);

  note_error (self, error);
}

/* Notes the files of @folder, and adds its subfolders to @folders. */
static gboolean
search_folder (Search *search, GFile *folder, GPtrArray *folders, GError **error)
{
  g_autoptr (GFileInfo) identity = g_file_query_info (
      folder, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, search->cancellable, NULL);
  const char *id = identity != NULL
                       ? g_file_info_get_attribute_string (identity, G_FILE_ATTRIBUTE_ID_FILE)
                       : NULL;
  g_autoptr (GFileEnumerator) children = NULL;
  GFileInfo *info;
  GFile *child;

  if (id != NULL && !g_hash_table_add (search->visited, g_strdup (id)))
    return TRUE;

  children = g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE,
                                        search->cancellable, error);
  while (children != NULL
         && g_file_enumerator_iterate (children, &info, &child, search->cancellable, error))
    {
      if (info == NULL)
        return TRUE;
      if (g_file_info_get_name (info)[0] == '.')
        continue;

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        g_ptr_array_add (folders, g_object_ref (child));
      else if (g_file_info_get_file_type (info) == G_FILE_TYPE_SPECIAL)
        note_refusal (search->import, child, _ ("it is not a regular file"));
      else
        g_ptr_array_add (search->files, g_object_ref (child));
    }

  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (g_file_peek_path (*(GFile **) a), g_file_peek_path (*(GFile **) b));
}

/* Returns (transfer full) a GFile for each file to read, in the order of their names, or NULL. */
static GPtrArray *
find_files (SaperImport *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Search search = { self, files, visited, cancellable };

  if (!search_folder (&search, self->folder, folders, error))
    return NULL;

  for (guint i = 0; i < folders->len; i++)
    {
      g_autoptr (GError) failure = NULL;

      if (!search_folder (&search, folders->pdata[i], folders, &failure))
        note_error (self, failure);
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
    }

  g_ptr_array_sort (files, compare_files);
  return g_steal_pointer (&files);
}

static gpointer
read_game (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Run *run = data;
  GFile *file = run->files->pdata[index];
  Reading *reading = g_new0 (Reading, 1);
  g_autoptr (SaperFile) content = saper_file_load (file, cancellable, &reading->error);

  if (content == NULL)
    return reading;

  if (content->record == NULL || content->record->layout == NULL
      || content->record->moves->len == 0)
    reading->error = refuse (file, _ ("the file holds a board, but no game played on it"));
  else if (content->record->given != NULL)
    reading->error =
        refuse (file, _ ("this game began from a position, so it is not a whole game"));
  else
    reading->game = saper_packed_game_new (g_steal_pointer (&content->record));
  return reading;
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->game, saper_packed_game_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void
put_batch (SaperDb *db, gpointer data)
{
  Run *run = data;

  run->n_added = 0;
  for (guint i = 0; i < run->batch->len; i++)
    run->n_added += saper_tables_put (db, run->batch->pdata[i], SAPER_ORIGIN_IMPORTED) != 0;
}

static void
store_batch (Run *run)
{
  SaperImport *self = run->import;

  if (run->batch->len > 0 && run->error == NULL
      && saper_history_file_write (put_batch, run, &self->damage, run->cancellable, &run->error))
    {
      self->n_imported += run->n_added;
      self->n_duplicates += (int) run->batch->len - run->n_added;
    }

  g_ptr_array_set_size (run->batch, 0);
  run->deadline = g_get_monotonic_time () + BATCH_TIME;
}

static void
store_if_due (gpointer data)
{
  Run *run = data;

  if (run->batch->len >= BATCH_LENGTH || g_get_monotonic_time () >= run->deadline)
    store_batch (run);
}

static gboolean
take_game (gpointer result, gpointer data)
{
  Reading *reading = result;
  Run *run = data;

  if (reading->game != NULL)
    g_ptr_array_add (run->batch, g_steal_pointer (&reading->game));
  else
    note_error (run->import, reading->error);

  g_atomic_int_inc (&run->import->n_read);
  store_if_due (run);
  return run->error == NULL;
}

gboolean
saper_import_run (SaperImport *self, GCancellable *cancellable, GError **error)
{
  static const SaperLoop loop = { read_game, take_game, free_reading, BACKLOG,
                                  .tick = store_if_due };
  g_autoptr (GPtrArray) files = find_files (self, cancellable, error);
  g_autoptr (GPtrArray) batch =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_packed_game_free);
  Run run = { self, files, batch, g_get_monotonic_time () + BATCH_TIME,
              .cancellable = cancellable };

  if (files == NULL)
    return FALSE;

  g_atomic_int_set (&self->n_files, (int) files->len);
  saper_parallel_run (&loop, files->len, &run, cancellable);
  if (run.error == NULL && self->n_read < self->n_files)
    g_cancellable_set_error_if_cancelled (cancellable, &run.error);
  store_batch (&run);

  if (run.error == NULL)
    return TRUE;

  g_propagate_error (error, run.error);
  return FALSE;
}

static gpointer
import_in_thread (gpointer self, GCancellable *cancellable, GError **error)
{
  return GINT_TO_POINTER (saper_import_run (self, cancellable, error));
}

static const SaperWork import_work = { import_in_thread, (GDestroyNotify) saper_import_unref,
                                       .commits = TRUE };

void
saper_import_run_async (SaperImport *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer data)
{
  saper_task_run (&import_work, g_atomic_rc_box_acquire (self), cancellable, callback, data);
}

gboolean
saper_import_run_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&import_work, result, error) != NULL;
}

char *
saper_import_describe (const SaperImport *self)
{
  GString *text = g_string_new (NULL);
  int n_failed = (int) self->failures->len;

  g_string_printf (text,
                   ngettext ("%d game was imported.", "%d games were imported.", self->n_imported),
                   self->n_imported);
  if (self->damage.found)
    {
      g_autofree char *notice = saper_damage_describe_history (&self->damage);

      g_string_prepend (g_string_prepend_c (text, '\n'), notice);
    }
  if (self->n_duplicates > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("%d duplicate was skipped.", "%d duplicates were skipped.", self->n_duplicates),
        self->n_duplicates);
  if (n_failed > 0)
    g_string_append_printf (
        g_string_append_c (text, '\n'),
        ngettext ("%d file could not be read:", "%d files could not be read:", n_failed), n_failed);

  return g_string_free (text, FALSE);
}
