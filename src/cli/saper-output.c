#include "cli/saper-output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

static gboolean
check_written (gboolean written, GError **error)
{
  int cause = errno;

  if (written && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               _ ("cannot write to standard output: %s"), g_strerror (cause));
  return FALSE;
}

gboolean
saper_output_write (const char *text, GError **error)
{
  /* g_print() would turn emoji into question marks in the C locale. */
  return check_written (fputs (text, stdout) != EOF, error);
}

char *
saper_json_to_text (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);

  return json_to_string (node, FALSE);
}

gboolean
saper_output_write_json (JsonObject *object, GError **error)
{
  g_autofree char *text = saper_json_to_text (object);

  return check_written (puts (text) != EOF, error);
}

static gboolean
write_node (JsonNode *node, GError **error)
{
  g_autofree char *text = json_to_string (node, FALSE);

  return saper_output_write (text, error);
}

static gboolean
write_series (const SaperJsonSeries *series, GError **error)
{
  if (!saper_output_write ("[", error))
    return FALSE;

  for (guint i = 0; i < series->length; i++)
    {
      g_autoptr (JsonObject) element = json_object_new ();
      g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), element);

      series->fill (element, i, series->data);
      if (!saper_output_write (i > 0 ? "," : "", error) || !write_node (node, error))
        return FALSE;
    }

  return saper_output_write ("]", error);
}

gboolean
saper_output_write_json_series (JsonObject *object, const SaperJsonSeries *series, GError **error)
{
  g_autoptr (GList) names = json_object_get_members (object);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      g_autoptr (JsonNode) key = json_node_init_string (json_node_alloc (), name->data);

      if (!saper_output_write (name == names ? "{" : ",", error) || !write_node (key, error)
          || !saper_output_write (":", error)
          || !(g_str_equal (name->data, series->name)
                   ? write_series (series, error)
                   : write_node (json_object_get_member (object, name->data), error)))
        return FALSE;
    }

  return saper_output_write ("}\n", error);
}

gboolean
saper_output_flush (GError **error)
{
  return check_written (fflush (stdout) != EOF, error);
}

void
saper_append_line (GString *text, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
  g_string_append_c (text, '\n');
}

JsonArray *
saper_json_new_cell (int cell, int width)
{
  JsonArray *pair = json_array_sized_new (2);

  json_array_add_int_element (pair, cell % width);
  json_array_add_int_element (pair, cell / width);
  return pair;
}

void
saper_json_set_rows (JsonObject *object, const char *name, const char *text)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);
  JsonArray *array = json_array_new ();

  for (int i = 0; rows[i] != NULL && rows[i][0] != '\0'; i++)
    json_array_add_string_element (array, rows[i]);
  json_object_set_array_member (object, name, array);
}

void
saper_json_set_layout (JsonObject *object, const SaperLayout *layout)
{
  g_autofree char *text = saper_layout_to_text (layout);

  saper_json_set_rows (object, "layout", text);
}

void
saper_json_set_figures (JsonObject *object, SaperFigureUse use,
                        const double values[SAPER_N_FIGURES])
{
  SaperFigure figures[SAPER_N_FIGURES];
  int n = saper_figure_list (use, figures);

  for (int i = 0; i < n; i++)
    {
      const char *key = saper_figures[figures[i]].key;
      double value = values[figures[i]];

      if (isnan (value))
        json_object_set_null_member (object, key);
      else if (saper_figures[figures[i]].wording == SAPER_WORDING_TRUTH)
        json_object_set_boolean_member (object, key, value != 0);
      else if (saper_figure_is_whole (figures[i]))
        json_object_set_int_member (object, key, (gint64) value);
      else
        json_object_set_double_member (object, key, value);
    }
}
