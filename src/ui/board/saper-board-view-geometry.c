/* The grid lies in a window of its own inside the view's. Scrolling moves that window by less than
 * a cell and binds the buttons to other cells, so it never lays anything out. */

#include "ui/board/saper-board-view-private.h"

#include <math.h>

/* Returns how much larger than at 96 dpi the desktop wants things. A resolution that has room for
 * the window's own scale, as with Xft.dpi at 192 and GDK_SCALE=2, is taken to include it. */
static double
read_text_scale (GtkWidget *widget)
{
  double scale = gdk_screen_get_resolution (gtk_widget_get_screen (widget)) / 96;
  int window_scale = gtk_widget_get_scale_factor (widget);

  if (scale >= window_scale)
    scale /= window_scale;
  return scale > 0 ? CLAMP (scale, 0.5, 8) : 1;
}

void
saper_board_view_place_grid (SaperBoardView *self)
{
  GdkRectangle range = saper_cell_grid_get_range (self->grid);
  int size = self->cell_size;

  if (range.width > self->width || range.height > self->height)
    return;

  range.x = saper_axis_place (&self->across, self->width, size, range.width);
  range.y = saper_axis_place (&self->down, self->height, size, range.height);
  saper_cell_grid_set_range (self->grid, &range);

  if (self->grid_window != NULL)
    gdk_window_move_resize (self->grid_window, self->across.origin + range.x * size,
                            self->down.origin + range.y * size, MAX (range.width * size, 1),
                            MAX (range.height * size, 1));

  gtk_widget_queue_draw (GTK_WIDGET (self));
  saper_board_view_update_tiles (self);
  if (saper_board_view_has_focus_inside (self))
    saper_board_view_grab_focus (GTK_WIDGET (self));
}

/* Cells fill the view, so they can only follow if the window does. */
static void
follow_text_scale (SaperBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *window = gtk_widget_get_toplevel (widget);
  double scale = read_text_scale (widget);
  double ratio = scale / self->text_scale;

  if (G_APPROX_VALUE (ratio, 1, 1e-6))
    return;

  self->text_scale = scale;
  saper_board_view_set_zoom (self, (int) round (self->zoom * ratio));
  if (gtk_widget_get_mapped (widget))
    {
      GdkRectangle screen;
      int width, height;

      gdk_monitor_get_workarea (gdk_display_get_monitor_at_window (gtk_widget_get_display (window),
                                                                   gtk_widget_get_window (window)),
                                &screen);
      gtk_window_get_size (GTK_WINDOW (window), &width, &height);
      width += (int) round (gtk_widget_get_allocated_width (widget) * (ratio - 1));
      height = (int) round (height * ratio);
      gtk_window_resize (GTK_WINDOW (window), CLAMP (width, 1, screen.width),
                         CLAMP (height, 1, screen.height * 9 / 10));
    }
}

static int
choose_cell_size (SaperBoardView *self, const GtkAllocation *room)
{
  int fit = MIN (room->width / self->width, room->height / self->height);

  if (self->zoom > 0)
    return MAX (fit, self->zoom);
  if (fit >= saper_board_view_scale (self, SAPER_MIN_CELL_SIZE))
    return fit;
  return saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE);
}

static void
saper_board_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation)
{
  SaperBoardView *self = SAPER_BOARD_VIEW (widget);
  int old_size = self->cell_size;
  int size = choose_cell_size (self, allocation);
  GdkRectangle range = { 0, 0, MIN (self->width, (allocation->width - 1) / size + 2),
                         MIN (self->height, (allocation->height - 1) / size + 2) };
  GtkAllocation area = { 0, 0, range.width * size, range.height * size };
  GtkRequisition unused;

  gtk_widget_set_allocation (widget, allocation);
  if (gtk_widget_get_realized (widget))
    gdk_window_move_resize (gtk_widget_get_window (widget), allocation->x, allocation->y,
                            allocation->width, allocation->height);

  self->cell_size = size;
  saper_axis_configure (&self->across, self->width, size, old_size, allocation->width);
  saper_axis_configure (&self->down, self->height, size, old_size, allocation->height);

  /* The focused button may be about to go, or to stand for another cell. */
  if (saper_board_view_has_focus_inside (self)
      && saper_cell_grid_would_reshape (self->grid, &range))
    saper_board_view_hold_focus (self);

  saper_cell_grid_set_range (self->grid, &range);
  gtk_widget_get_preferred_size (GTK_WIDGET (self->grid), &unused, NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->grid), &area);
  saper_board_view_place_grid (self);
}

static void
measure (SaperBoardView *self, int n_cells, int *minimum, int *natural)
{
  *minimum = saper_board_view_scale (self, SAPER_MIN_CELL_SIZE);
  *natural =
      n_cells
      * (self->zoom > 0 ? self->zoom : saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE));
}

static void
saper_board_view_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  measure (SAPER_BOARD_VIEW (widget), SAPER_BOARD_VIEW (widget)->width, minimum, natural);
}

static void
saper_board_view_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  measure (SAPER_BOARD_VIEW (widget), SAPER_BOARD_VIEW (widget)->height, minimum, natural);
}

static GtkSizeRequestMode
saper_board_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

void
saper_board_view_class_init_geometry (GtkWidgetClass *widget_class)
{
  widget_class->get_request_mode = saper_board_view_get_request_mode;
  widget_class->get_preferred_width = saper_board_view_get_preferred_width;
  widget_class->get_preferred_height = saper_board_view_get_preferred_height;
  widget_class->size_allocate = saper_board_view_size_allocate;
}

void
saper_board_view_init_geometry (SaperBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->text_scale = read_text_scale (widget);
  self->cell_size = saper_board_view_scale (self, SAPER_DEFAULT_CELL_SIZE);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (follow_text_scale), NULL);
  g_signal_connect_object (gtk_widget_get_screen (widget), "notify::resolution",
                           G_CALLBACK (follow_text_scale), self, G_CONNECT_SWAPPED);
}
