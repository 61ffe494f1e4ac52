#include "ui/board/saper-window-geometry.h"

static GdkRectangle
get_work_area (GtkWindow *self)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self));
  GdkWindow *window = gtk_widget_get_window (GTK_WIDGET (self));
  GdkMonitor *monitor = window != NULL ? gdk_display_get_monitor_at_window (display, window)
                                       : gdk_display_get_primary_monitor (display);
  GdkRectangle area = { 0, 0, 1366, 768 };

  if (monitor == NULL)
    monitor = gdk_display_get_monitor (display, 0);
  if (monitor != NULL)
    gdk_monitor_get_workarea (monitor, &area);

  return area;
}

void
saper_resize_within_screen (GtkWindow *self, int width, int height)
{
  GdkRectangle screen = get_work_area (self);
  int header_height;

  gtk_widget_get_preferred_height (gtk_window_get_titlebar (self), &header_height, NULL);
  gtk_window_resize (self, MIN (width, screen.width * 49 / 50),
                     MIN (height, screen.height * 49 / 50 - header_height));
}

/* The board alone decides the width; the panel's text wraps to it. */
void
saper_fit_content_with_room (GtkWidget *content, int room, SaperBoardView *view)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_toplevel (content));
  int width, least_width, height;

  gtk_widget_get_preferred_width (GTK_WIDGET (view), NULL, &width);
  gtk_widget_get_preferred_width (gtk_window_get_titlebar (window), &least_width, NULL);
  width = MAX (width + gtk_widget_get_margin_start (content) + gtk_widget_get_margin_end (content),
               least_width);
  gtk_widget_get_preferred_width (content, &least_width, NULL);
  width = MAX (width, least_width);
  gtk_widget_get_preferred_height_for_width (content, width, NULL, &height);
  saper_resize_within_screen (window, width + room, height);
}

void
saper_fit_content_to_board (GtkWidget *content, GtkWidget *side, SaperBoardView *view)
{
  saper_fit_content_with_room (content, saper_measure_side (side), view);
}

void
saper_fit_window_to_board (GtkWindow *window, SaperBoardView *view)
{
  saper_fit_content_to_board (gtk_bin_get_child (GTK_BIN (window)), NULL, view);
}

int
saper_measure_side (GtkWidget *side)
{
  int width = 0;

  if (side != NULL)
    gtk_widget_get_preferred_width (side, NULL, &width);
  return width;
}

void
saper_set_beside_content (GtkWidget *content, GtkWidget **slot, GtkWidget *side, GtkWidget *heir)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_toplevel (content));
  GtkContainer *row = GTK_CONTAINER (gtk_widget_get_parent (content));
  int width, height;

  gtk_window_get_size (window, &width, &height);
  width -= saper_measure_side (*slot);
  if (*slot != NULL && gtk_container_get_focus_child (row) == *slot)
    gtk_widget_grab_focus (heir);
  g_clear_pointer (slot, gtk_widget_destroy);

  *slot = side;
  if (side != NULL)
    gtk_container_add (row, side);
  if (gtk_widget_get_visible (GTK_WIDGET (window)) && !gtk_window_is_maximized (window))
    gtk_window_resize (
        window, CLAMP (width + saper_measure_side (side), 1, get_work_area (window).width), height);
}
