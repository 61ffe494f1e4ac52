#include "ui/board/saper-status-label.h"

#include <glib/gi18n.h>

#include "ui/base/saper-steady-text.h"

#define CLEARANCE 8 /* pixels, besides the window's spacing */

struct _SaperStatusLabel
{
  GtkButton parent_instance;

  SaperSteadyText *text;
  char *sample; /* what the box is sized for */
};

G_DEFINE_FINAL_TYPE (SaperStatusLabel, saper_status_label, GTK_TYPE_BUTTON)

static const char *const endings[] = {
  [SAPER_STATE_WON] = N_ ("You won!\n\nClick here to start a new game."),
  [SAPER_STATE_LOST] = N_ ("GAME OVER\n\nClick here to start a new game."),
};

static GtkRequisition
measure (SaperStatusLabel *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self->text), text);
  GtkRequisition size;

  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  return size;
}

/* The box hugs its text, and margins that take no clicks fill the room of the largest text. So the
 * board never moves, and a click that misses the top row ends no game. */
static void
fit_box (SaperStatusLabel *self)
{
  GtkRequisition most = measure (self, _ (endings[SAPER_STATE_LOST]));
  GtkRequisition size = measure (self, self->sample);
  int across = MAX (most.width - size.width, 0);
  int down = MAX (most.height - size.height, 0);

  saper_steady_text_reserve (self->text, self->sample);
  g_object_set (self, "margin-start", across / 2, "margin-end", across - across / 2, "margin-top",
                down / 2, "margin-bottom", down - down / 2 + CLEARANCE, NULL);
}

static void
saper_status_label_realize (GtkWidget *widget)
{
  g_autoptr (GdkCursor) hand =
      gdk_cursor_new_from_name (gtk_widget_get_display (widget), "pointer");

  GTK_WIDGET_CLASS (saper_status_label_parent_class)->realize (widget);
  gdk_window_set_cursor (gtk_button_get_event_window (GTK_BUTTON (widget)), hand);
}

static void
saper_status_label_finalize (GObject *object)
{
  g_free (SAPER_STATUS_LABEL (object)->sample);

  G_OBJECT_CLASS (saper_status_label_parent_class)->finalize (object);
}

static void
saper_status_label_class_init (SaperStatusLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_status_label_finalize;
  GTK_WIDGET_CLASS (klass)->realize = saper_status_label_realize;
}

static void
saper_status_label_init (SaperStatusLabel *self)
{
  self->text = g_object_new (SAPER_TYPE_STEADY_TEXT, "visible", TRUE, NULL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->text));

  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "status");
  g_signal_connect_swapped (self->text, "style-updated", G_CALLBACK (fit_box), self);
}

static char *
describe (SaperBoard *board, int mines_left)
{
  SaperState state = saper_board_get_state (board);

  if (state != SAPER_STATE_PLAYING)
    return g_strdup (_ (endings[state]));
  /* A game that begins from a position is under way, and its count may be needed. */
  if (saper_board_is_untouched (board) && saper_board_get_n_open (board) == 0)
    return g_strdup (_ ("Click the cells to reveal them"));
  return g_strdup_printf (_ ("Mines left: %d"), mines_left);
}

static void
update (SaperBoard *board, SaperStatusLabel *self)
{
  const SaperPosition *position = saper_board_get_position (board);
  g_autofree char *text = describe (board, saper_board_get_mines_left (board));
  /* No count is wider than this one, so a flag lays nothing out. */
  g_autofree char *sample = describe (board, -position->width * position->height);

  if (saper_steady_text_set (self->text, text))
    atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), text);

  if (g_strcmp0 (sample, self->sample) != 0)
    {
      g_free (self->sample);
      self->sample = g_steal_pointer (&sample);
      fit_box (self);
    }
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
