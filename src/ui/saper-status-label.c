#include "ui/saper-status-label.h"

#include <glib/gi18n.h>

#include "ui/saper-steady-text.h"

struct _SaperStatusLabel
{
  GtkButton parent_instance;

  SaperSteadyText *text;
};

G_DEFINE_FINAL_TYPE (SaperStatusLabel, saper_status_label, GTK_TYPE_BUTTON)

static const char *const endings[] = {
  [SAPER_STATE_WON] = N_ ("You won!\n\nClick here to start a new game."),
  [SAPER_STATE_LOST] = N_ ("GAME OVER\n\nClick here to start a new game."),
};

static void
saper_status_label_class_init (SaperStatusLabelClass *klass)
{
}

static void
saper_status_label_init (SaperStatusLabel *self)
{
  self->text = g_object_new (SAPER_TYPE_STEADY_TEXT, "visible", TRUE, NULL);
  saper_steady_text_reserve (self->text, _ (endings[SAPER_STATE_LOST]));

  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->text));
  gtk_button_set_relief (GTK_BUTTON (self), GTK_RELIEF_NONE);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "status");
}

static void
update (SaperBoard *board, SaperStatusLabel *self)
{
  SaperState state = saper_board_get_state (board);
  g_autofree char *text = NULL;

  if (state != SAPER_STATE_PLAYING)
    text = g_strdup (_ (endings[state]));
  else if (saper_board_is_untouched (board))
    text = g_strdup (_ ("Click the cells to reveal them"));
  else
    text = g_strdup_printf (_ ("Mines left: %d"), saper_board_get_mines_left (board));

  if (saper_steady_text_set (self->text, text))
    atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), text);
}

static void
on_cells_changed (SaperBoard *board, gpointer runs, int n_cells, SaperStatusLabel *self)
{
  update (board, self);
}

static void
on_flagged (SaperBoard *board, int x, int y, SaperStatusLabel *self)
{
  update (board, self);
}

static void
on_game_over (SaperBoard *board, gboolean won, SaperStatusLabel *self)
{
  update (board, self);
}

void
saper_status_label_set_board (SaperStatusLabel *self, SaperBoard *board)
{
  g_signal_connect_object (board, "revealed", G_CALLBACK (on_cells_changed), self, 0);
  g_signal_connect_object (board, "flagged", G_CALLBACK (on_flagged), self, 0);
  g_signal_connect_object (board, "game-over", G_CALLBACK (on_game_over), self, 0);
  g_signal_connect_object (board, "reset", G_CALLBACK (update), self, 0);
  update (board, self);
}
