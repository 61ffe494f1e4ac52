#include "store/saper-history-export.h"

#include "core/saper-task.h"
#include "formats/saper-file.h"
#include "store/saper-history-file.h"
#include "store/saper-history.h"

/* The column "ranked" stands among the figures, right after this one. */
#define BEFORE_RANKED SAPER_FIGURE_BBBV

static void
append_header (GString *csv, const SaperFigure *figures, int n_figures)
{
  g_string_append (csv, "started,width,height,mines,mode,result");
  for (int i = 0; i < n_figures; i++)
    g_string_append_printf (csv, ",%s%s", saper_figures[figures[i]].key,
                            figures[i] == BEFORE_RANKED ? ",ranked" : "");
  g_string_append (csv, ",imported,first_click,grade\r\n");
}

/* No field can hold a comma, a quote or a line break, so none is quoted. */
static void
append_entry (GString *csv, const SaperEntry *entry, const SaperFigure *figures, int n_figures)
{
  g_autofree char *started = saper_entry_dup_started (entry);
  const char *grade = saper_entry_get_grade_name (entry);

  g_string_append_printf (csv, "%s,%d,%d,%d,%s,%s", started != NULL ? started : "",
                          entry->category.width, entry->category.height, entry->category.n_mines,
                          saper_mode_names[entry->category.mode],
                          saper_result_names[entry->result]);
  for (int i = 0; i < n_figures; i++)
    {
      saper_figure_append_plain (figures[i], entry->figures[figures[i]],
                                 g_string_append_c (csv, ','));
      if (figures[i] == BEFORE_RANKED)
        g_string_append (csv, entry->ranked ? ",true" : ",false");
    }
  g_string_append_printf (csv, ",%s,%s,%s\r\n", entry->imported ? "true" : "false",
                          saper_first_click_names[entry->first_click], grade != NULL ? grade : "");
}

char *
saper_history_dup_csv (GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) entries = saper_history_list (cancellable, error);
  g_autoptr (GString) csv = g_string_new (NULL);
  SaperFigure figures[SAPER_N_FIGURES];
  int n_figures = saper_figure_list (SAPER_IN_CSV, figures);

  if (entries == NULL)
    return NULL;

  append_header (csv, figures, n_figures);
  for (guint i = 0; i < entries->len; i++)
    {
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return NULL;
      append_entry (csv, &g_array_index (entries, SaperEntry, i), figures, n_figures);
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

static gpointer
export_in_thread (gpointer file, GCancellable *cancellable, GError **error)
{
  return GINT_TO_POINTER (saper_history_export_csv (file, cancellable, error));
}

static const SaperWork export_work = { export_in_thread, g_object_unref, .commits = TRUE };

void
saper_history_export_csv_async (GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&export_work, g_object_ref (file), cancellable, callback, data);
}

gboolean
saper_history_export_csv_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&export_work, result, error) != NULL;
}
