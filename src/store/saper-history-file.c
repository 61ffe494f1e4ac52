#include "store/saper-history-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/saper-task.h"
#include "formats/saper-file.h"
#include "store/saper-history-salvage.h"
#include "store/saper-history-schema.h"
#include "store/saper-history-upgrade.h"

static gboolean
holds (const char *path, GBytes *bytes)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) content = g_file_test (path, G_FILE_TEST_IS_REGULAR)
                                   ? g_file_load_bytes (file, NULL, NULL, NULL)
                                   : NULL;

  return content != NULL && g_bytes_equal (content, bytes);
}

gboolean
saper_history_file_keep_copy (const char *path, const char *label, GBytes *bytes, char *kept_as,
                              GError **error)
{
  g_autofree char *copy = NULL;
  g_autofree char *name = NULL;
  GStatBuf file;

  /* A job that failed or was killed may have made this very copy before. */
  for (int i = 1; copy == NULL || (g_lstat (copy, &file) == 0 && !holds (copy, bytes)); i++)
    {
      g_free (copy);
      copy = g_strdup_printf ("%s.%s-%d", path, label, i);
    }

  if (!g_file_set_contents_full (
          copy, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
          G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
          g_stat (path, &file) == 0 ? (int) file.st_mode & 0777 : 0600, error))
    return FALSE;

  name = g_filename_display_name (copy);
  if (kept_as != NULL)
    g_strlcpy (kept_as, name, SAPER_KEPT_NAME_SIZE);
  return TRUE;
}

/* Returns (transfer full) a connection to an upgraded copy of @bytes (nullable). */
static SaperDb *
open_in_memory (const char *path, GBytes *bytes, GCancellable *cancellable)
{
  SaperDb *db = saper_db_new (path, cancellable);

  saper_db_begin_in_memory (db, bytes);
  saper_schema_upgrade (db);
  return db;
}

static SaperDb *
open_for_reading (const char *path, gboolean may_upgrade, GCancellable *cancellable)
{
  g_autoptr (SaperDb) db = saper_db_new (path, cancellable);
  g_autoptr (GBytes) bytes = NULL;
  SaperSchemaAge age = SAPER_SCHEMA_BLANK;

  if (g_access (path, F_OK) == 0 || errno != ENOENT)
    {
      saper_db_begin (db, path, FALSE);
      age = saper_schema_check (db);
    }

  if (age == SAPER_SCHEMA_OLD && may_upgrade)
    {
      g_clear_pointer (&db, saper_db_free);
      saper_history_file_write (NULL, NULL, NULL, cancellable, NULL);
      return open_for_reading (path, FALSE, cancellable);
    }

  /* An old history on a full or read-only disk can still be read. */
  if (age == SAPER_SCHEMA_OLD)
    bytes = saper_db_serialize (db);

  return age == SAPER_SCHEMA_CURRENT || !saper_db_check (db, NULL)
             ? g_steal_pointer (&db)
             : open_in_memory (path, bytes, cancellable);
}

SaperDb *
saper_history_file_open_quickly (GCancellable *cancellable)
{
  g_autofree char *path = saper_db_dup_path ();

  return open_for_reading (path, TRUE, cancellable);
}

SaperDb *
saper_history_file_open (GCancellable *cancellable)
{
  g_autofree char *path = saper_db_dup_path ();
  g_autoptr (SaperDb) db = open_for_reading (path, TRUE, cancellable);
  g_autoptr (GBytes) bytes = NULL;
  gboolean writable = TRUE;

  while (writable && saper_schema_has_outdated (db, NULL))
    {
      g_clear_pointer (&db, saper_db_free);
      writable = saper_history_file_write (NULL, NULL, NULL, cancellable, NULL);

      /* Time for a game that has just ended to take its turn. */
      g_usleep (2 * SAPER_DB_WAIT_STEP);
      db = open_for_reading (path, FALSE, cancellable);
    }

  if (!saper_schema_has_outdated (db, NULL))
    return g_steal_pointer (&db);

  bytes = saper_db_serialize (db);
  if (bytes != NULL)
    {
      saper_db_free (db);
      db = open_in_memory (path, bytes, cancellable);
    }
  while (saper_schema_has_outdated (db, NULL))
    saper_schema_measure_some (db);

  return g_steal_pointer (&db);
}

