#include "config.h"

#include "cli/saper-inputs.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/saper-arguments.h"
#include "core/saper-error.h"
#include "play/saper-program.h"

typedef struct
{
  SaperReportFunc *report;
  gconstpointer data;
  SaperLongReportFunc *long_report; /* instead of those two */
  gboolean json;
  gboolean titles; /* whether text names its file */
} Request;

static gboolean
is_standard_input (const char *path)
{
  return g_str_equal (path, "-");
}

void
saper_inputs_name_file (const char *path, GError **error)
{
  g_autofree char *name = saper_file_argument_is_text (path) ? saper_error_dup_excerpt (path)
                                                             : g_filename_display_name (path);

  g_prefix_error (error, "%s: ", is_standard_input (path) ? _ ("standard input") : name);
}

void
saper_inputs_warn (const char *path, const char *message)
{
  g_autoptr (GError) warning = g_error_new_literal (SAPER_ERROR, SAPER_ERROR_INVALID, message);

  saper_inputs_name_file (path, &warning);
  saper_program_report (warning);
}

SaperFile *
saper_inputs_load (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  SaperFile *content;

  if (is_standard_input (path))
    stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  else if (saper_file_argument_is_text (path))
    stream = g_memory_input_stream_new_from_data (path, (gssize) strlen (path), NULL);
  else
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);

      return saper_file_load (file, NULL, error);
    }

  content = saper_file_read (stream, NULL, error);
  if (content == NULL)
    saper_inputs_name_file (path, error);

  return content;
}

/* Gives the report in @object if there is one, and otherwise in @text. */
static gboolean
report_on (const Request *request, const char *path, JsonObject *object, SaperJsonSeries *series,
           GString *text, GError **error)
{
  g_autoptr (SaperFile) content = saper_inputs_load (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (content == NULL)
    return FALSE;

  if (object != NULL)
    json_object_set_string_member (object, "file", name);
  else if (request->titles)
    g_string_append_printf (text, "%s:\n", name);

  if (request->long_report != NULL
          ? request->long_report (content, object, series, text, error)
          : request->report (content, path, request->data, object, text, error))
    return TRUE;

  saper_inputs_name_file (path, error);
  return FALSE;
}

/* Frees the data of @series. */
static gboolean
write_report (JsonObject *object, SaperJsonSeries *series, GString *text, GError **error)
{
  gboolean written;

  if (object == NULL)
    return saper_output_write (text->str, error);
  if (series->name == NULL)
    return saper_output_write_json (object, error);

  written = saper_output_write_json_series (object, series, error);
  series->free_data (series->data);
  return written;
}

static int
report_each (const Request *request, char **paths, GError **error)
{
  const char *separator = "";
  int status = EXIT_SUCCESS;

  for (int i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (JsonObject) object = request->json ? json_object_new () : NULL;
      g_autoptr (GString) text = g_string_new (separator);
      g_autoptr (GError) fault = NULL;
      SaperJsonSeries series = { 0 };

      if (!report_on (request, paths[i], object, &series, text, &fault))
        {
          status = saper_program_report (fault);
          continue;
        }

      if (!write_report (object, &series, text, error) || !saper_output_flush (error))
        return EXIT_FAILURE;
      separator = "\n";
    }

  return status;
}

static int
run (Request request, GOptionContext *context, char **arguments, const GOptionEntry *options,
     GError **error)
{
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_ ("FILE...") },
    G_OPTION_ENTRY_NULL,
  };

  if (options != NULL)
    g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!saper_arguments_parse (context, arguments, entries, &request.json, error))
    return EXIT_FAILURE;
  if (paths == NULL)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                           _ ("a file is missing; give one or more, or - for standard input"));
      return EXIT_FAILURE;
    }

  request.titles = paths[1] != NULL;
  return report_each (&request, paths, error);
}

int
saper_inputs_run (GOptionContext *context, char **arguments, const GOptionEntry *options,
                  SaperReportFunc *report, gconstpointer data, GError **error)
{
  return run ((Request){ report, data }, context, arguments, options, error);
}

int
saper_inputs_run_long (GOptionContext *context, char **arguments, SaperLongReportFunc *report,
                       GError **error)
{
  return run ((Request){ .long_report = report }, context, arguments, NULL, error);
}
