#include <glib/gi18n.h>

#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "cli/saper-questions.h"
#include "solver/saper-odds.h"
#include "solver/saper-win-odds.h"

#define ODDS_WIDTH 4
#define WIN_WIDTH 8

static void
set_rows (JsonObject *object, const char *name, const SaperPosition *position, const double *values)
{
  JsonArray *rows = json_array_sized_new (position->height);

  for (int y = 0; y < position->height; y++)
    {
      JsonArray *row = json_array_sized_new (position->width);

      for (int cell = y * position->width; cell < (y + 1) * position->width; cell++)
        if (saper_cell_is_open (position->cells[cell]))
          json_array_add_null_element (row);
        else
          json_array_add_double_element (row, values[cell]);
      json_array_add_array_element (rows, row);
    }

  json_object_set_array_member (object, name, rows);
}

static void
append_columns (GString *text, const SaperPosition *position, int width)
{
  g_string_append_printf (text, "%*s ", g_snprintf (NULL, 0, "%d", position->height), "");
  for (int x = 0; x < position->width; x++)
    g_string_append_printf (text, " %*d", width - 1, x + 1);
}

/* Begins a row where @cell does. Returns whether @cell is open, and so has been written. */
static gboolean
append_known (GString *text, const SaperPosition *position, int cell, int width)
{
  SaperCell shown = position->cells[cell];

  if (cell % position->width == 0)
    g_string_append_printf (text, "\n%*d|", g_snprintf (NULL, 0, "%d", position->height),
                            cell / position->width + 1);
  if (saper_cell_is_open (shown))
    g_string_append_printf (text, "%*c", width,
                            shown == SAPER_CELL_EMPTY ? '.' : '0' + (int) shown);

  return saper_cell_is_open (shown);
}

/* Rounding never makes a cell look certain. */
static void
append_odds (GString *text, double chance)
{
  if (chance == 0 || chance == 1)
    g_string_append (text, chance == 0 ? "   S" : "   *");
  else if (chance < 0.01 || chance > 0.99)
    g_string_append (text, chance < 0.01 ? " <1%" : " >99");
  else
    g_string_append_printf (text, "%3.0f%%", 100 * chance);
}

static void
append_table (GString *text, const SaperPosition *position, const SaperOdds *odds)
{
  append_columns (text, position, ODDS_WIDTH);
  for (int cell = 0; cell < position->width * position->height; cell++)
    if (!append_known (text, position, cell, ODDS_WIDTH))
      append_odds (text, odds->cells[cell]);

  /* Translators: leave S and * as they are. */
  g_string_append_printf (text, "\n%s\n",
                          _ ("S is safe, * is a mine, and a percentage is the chance of a mine."));
  if (!odds->exact)
    g_string_append_printf (text, "%s\n",
                            _ ("This position is too hard to count exactly. The safe cells and "
                               "mines shown are proven; the percentages are estimates."));
}

static void
append_win (GString *text, double chance, gboolean best)
{
  g_autofree char *figure = chance == 0 ? g_strdup ("*")
                            : chance == 1
                                ? g_strdup ("100%")
                                : g_strdup_printf ("%.1f%%", CLAMP (100 * chance, 0.1, 99.9));
  g_autofree char *marked = g_strdup_printf (best ? "[%s]" : "%s", figure);

  g_string_append_printf (text, "%*s", WIN_WIDTH, marked);
}

static void
append_wins (GString *text, const SaperPosition *position, const SaperWinOdds *wins)
{
  g_string_append_c (text, '\n');
  if (wins == NULL)
    {
      saper_append_line (text, "%s",
                         _ ("The chance of winning is not known: this position has too many "
                            "possibilities to search to the end."));
      return;
    }

  saper_append_line (text, "%s",
                     _ ("The chance of winning after opening each cell, with best play:"));
  append_columns (text, position, WIN_WIDTH);
  for (int cell = 0; cell < position->width * position->height; cell++)
    if (!append_known (text, position, cell, WIN_WIDTH))
      append_win (text, wins->cells[cell], wins->cells[cell] == wins->best);

  /* Translators: leave the brackets and * as they are. */
  g_string_append_printf (text, "\n%s\n", _ ("The best moves are in [brackets], and * is a mine."));
}

static gboolean
answer (const SaperPosition *position, gboolean trust_flags, gboolean wants_win, JsonObject *object,
        GString *text, GError **error)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, trust_flags, NULL, error);
  g_autoptr (SaperWinOdds) wins = NULL;

  if (odds == NULL)
    return FALSE;

  if (wants_win && odds->exact)
    wins = saper_win_odds_new (position, trust_flags, SAPER_FIRST_CLICK_ANY,
                               &(SaperBudget){ SAPER_SOLVER_STEPS });

  if (object == NULL)
    {
      append_table (text, position, odds);
      if (wants_win)
        append_wins (text, position, wins);
      return TRUE;
    }

  json_object_set_boolean_member (object, "exact", odds->exact);
  set_rows (object, "odds", position, odds->cells);
  if (wins != NULL)
    set_rows (object, "win", position, wins->cells);
  else if (wants_win)
    json_object_set_null_member (object, "win");
  return TRUE;
}

int
saper_command_odds (GOptionContext *context, char **arguments, GError **error)
{
  static const GOptionEntry win = { "win",
                                    .description =
                                        N_ ("Add the chance of winning after opening each cell") };

  return saper_questions_run (context, arguments, &win, answer, error);
}
