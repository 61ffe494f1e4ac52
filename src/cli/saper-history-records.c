#include "cli/saper-history-records.h"

#include <glib/gi18n.h>

#include "cli/saper-output.h"
#include "store/saper-records.h"

static void
set_name (JsonObject *object, const char *key, const char *name, gboolean applies)
{
  if (applies)
    json_object_set_string_member (object, key, name);
  else
    json_object_set_null_member (object, key);
}

static gboolean
write_json (const SaperRuleSet *rules, SaperFigure figure, gboolean no_flag,
            const SaperEntry *entry, GError **error)
{
  gboolean no_guess = rules->category.mode == SAPER_MODE_NO_GUESS;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *started = saper_entry_dup_started (entry);

  json_object_set_int_member (object, "width", rules->category.width);
  json_object_set_int_member (object, "height", rules->category.height);
  json_object_set_int_member (object, "mines", rules->category.n_mines);
  json_object_set_string_member (object, "mode", saper_mode_names[rules->category.mode]);
  set_name (object, "grade", saper_grade_names[rules->grade], no_guess);
  set_name (object, "first_click", saper_first_click_names[rules->first_click], !no_guess);
  json_object_set_string_member (object, "figure", saper_figures[figure].key);
  json_object_set_boolean_member (object, "no_flag", no_flag);
  if (saper_figure_is_whole (figure))
    json_object_set_int_member (object, "value", (gint64) entry->figures[figure]);
  else
    json_object_set_double_member (object, "value", entry->figures[figure]);
  set_name (object, "started", started, entry->started != 0);
  json_object_set_boolean_member (object, "imported", entry->imported);

  return saper_output_write_json (object, error);
}

/* The rules are named by the options that choose them. */
static gboolean
write_heading (const SaperRuleSet *rules, gboolean first, GError **error)
{
  const SaperCategory *category = &rules->category;
  gboolean no_guess = category->mode == SAPER_MODE_NO_GUESS;
  g_autofree char *text = g_strdup_printf (
      "%s%dx%d/%d, %s, %s %s\n", first ? "" : "\n", category->width, category->height,
      category->n_mines, saper_mode_names[category->mode], no_guess ? "grade" : "first-click",
      no_guess ? saper_grade_names[rules->grade] : saper_first_click_names[rules->first_click]);

  return saper_output_write (text, error);
}

static gboolean
write_line (SaperFigure figure, gboolean no_flag, const SaperEntry *entry, GError **error)
{
  g_autoptr (GDateTime) started = g_date_time_new_from_unix_local (entry->started / 1000);
  g_autofree char *day = entry->started != 0 ? g_date_time_format (started, "%F") : g_strdup ("-");
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean is_time = figure == SAPER_FIGURE_TIME;

  g_string_printf (line, "%10.3f  %10s  %s", entry->figures[figure] / (is_time ? 1000 : 1), day,
                   is_time ? _ ("Seconds") : _ (saper_figures[figure].label));
  if (no_flag)
    g_string_append_printf (line, " · %s", _ (saper_figures[SAPER_FIGURE_NO_FLAG].label));
  if (entry->imported)
    g_string_append_printf (line, " · %s", _ ("Imported game"));
  g_string_append_c (line, '\n');

  return saper_output_write (line->str, error);
}

static gboolean
write_records (const SaperRecords *records, gboolean json, GError **error)
{
  for (int no_flag = 0; no_flag < 2; no_flag++)
    for (int i = 0; i < SAPER_N_RECORD_FIGURES; i++)
      {
        const SaperEntry *entry = &records->best[no_flag][i];
        SaperFigure figure = saper_record_figures[i];

        if (entry->row != 0
            && !(json ? write_json (&records->rules, figure, no_flag, entry, error)
                      : write_line (figure, no_flag, entry, error)))
          return FALSE;
      }

  return TRUE;
}

gboolean
saper_history_records_print (gboolean json, GError **error)
{
  g_autoptr (GPtrArray) list = saper_records_list (NULL, NULL, error);

  if (list == NULL)
    return FALSE;
  if (list->len == 0 && !json)
    return saper_output_write (_ ("A win without pause, undo or help sets a record."), error)
           && saper_output_write ("\n", error);

  for (guint i = 0; i < list->len; i++)
    {
      const SaperRecords *records = list->pdata[i];

      if (!(json || write_heading (&records->rules, i == 0, error))
          || !write_records (records, json, error))
        return FALSE;
    }

  return TRUE;
}