static gpointer
upgrade_in_thread (gpointer unused, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);

  return GINT_TO_POINTER (saper_db_check (db, error));
}

static const SaperWork upgrade_work = { upgrade_in_thread };

void
saper_history_upgrade_async (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&upgrade_work, NULL, cancellable, callback, data);
}

gboolean
saper_history_upgrade_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&upgrade_work, result, error) != NULL;
}

static void
transact (SaperDb *db, const char *path, SaperDbFunc *func, gpointer data)
{
  saper_db_begin (db, path, TRUE);
  if (saper_schema_check (db) == SAPER_SCHEMA_OLD)
    {
      g_autoptr (GBytes) old = saper_db_serialize (db);
      GError *error = NULL;

      if (old != NULL && !saper_history_file_keep_copy (path, "before-upgrade", old, NULL, &error))
        saper_db_fail (db, error);
    }

  saper_schema_upgrade (db);
  saper_schema_measure_some (db);
  if (func != NULL && saper_db_check (db, NULL))
    func (db, data);
  saper_db_commit (db);
}

/* The damaged file stays in place until its copy and its successor are both whole, so a kill or a
 * full disk changes nothing. */
static gboolean
repair (const char *path, SaperDamage *damage, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) damaged = g_file_load_bytes (file, cancellable, NULL, error);
  g_autoptr (SaperSalvage) salvage =
      damaged != NULL ? saper_salvage_new (path, damaged, cancellable, error) : NULL;
  g_autoptr (SaperDb) db = open_in_memory (path, NULL, cancellable);
  g_autoptr (GBytes) sound = NULL;
  SaperDamage result = { 0 };

  if (salvage == NULL)
    return FALSE;

  saper_salvage_merge (salvage, db, &result);
  saper_db_commit (db);
  sound = saper_db_serialize (db);
  if (!saper_db_check (db, error)
      || !saper_history_file_keep_copy (path, "damaged", damaged, result.kept_as, error)
      || !saper_file_replace (file, sound, NULL, error))
    return FALSE;

  *damage = result;
  damage->found = TRUE;
  return TRUE;
}

gboolean
saper_history_file_write (SaperDbFunc *func, gpointer data, SaperDamage *damage,
                          GCancellable *cancellable, GError **error)
{
  g_autofree char *path = saper_db_dup_path ();
  SaperDb *db = saper_db_new (path, cancellable);
  int turn = saper_db_take_turn (db, path);
  gboolean written;

  transact (db, path, func, data);
  if (saper_db_is_damaged (db) && damage != NULL)
    {
      GError *failure = NULL;

      saper_db_free (db);
      db = saper_db_new (path, cancellable);
      if (repair (path, damage, cancellable, &failure))
        transact (db, path, func, data);
      else
        saper_db_fail (db, failure);
    }

  written = saper_db_check (db, error);
  saper_db_free (db);
  if (turn >= 0)
    close (turn);

  return written;
}

static gboolean
is_history (const char *path)
{
  g_autofree char *history_path = saper_db_dup_path ();
  GStatBuf file, history;

  return g_stat (path, &file) == 0 && g_stat (history_path, &history) == 0
         && file.st_dev == history.st_dev && file.st_ino == history.st_ino;
}

const char *
saper_history_file_check_other (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  g_autofree char *name = g_file_get_parse_name (file);

  if (path == NULL
      || (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR)))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE,
                 _ ("%s is not a regular file on this computer"), name);
  else if (is_history (path))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("%s is the history itself; choose another file"), name);
  else
    return path;

  return NULL;
}
