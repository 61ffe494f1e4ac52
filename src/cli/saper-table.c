#include "cli/saper-table.h"

#include "cli/saper-output.h"

/* The columns that @text takes on a terminal. */
static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += 1 + g_unichar_iswide (g_utf8_get_char (p));

  return width;
}

gboolean
saper_table_write (const GPtrArray *cells, guint n_columns, GError **error)
{
  g_autoptr (GString) table = g_string_new (NULL);
  g_autofree int *widths = g_new0 (int, n_columns);

  for (guint i = 0; i < cells->len; i++)
    widths[i % n_columns] = MAX (widths[i % n_columns], measure (cells->pdata[i]));

  for (guint i = 0; i < cells->len; i++)
    g_string_append_printf (table, "%*s%s%s", widths[i % n_columns] - measure (cells->pdata[i]), "",
                            (char *) cells->pdata[i], (i + 1) % n_columns == 0 ? "\n" : "  ");

  return saper_output_write (table->str, error);
}
