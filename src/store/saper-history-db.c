#include "store/saper-history-db.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/saper-error.h"

#define MAX_WAITS (2 * G_TIME_SPAN_MINUTE / SAPER_DB_WAIT_STEP)
#define STEPS_BETWEEN_POLLS 10000
#define WRITE_FORMAT_OFFSET 18

struct _SaperDb
{
  sqlite3 *handle;
  char *name; /* for messages */
  GHashTable *statements;
  GCancellable *cancellable;
  GError *error;
  gboolean damaged;
};

char *
saper_db_dup_path (void)
{
  return g_build_filename (g_get_user_data_dir (), "saper", "history.sqlite", NULL);
}

void
saper_db_fail (SaperDb *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

void
saper_db_fail_damaged (SaperDb *self)
{
  self->damaged |= self->error == NULL;
  saper_db_fail (self, g_error_new (SAPER_ERROR, SAPER_ERROR_INVALID,
                                    _ ("%s is damaged, or is not a history of Saper"), self->name));
}

void
saper_db_fail_too_new (SaperDb *self)
{
  saper_db_fail (self, g_error_new (SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                                    _ ("a stored game is from a later version of Saper")));
}

gboolean
saper_db_is_damaged (SaperDb *self)
{
  return self->damaged;
}

const char *
saper_db_get_name (SaperDb *self)
{
  return self->name;
}

static void
fail_errno (SaperDb *self, int cause)
{
  saper_db_fail (self, g_error_new (G_IO_ERROR, g_io_error_from_errno (cause), "%s: %s", self->name,
                                    g_strerror (cause)));
}

/* SQLite takes a file for read-only if its header names a write format beyond the two that exist.
 */
static gboolean
has_unknown_format (SaperDb *self)
{
  sqlite3_file *file = NULL;
  guint8 format = 0;

  sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  return file != NULL && file->pMethods != NULL
         && file->pMethods->xRead (file, &format, 1, WRITE_FORMAT_OFFSET) == SQLITE_OK
         && format > 2;
}

/* Takes note of what SQLite returned, in the system's words, which are translated. */
static void
note (SaperDb *self, int status)
{
  int cause = errno;

  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE
      || !saper_db_check (self, NULL))
    return;

  switch (status)
    {
    case SQLITE_ERROR:
      /* A missing table or column is no damage. A wrong format number in the header is. */
      if (g_str_equal (sqlite3_errmsg (self->handle), "unsupported file format"))
        saper_db_fail_damaged (self);
      else
        saper_db_fail (self, g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", self->name,
                                          sqlite3_errmsg (self->handle)));
      break;
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      saper_db_fail_damaged (self);
      break;
    case SQLITE_FULL:
      fail_errno (self, ENOSPC);
      break;
    case SQLITE_READONLY:
      if (has_unknown_format (self))
        saper_db_fail_damaged (self);
      else
        fail_errno (self, EACCES);
      break;
    case SQLITE_BUSY:
      fail_errno (self, EBUSY);
      break;
    case SQLITE_CANTOPEN:
    case SQLITE_IOERR:
      /* A failed commit leaves its cause in errno alone. */
      if (sqlite3_system_errno (self->handle) != 0)
        cause = sqlite3_system_errno (self->handle);
      fail_errno (self, cause != 0 ? cause : EIO);
      break;
    default:
      saper_db_fail (self, g_error_new (G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", self->name,
                                        sqlite3_errstr (status)));
    }
}

gboolean
saper_db_check (SaperDb *self, GError **error)
{
  if (self->error == NULL
      && !g_cancellable_set_error_if_cancelled (self->cancellable, &self->error))
    return TRUE;

  if (error != NULL)
    g_propagate_error (error, g_error_copy (self->error));
  return FALSE;
}

static int
bind_value (sqlite3_stmt *statement, int index, const SaperDbValue *value)
{
  switch (value->type)
    {
    case SQLITE_INTEGER:
      return sqlite3_bind_int64 (statement, index, value->number);
    case SQLITE_FLOAT:
      return sqlite3_bind_double (statement, index, value->real);
    case SQLITE_TEXT:
      return sqlite3_bind_text (statement, index, g_strdup (value->text), -1, g_free);
    case SQLITE_BLOB:
      return sqlite3_bind_blob64 (
          statement, index,
          g_memdup2 (g_bytes_get_data (value->bytes, NULL), g_bytes_get_size (value->bytes)),
          g_bytes_get_size (value->bytes), g_free);
    default:
      return sqlite3_bind_null (statement, index);
    }
}

sqlite3_stmt *
saper_db_query_values (SaperDb *self, const char *sql, const SaperDbValue *values)
{
  sqlite3_stmt *statement = g_hash_table_lookup (self->statements, sql);

  if (statement == NULL && saper_db_check (self, NULL))
    {
      note (self, sqlite3_prepare_v2 (self->handle, sql, -1, &statement, NULL));
      g_hash_table_insert (self->statements, g_strdup (sql), statement);
    }
  if (statement == NULL)
    return NULL;

  sqlite3_reset (statement);
  for (int i = 0; values[i].type != 0; i++)
    note (self, bind_value (statement, i + 1, &values[i]));

  return statement;
}

