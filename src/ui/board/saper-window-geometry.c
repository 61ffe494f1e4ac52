#include "ui/board/saper-window-geometry.h"

#include "ui/base/saper-settings.h"
#include "ui/game/saper-window-private.h"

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

static void
resize_within_screen (GtkWindow *self, int width, int height)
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
  resize_within_screen (window, width, height);
}

void
saper_window_fit (SaperWindow *self)
{
  saper_fit_window_to_board (GTK_WINDOW (self), self->view);
}

/* A size is kept only for the board that the player chose, and not for one from an option. */
static gboolean
shows_chosen_board (SaperWindow *self)
{
  SaperRules chosen = saper_settings_get_rules ();

  return chosen.width == self->shown_rules.width && chosen.height == self->shown_rules.height;
}

static gboolean
remember_size (SaperWindow *self)
{
  GtkWindow *window = GTK_WINDOW (self);
  int width, height;

  if (!shows_chosen_board (self))
    return GDK_EVENT_PROPAGATE;

  gtk_window_get_size (window, &width, &height);
  g_settings_set_boolean (saper_settings_get (), "window-maximized",
                          gtk_window_is_maximized (window));
  if (!gtk_window_is_maximized (window))
    g_settings_set (saper_settings_get (), "window-size", "(ii)", width, height);

  return GDK_EVENT_PROPAGATE;
}

void
saper_window_restore_size (SaperWindow *self)
{
  int width, height;

  g_signal_connect (self, "delete-event", G_CALLBACK (remember_size), NULL);
  if (!shows_chosen_board (self))
    return;

  g_settings_get (saper_settings_get (), "window-size", "(ii)", &width, &height);
  if (width > 0 && height > 0)
    resize_within_screen (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (saper_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
}
