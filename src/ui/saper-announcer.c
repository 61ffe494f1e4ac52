#include "ui/saper-announcer.h"

#include <glib/gi18n.h>

#include "ui/saper-cell-button.h"

void
saper_announce (GtkWidget *widget, const char *text)
{
  AtkObject *window = gtk_widget_get_accessible (gtk_widget_get_toplevel (widget));

  /* ATK has the signal since 2.46. */
  if (g_signal_lookup ("announcement", ATK_TYPE_OBJECT) != 0)
    g_signal_emit_by_name (window, "announcement", text);
}

void
saper_announce_board (GtkWidget *widget, const SaperRules *rules)
{
  g_autofree char *rows =
      g_strdup_printf (ngettext ("%d row", "%d rows", rules->height), rules->height);
  g_autofree char *columns =
      g_strdup_printf (ngettext ("%d column", "%d columns", rules->width), rules->width);
  g_autofree char *mines =
      g_strdup_printf (ngettext ("%d mine", "%d mines", rules->n_mines), rules->n_mines);
  g_autofree char *text = g_strjoin (", ", rows, columns, mines, NULL);

  saper_announce (widget, text);
}

static void
on_revealed (SaperBoard *board, GArray *runs, int n_cells, GtkWidget *view)
{
  g_autofree char *text = NULL;

  if (saper_board_get_state (board) == SAPER_STATE_LOST)
    return;

  text = g_strdup_printf (ngettext ("opened %d cell", "opened %d cells", n_cells), n_cells);
  saper_announce (view, text);
}

static void
on_flagged (SaperBoard *board, int x, int y, GtkWidget *view)
{
  /* Translators: spoken after a mark; %s is "flag", "question mark" or "hidden". */
  g_autofree char *text = g_strdup_printf (_ ("%s, mines left: %d"),
                                           saper_cell_describe (saper_board_get_cell (board, x, y)),
                                           saper_board_get_mines_left (board));

  saper_announce (view, text);
}

static void
on_game_over (SaperBoard *board, gboolean won, GtkWidget *view)
{
  saper_announce (view, won ? _ ("you won") : _ ("you opened a mine, game over"));
}

void
saper_announce_moves (SaperBoardView *view)
{
  SaperBoard *board = saper_board_view_get_board (view);

  g_signal_connect_object (board, "revealed", G_CALLBACK (on_revealed), view, 0);
  g_signal_connect_object (board, "flagged", G_CALLBACK (on_flagged), view, 0);
  g_signal_connect_object (board, "game-over", G_CALLBACK (on_game_over), view, 0);
}

void
saper_announce_neighbours (GtkWidget *widget, const SaperPosition *position, int cell)
{
  const char *const sides[3][3] = { { _ ("above left"), _ ("above"), _ ("above right") },
                                    { _ ("left"), NULL, _ ("right") },
                                    { _ ("below left"), _ ("below"), _ ("below right") } };
  g_autoptr (GString) text = g_string_new (NULL);
  int width = position->width;
  int around[8];
  int n = saper_list_neighbours (width, position->height, cell, around);

  for (int i = 0; i < n; i++)
    g_string_append_printf (
        text, "%s%s: %s", i > 0 ? "; " : "",
        sides[1 + around[i] / width - cell / width][1 + around[i] % width - cell % width],
        saper_cell_describe (position->cells[around[i]]));

  saper_announce (widget, text->str);
}