gboolean
saper_db_next (SaperDb *self, sqlite3_stmt *statement)
{
  int status = saper_db_check (self, NULL) ? sqlite3_step (statement) : SQLITE_DONE;

  note (self, status);
  return status == SQLITE_ROW;
}

gint64
saper_db_get (SaperDb *self, sqlite3_stmt *statement, gint64 fallback)
{
  gint64 number = saper_db_next (self, statement) ? sqlite3_column_int64 (statement, 0) : fallback;

  note (self, sqlite3_reset (statement));
  return number;
}

GBytes *
saper_db_dup_blob (sqlite3_stmt *statement, int column)
{
  const void *blob = sqlite3_column_blob (statement, column);

  return g_bytes_new (blob, sqlite3_column_bytes (statement, column));
}

void
saper_db_copy_text (sqlite3_stmt *statement, int column, char *text, gsize size)
{
  const char *stored = (const char *) sqlite3_column_text (statement, column);

  g_strlcpy (text, stored != NULL ? stored : "", size);
}

void
saper_db_run_script (SaperDb *self, const char *sql)
{
  if (saper_db_check (self, NULL))
    note (self, sqlite3_exec (self->handle, sql, NULL, NULL, NULL));
}

void
saper_db_commit (SaperDb *self)
{
  saper_db_run (self, "COMMIT");
  self->cancellable = NULL;
}

void
saper_db_verify (SaperDb *self)
{
  if (!saper_db_get (
          self, saper_db_query (self, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"),
          FALSE)
      || has_unknown_format (self))
    saper_db_fail_damaged (self);
}

GBytes *
saper_db_serialize (SaperDb *self)
{
  sqlite3_int64 size;
  guint8 *data;

  /* Serializing gives no cause when it fails, so meet a damaged schema here. */
  saper_db_run_script (self, "SELECT count(*) FROM sqlite_schema");
  if (!saper_db_check (self, NULL))
    return NULL;

  data = sqlite3_serialize (self->handle, "main", &size, 0);
  if (data == NULL)
    {
      fail_errno (self, ENOMEM);
      return NULL;
    }

  return g_bytes_new_with_free_func (data, size, sqlite3_free, data);
}

static int
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

/* Returns whether to try for a lock again. */
static int
wait_for_lock (gpointer cancellable, int n_waits)
{
  g_usleep (SAPER_DB_WAIT_STEP);
  return n_waits < MAX_WAITS && !g_cancellable_is_cancelled (cancellable);
}

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

SaperDb *
saper_db_new (const char *path, GCancellable *cancellable)
{
  SaperDb *self = g_new0 (SaperDb, 1);

  self->name = g_filename_display_name (path);
  self->statements = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, finalize_statement);
  self->cancellable = cancellable;

  return self;
}

/* Closing takes back whatever was not committed. */
void
saper_db_free (SaperDb *self)
{
  g_hash_table_unref (self->statements);
  sqlite3_close (self->handle);
  g_clear_error (&self->error);
  g_free (self->name);
  g_free (self);
}

static gboolean
open_handle (SaperDb *self, const char *path, int flags)
{
  if (saper_db_check (self, NULL))
    note (self, sqlite3_open_v2 (path, &self->handle, flags | SQLITE_OPEN_NOMUTEX, NULL));
  if (!saper_db_check (self, NULL))
    return FALSE;

  /* A backup comes from anywhere, and must not bring code to run. */
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (self->handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_busy_handler (self->handle, wait_for_lock, self->cancellable);
  sqlite3_progress_handler (self->handle, STEPS_BETWEEN_POLLS, is_cancelled, self->cancellable);

  return TRUE;
}

/* Even a reader may write: it rolls back what a killed writer left. */
void
saper_db_begin (SaperDb *self, const char *path, gboolean writes)
{
  if (open_handle (self, path, SQLITE_OPEN_READWRITE | (writes ? SQLITE_OPEN_CREATE : 0)))
    saper_db_run (self, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

void
saper_db_begin_in_memory (SaperDb *self, GBytes *bytes)
{
  gsize size = bytes != NULL ? g_bytes_get_size (bytes) : 0;

  if (open_handle (self, ":memory:", SQLITE_OPEN_READWRITE) && size > 0)
    {
      guint8 *copy = sqlite3_malloc64 (size);

      if (copy == NULL)
        fail_errno (self, ENOMEM);
      else
        note (self, sqlite3_deserialize (
                        self->handle, "main", memcpy (copy, g_bytes_get_data (bytes, NULL), size),
                        (gint64) size, (gint64) size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    }

  saper_db_run (self, "BEGIN");
}

int
saper_db_take_turn (SaperDb *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *lock = g_strconcat (path, ".lock", NULL);
  int fd = g_mkdir_with_parents (folder, 0700) == 0
               ? g_open (lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
               : -1;

  if (fd < 0)
    fail_errno (self, errno);

  for (int i = 0; fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; i++)
    if (!wait_for_lock (self->cancellable, i))
      {
        note (self, SQLITE_BUSY);
        break;
      }

  return fd;
}
