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
saper_fit_window_to_board (GtkWindow *window, SaperBoardView *view)
{
  GtkWidget *content = gtk_bin_get_child (GTK_BIN (window));
  int width, least_width, height;

  gtk_widget_get_preferred_width (GTK_WIDGET (view), NULL, &width);
  gtk_widget_get_preferred_width (gtk_window_get_titlebar (window), &least_width, NULL);
  width = MAX (width + gtk_widget_get_margin_start (content) + gtk_widget_get_margin_end (content),
               least_width);
  gtk_widget_get_preferred_width (content, &least_width, NULL);
  width = MAX (width, least_width);
  gtk_widget_get_preferred_height_for_width (content, width, NULL, &height);
  saper_resize_within_screen (window, width, height);
}
