#include "store/saper-history-export.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "store/saper-history-tables.h"
#include "store/saper-history.h"

typedef struct
{
  SaperDb *backup;
  int n_added;
} Merge;

/* No field can hold a comma, a quote or a line break, so none is quoted. */
static void
append_csv (GString *csv, const SaperEntry *entry)
{
  g_autofree char *started = saper_entry_dup_started (entry);
  char speed[G_ASCII_DTOSTR_BUF_SIZE];
  char efficiency[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (
      csv, "%s,%d,%d,%d,%s,%s,%" G_GINT64_FORMAT ",%d,%s,%d,%d,%s,%s\r\n", started,
      entry->category.width, entry->category.height, entry->category.n_mines,
      saper_mode_names[entry->category.mode], saper_entry_get_result_name (entry), entry->time,
      entry->bbbv, entry->ranked ? "true" : "false", entry->solved_bbbv, entry->clicks,
      g_ascii_formatd (speed, sizeof speed, "%.3f", entry->speed),
      g_ascii_formatd (efficiency, sizeof efficiency, "%.3f", entry->efficiency));
}

char *
saper_history_dup_csv (GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) entries = saper_history_list (cancellable, error);
  g_autoptr (GString) csv = NULL;

  if (entries == NULL)
    return NULL;

  csv = g_string_new ("started,width,height,mines,mode,result,time_ms,3bv,ranked,"
                      "solved_3bv,clicks,3bv_per_s,efficiency\r\n");
  for (guint i = 0; i < entries->len; i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      append_csv (csv, &g_array_index (entries, SaperEntry, i));
    }

  return g_string_free (g_steal_pointer (&csv), FALSE);
}

static gboolean
is_history (const char *path)
{
  g_autofree char *history_path = saper_db_dup_path ();
  GStatBuf file, history;

  return g_stat (path, &file) == 0 && g_stat (history_path, &history) == 0
         && file.st_dev == history.st_dev && file.st_ino == history.st_ino;
}

/* Returns the path of @file, or NULL if it is no place for a backup or an export. */
static const char *
get_usable_path (GFile *file, GError **error)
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

static gboolean
write_file (GFile *file, const char *data, gsize size, GCancellable *cancellable, GError **error)
{
  const char *path = get_usable_path (file, error);
  g_autofree char *target = path != NULL ? realpath (path, NULL) : NULL; /* a link stays a link */

  return path != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error)
         && g_file_set_contents_full (target != NULL ? target : path, data, (gssize) size,
                                      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                      0666, error);
}

gboolean
saper_history_export_csv (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *csv = saper_history_dup_csv (cancellable, error);

  return csv != NULL && write_file (file, csv, strlen (csv), cancellable, error);
}

static GBytes *
copy_history (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_db_open (cancellable);
  g_autoptr (GBytes) bytes = NULL;

  /* A damaged history must not replace a sound backup. */
  saper_db_verify (db);
  bytes = saper_db_serialize (db);

  return saper_db_check (db, error) ? g_steal_pointer (&bytes) : NULL;
}

gboolean
saper_history_backup (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = copy_history (cancellable, error);

  return bytes != NULL
         && write_file (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), cancellable,
                        error);
}

/* Every figure is worked out again from the moves, which have a checksum. Games go in as they
 * went into the backup, so that the first on a board is again the one that ranks. */
static void
merge_games (SaperDb *db, gpointer data)
{
  Merge *merge = data;
  sqlite3_stmt *games =
      saper_db_query (merge->backup, "SELECT game, ranked, category = ? FROM games ORDER BY game",
                      "i", SAPER_IMPORTED_KEY);
  GError *error = NULL;

  merge->n_added = 0;
  while (saper_db_check (db, NULL) && saper_db_next (merge->backup, games))
    {
      g_autoptr (SaperRecord) record =
          saper_tables_read_record (merge->backup, sqlite3_column_int64 (games, 0));
      SaperOrigin origin = sqlite3_column_int (games, 2)   ? SAPER_ORIGIN_IMPORTED
                           : sqlite3_column_int (games, 1) ? SAPER_ORIGIN_PLAYED
                                                           : SAPER_ORIGIN_UNRANKED;
      g_autoptr (SaperParcel) parcel = NULL;

      if (record == NULL)
        break;

      parcel = saper_parcel_new (g_steal_pointer (&record));
      merge->n_added += saper_tables_put (db, parcel, origin) != 0;
    }

  if (!saper_db_check (merge->backup, &error))
    saper_db_fail (db, error);
  saper_tables_count_all_streaks (db);
}

gboolean
saper_history_restore (GFile *file, int *n_added, GCancellable *cancellable, GError **error)
{
  const char *path = get_usable_path (file, error);
  g_autoptr (SaperDb) backup = path != NULL ? saper_db_open_backup (path, cancellable) : NULL;
  Merge merge = { backup };

  *n_added = 0;
  if (backup == NULL)
    return FALSE;

  saper_db_verify (backup);
  if (!saper_db_check (backup, error) || !saper_db_write (merge_games, &merge, cancellable, error))
    return FALSE;

  *n_added = merge.n_added;
  return TRUE;
}
