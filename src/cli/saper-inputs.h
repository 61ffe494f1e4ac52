#pragma once

#include <json-glib/json-glib.h>

#include "formats/saper-file.h"

G_BEGIN_DECLS

/* The files that commands read. The path "-" is standard input. */

/* Returns (transfer full) the content, or NULL with an error that names the file. */
SaperFile *saper_inputs_load (const char *path, GError **error);

/**
 * SaperReportFunc:
 * @content: its members may be stolen
 * @object: (nullable): takes the report if JSON is wanted
 * @text: takes it otherwise, as whole lines for people
 * @error: need not name the file
 */
typedef gboolean SaperReportFunc (SaperFile *content, gconstpointer data, JsonObject *object,
                                  GString *text, GError **error);

/* A SaperCommandFunc that takes @options (nullable) and prints what @report says of each file in
 * @arguments. It reports a bad file and goes on. */
int saper_inputs_run (GOptionContext *context, char **arguments, const GOptionEntry *options,
                      SaperReportFunc *report, gconstpointer data, GError **error);

G_END_DECLS
