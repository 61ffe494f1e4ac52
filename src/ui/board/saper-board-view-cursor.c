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

/* A dark and a light line, so that the ring shows on any tile. */
void
saper_board_view_draw_ring (SaperBoardView *self, cairo_t *cr)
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

void
saper_board_view_draw_cursor (SaperBoardView *self, cairo_t *cr)
{
  if (self->cursor_shown && saper_board_view_has_focus_inside (self))
    saper_board_view_draw_ring (self, cr);
}

int
saper_board_view_get_cursor (SaperBoardView *self)
{
  return self->cursor;
}

void
saper_board_view_set_cursor (SaperBoardView *self, int cell, gboolean show)
{
  if (show || self->cursor_shown)
    gtk_widget_queue_draw (GTK_WIDGET (self));

  self->cursor = cell;
  self->cursor_shown = show || self->cursor_kept;
  if (show)
    saper_board_view_scroll_to (self, cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
saper_board_view_keep_cursor_shown (SaperBoardView *self)
{
  self->cursor_kept = self->cursor_shown = TRUE;
}

static void
update_description (SaperBoardView *self)
{
  g_autofree char *text = self->remark != NULL
                              ? g_strjoin (", ", self->remark, self->description, NULL)
                              : g_strdup (self->description);
  GtkWidget *button = text != NULL ? saper_board_view_get_cursor_button (self) : NULL;
  AtkObject *accessible = button != NULL ? gtk_widget_get_accessible (button) : NULL;

  if (self->described != NULL && self->described != accessible)
    atk_object_set_description (self->described, "");
  if (accessible != NULL && g_strcmp0 (atk_object_get_description (accessible), text) != 0)
    atk_object_set_description (accessible, text);
  g_set_weak_pointer (&self->described, accessible);
}

void
saper_board_view_describe_cursor (SaperBoardView *self, const char *text)
{
  g_free (self->description);
  self->description = g_strdup (text);
  update_description (self);
}

void
saper_board_view_remark_on_cursor (SaperBoardView *self, const char *text)
{
  g_free (self->remark);
  self->remark = g_strdup (text);
  update_description (self);
}

int
saper_board_view_follow_key (SaperBoardView *self, guint key)
{
  int page = MAX (gtk_widget_get_allocated_height (GTK_WIDGET (self)) / self->cell_size - 1, 1);
  int x = self->cursor % self->width;
  int y = self->cursor / self->width;

  switch (key)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      x--;
      break;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      x++;
      break;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      y--;
      break;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      y++;
      break;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      x = 0;
      break;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      x = self->width;
      break;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      y -= page;
      break;
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      y += page;
      break;
    default:
      return SAPER_NO_CELL;
    }

  return CLAMP (y, 0, self->height - 1) * self->width + CLAMP (x, 0, self->width - 1);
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
