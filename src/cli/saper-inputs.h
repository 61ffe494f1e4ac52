#pragma once

#include <json-glib/json-glib.h>

#include "cli/saper-output.h"
#include "formats/saper-file.h"

G_BEGIN_DECLS

/* The files that commands read. The path "-" is standard input, and one that names no file may be
 * a link, a code or a game ID itself. */

/* Returns (transfer full) the content, or NULL with an error that names the file. */
SaperFile *saper_inputs_load (const char *path, GError **error);

/* Starts the message of @error, if it is set, with the name of the file. */
void saper_inputs_name_file (const char *path, GError **error);

/* Prints @message about the file on standard error. It is no failure. */
void saper_inputs_warn (const char *path, const char *message);

/**
 * SaperReportFunc:
 * @content: its members may be stolen
 * @object: (nullable): takes the report if JSON is wanted
 * @text: takes it otherwise, as whole lines for people
 * @error: need not name the file
 */
typedef gboolean SaperReportFunc (SaperFile *content, const char *path, gconstpointer data,
                                  JsonObject *object, GString *text, GError **error);

/* A SaperCommandFunc that takes @options (nullable) and prints what @report says of each file in
 * @arguments. It reports a bad file and goes on. */
int saper_inputs_run (GOptionContext *context, char **arguments, const GOptionEntry *options,
                      SaperReportFunc *report, gconstpointer data, GError **error);

/* The same for a report whose JSON grows with the game. It leaves a null member in @object, and
 * describes in @series the array that belongs there. */
typedef gboolean SaperLongReportFunc (SaperFile *content, JsonObject *object,
                                      SaperJsonSeries *series, GString *text, GError **error);
int saper_inputs_run_long (GOptionContext *context, char **arguments, SaperLongReportFunc *report,
                           GError **error);

G_END_DECLS
