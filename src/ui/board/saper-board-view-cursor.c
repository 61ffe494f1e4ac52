/* The focus belongs to a cell, and follows it from button to button as the view scrolls. */

#include "ui/board/saper-board-view-private.h"

gboolean
saper_board_view_has_focus_inside (SaperBoardView *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self))
         || gtk_container_get_focus_child (GTK_CONTAINER (self)) != NULL;
}

GtkWidget *
saper_board_view_get_cursor_button (SaperBoardView *self)
{
  return saper_cell_grid_get_button (self->grid, self->cursor % self->width,
                                     self->cursor / self->width);
}

/* While the cursor's cell is out of view, the view holds the focus for it. */
void
saper_board_view_grab_focus (GtkWidget *widget)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);
  GtkWidget *button = saper_board_view_get_cursor_button (self);

  if (button == NULL)
    saper_board_view_hold_focus (self);
  else if (!gtk_widget_is_focus (button))
    gtk_widget_grab_focus (button);
  else
    g_signal_emit_by_name (self, "cursor-moved");
}

static gboolean
saper_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);

  if (saper_board_view_has_focus_inside (self))
    return FALSE;

  saper_board_view_set_cursor (self, self->cursor, TRUE);
  return TRUE;
}

/* A screen reader can focus any button by itself. */
static void
on_grid_focus (SaperBoardView *self, GtkWidget *button)
{
  if (button != NULL && gtk_widget_get_realized (button))
    self->cursor =
        MIN (saper_cell_grid_get_cell (self->grid, button), self->width * self->height - 1);
  g_signal_emit_by_name (self, "cursor-moved");
  if (self->cursor_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
saper_board_view_draw_cursor (SaperBoardView *self, cairo_t *cr)
{
  /* A dark and a light line, so that the ring shows on any tile. */
  if (self->cursor_shown && saper_board_view_has_focus_inside (self))
    {
      GdkRectangle area = saper_board_view_get_cell_area (self, self->cursor);
      int line = MAX (self->cell_size / 15, 1);

      cairo_set_line_width (cr, line);
      for (int ring = 0; ring < 2; ring++)
        {
          double inset = (ring + 0.5) * line;

          cairo_set_source_rgb (cr, ring, ring, ring);
          cairo_rectangle (cr, area.x + inset, area.y + inset, area.width - 2 * inset,
                           area.height - 2 * inset);
          cairo_stroke (cr);
        }
    }
}

void
saper_board_view_class_init_cursor (GtkWidgetClass *widget_class)
{
  widget_class->focus = saper_board_view_focus;
  widget_class->grab_focus = saper_board_view_grab_focus;
}

void
saper_board_view_init_cursor (SaperBoardView *self)
{
  g_signal_connect_swapped (self->grid, "set-focus-child", G_CALLBACK (on_grid_focus), self);
}
