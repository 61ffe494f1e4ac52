#include "store/saper-history-export.h"

#include "formats/saper-file.h"
#include "store/saper-history-file.h"
#include "store/saper-history.h"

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

gboolean
saper_history_export_csv (GFile *file, GCancellable *cancellable, GError **error)
{
  char *csv = saper_history_dup_csv (cancellable, error);
  g_autoptr (GBytes) bytes = csv != NULL ? g_bytes_new_take (csv, strlen (csv)) : NULL;

  return bytes != NULL && saper_history_file_check_other (file, error) != NULL
         && saper_file_replace (file, bytes, cancellable, error);
}
