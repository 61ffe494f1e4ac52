#include <glib/gi18n.h>

#include "cli/saper-commands.h"
#include "cli/saper-inputs.h"
#include "clicks/saper-clicks.h"

static char *
format_move (const SaperClicks *clicks, guint index, int width)
{
  const SaperMove *move = &g_array_index (clicks->moves, SaperMove, index);

  return g_strdup_printf ("%s %d %d", saper_move_names[move->kind], move->cell % width,
                          move->cell / width);
}

static gboolean
report (SaperFile *content, const char *path, gconstpointer data, JsonObject *object, GString *text,
        GError **error)
{
  const SaperLayout *layout;
  g_autoptr (SaperClicks) clicks = NULL;
  JsonArray *moves = NULL;
  int bbbv;

  if (!saper_file_check_layout (content, error))
    return FALSE;

  layout = content->record->layout;
  clicks = saper_clicks_find (layout, NULL, NULL);

  /* Both figures are of the whole layout, also for a game played on from a position. */
  g_clear_pointer (&content->record->given, saper_position_free);
  bbbv = saper_metrics_measure (content->record).bbbv;

  if (object != NULL)
    {
      moves = json_array_sized_new (clicks->moves->len);
      json_object_set_int_member (object, "fewest", clicks->fewest);
      json_object_set_boolean_member (object, "exact", clicks->exact);
      json_object_set_int_member (object, "3bv", bbbv);
      json_object_set_array_member (object, "moves", moves);
    }
  else
    saper_append_line (text,
                       clicks->exact
                           ? _ ("Fewest clicks: %d (3BV: %d)")
                           : _ ("Fewest clicks found: %d (3BV: %d). The board is too hard to "
                                "search whole, so fewer may do."),
                       clicks->fewest, bbbv);

  for (guint i = 0; i < clicks->moves->len; i++)
    {
      g_autofree char *line = format_move (clicks, i, layout->width);

      if (moves != NULL)
        json_array_add_string_element (moves, line);
      else
        saper_append_line (text, "%s", line);
    }
  return TRUE;
}

int
saper_command_clicks (GOptionContext *context, char **arguments, GError **error)
{
  return saper_inputs_run (context, arguments, NULL, report, NULL, error);
}
