#include <glib/gi18n.h>

#include "cli/saper-commands.h"
#include "cli/saper-questions.h"
#include "solver/saper-odds.h"

static void
set_members (JsonObject *object, const SaperPosition *position, const SaperOdds *odds)
{
  JsonArray *rows = json_array_sized_new (position->height);

  for (int y = 0; y < position->height; y++)
    {
      JsonArray *row = json_array_sized_new (position->width);

      for (int cell = y * position->width; cell < (y + 1) * position->width; cell++)
        if (saper_cell_is_open (position->cells[cell]))
          json_array_add_null_element (row);
        else
          json_array_add_double_element (row, odds->cells[cell]);
      json_array_add_array_element (rows, row);
    }

  json_object_set_boolean_member (object, "exact", odds->exact);
  json_object_set_array_member (object, "odds", rows);
}

/* Rounding never makes a cell look certain. */
static void
append_cell (GString *text, SaperCell cell, double chance)
{
  if (saper_cell_is_open (cell))
    g_string_append_printf (text, "%4c", cell == SAPER_CELL_EMPTY ? '.' : '0' + (int) cell);
  else if (chance == 0 || chance == 1)
    g_string_append (text, chance == 0 ? "   S" : "   *");
  else if (chance < 0.01 || chance > 0.99)
    g_string_append (text, chance < 0.01 ? " <1%" : " >99");
  else
    g_string_append_printf (text, "%3.0f%%", 100 * chance);
}

static void
append_table (GString *text, const SaperPosition *position, const SaperOdds *odds)
{
  int margin = g_snprintf (NULL, 0, "%d", position->height);

  g_string_append_printf (text, "%*s ", margin, "");
  for (int x = 0; x < position->width; x++)
    g_string_append_printf (text, " %3d", x + 1);

  for (int y = 0; y < position->height; y++)
    {
      g_string_append_printf (text, "\n%*d|", margin, y + 1);
      for (int cell = y * position->width; cell < (y + 1) * position->width; cell++)
        append_cell (text, position->cells[cell], odds->cells[cell]);
    }

  /* Translators: leave S and * as they are. */
  g_string_append_printf (text, "\n%s\n",
                          _ ("S is safe, * is a mine, and a percentage is the chance of a mine."));
  if (!odds->exact)
    g_string_append_printf (text, "%s\n",
                            _ ("This position is too hard to count exactly. The safe cells and "
                               "mines shown are proven; the percentages are estimates."));
}

static gboolean
answer (const SaperPosition *position, gboolean trust_flags, JsonObject *object, GString *text,
        GError **error)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, trust_flags, NULL, error);

  if (odds == NULL)
    return FALSE;

  if (object != NULL)
    set_members (object, position, odds);
  else
    append_table (text, position, odds);
  return TRUE;
}

int
saper_command_odds (GOptionContext *context, char **arguments, GError **error)
{
  return saper_questions_run (context, arguments, answer, error);
}
