#pragma once

#include <json-glib/json-glib.h>

#include "core/saper-figure.h"
#include "core/saper-layout.h"

G_BEGIN_DECLS

/* Results are UTF-8 in every locale. Each of these fails once any write has failed. */
gboolean saper_output_write (const char *text, GError **error);
gboolean saper_output_write_json (JsonObject *object, GError **error);
gboolean saper_output_flush (GError **error);

/* An array too long to hold in memory: each element is made as it is written. */
typedef struct
{
  const char *name; /* of the member that it stands in for */
  guint length;
  void (*fill) (JsonObject *element, guint index, gconstpointer data);
  gpointer data;
  GDestroyNotify free_data;
} SaperJsonSeries;

/* Writes what saper_output_write_json() would, if @series were in its place in @object. */
gboolean saper_output_write_json_series (JsonObject *object, const SaperJsonSeries *series,
                                         GError **error);

/* Appends a newline too, which keeps it out of the translations. */
void saper_append_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns (transfer full) @cell as [x, y]. */
JsonArray *saper_json_new_cell (int cell, int width);

/* Returns (transfer full) @object as one line, without a newline. */
char *saper_json_to_text (JsonObject *object);

/* Sets the member @name to the rows of @text, each of which is ended by a newline. */
void saper_json_set_rows (JsonObject *object, const char *name, const char *text);

/* Sets the member "layout". */
void saper_json_set_layout (JsonObject *object, const SaperLayout *layout);

/* Sets a member for each figure of @use, which is null if the figure has no value. */
void saper_json_set_figures (JsonObject *object, SaperFigureUse use,
                             const double values[SAPER_N_FIGURES]);

G_END_DECLS
