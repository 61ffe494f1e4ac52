#include "ui/app/saper-errand.h"

#define ERRAND_KEY "saper-errand"

static void
show_busy (GtkWindow *window, gboolean busy)
{
  GdkWindow *surface = gtk_widget_get_window (GTK_WIDGET (window));
  g_autoptr (GdkCursor) cursor = NULL;

  if (surface == NULL)
    return;

  if (busy)
    cursor = gdk_cursor_new_from_name (gdk_window_get_display (surface), "progress");
  gdk_window_set_cursor (surface, cursor);
}

static gboolean
on_key (GCancellable *errand, GdkEventKey *event)
{
  if (event->keyval == GDK_KEY_Escape)
    g_cancellable_cancel (errand);
  return GDK_EVENT_PROPAGATE;
}

GCancellable *
saper_errand_begin (GtkWindow *window)
{
  GCancellable *errand = g_cancellable_new ();

  g_cancellable_cancel (g_object_get_data (G_OBJECT (window), ERRAND_KEY));
  g_object_set_data_full (G_OBJECT (window), ERRAND_KEY, errand, g_object_unref);
  g_signal_connect_object (window, "destroy", G_CALLBACK (g_cancellable_cancel), errand,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "key-press-event", G_CALLBACK (on_key), errand,
                           G_CONNECT_SWAPPED);
  show_busy (window, TRUE);
  return errand;
}

void
saper_errand_end (GtkWindow *window, GAsyncResult *result)
{
  if (g_task_get_cancellable (G_TASK (result)) != g_object_get_data (G_OBJECT (window), ERRAND_KEY))
    return;

  g_object_set_data (G_OBJECT (window), ERRAND_KEY, NULL);
  show_busy (window, FALSE);
}
