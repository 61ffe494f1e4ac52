#include "solver/saper-step-places.h"

#include <glib/gi18n.h>

#include "solver/saper-proof.h"

#define MAX_PLACES 6 /* runs of cells that a sentence lists */

/* Returns (transfer full) the place of the longest run along a row, or else down a column, that
 * starts at the first of @cells, and takes the run out of them. */
static char *
take_run (GArray *cells, int width)
{
  const int *at = (const int *) cells->data;
  int first = at[0], row = first / width + 1, column = first % width + 1, n = 1;

  while (n < (int) cells->len && at[n] == first + n && column + n <= width)
    n++;
  g_array_remove_range (cells, 0, n);
  if (n > 1)
    return g_strdup_printf (_ ("row %d, columns %d to %d"), row, column, column + n - 1);

  for (guint i = 0; i < cells->len;)
    if (g_array_index (cells, int, i) == first + n * width)
      {
        g_array_remove_index (cells, i);
        n++;
      }
    else
      i++;
  if (n > 1)
    return g_strdup_printf (_ ("rows %d to %d, column %d"), row, row + n - 1, column);

  return g_strdup_printf (C_ ("place", "row %d, column %d"), row, column);
}

char *
saper_step_dup_places (const SaperStep *self, SaperLook look, SaperLook other, int width)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) places = NULL;

  for (int i = 0; i < self->n_groups; i++)
    {
      const SaperStepGroup *group = &self->groups[i];

      if (group->look == look || group->look == other)
        g_array_append_vals (cells, group->cells->data, group->cells->len);
    }
  saper_proof_sort (cells);

  for (int i = 0; cells->len > 0; i++)
    {
      g_autofree char *place = NULL;

      if (i < MAX_PLACES || cells->len <= 2)
        place = take_run (cells, width);
      else
        {
          place = g_strdup_printf (ngettext ("and %u more cell", "and %u more cells", cells->len),
                                   cells->len);
          g_array_set_size (cells, 0);
        }
      g_strv_builder_add (builder, place);
    }

  places = g_strv_builder_end (builder);
  return g_strjoinv ("; ", places);
}
