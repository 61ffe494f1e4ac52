#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Writes the strings in @cells, row by row, in columns that are aligned on the right. */
gboolean saper_table_write (const GPtrArray *cells, guint n_columns, GError **error);

G_END_DECLS
