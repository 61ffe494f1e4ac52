#include "config.h"

#include <gtk/gtk.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/gdkwayland.h>
#endif

#include "play/saper-program.h"
#include "ui/app/saper-application.h"

/* On Wayland, GTK 3 gives each window the program's name as its app id, by which the desktop finds
 * no entry. That name has to stay, as messages, WM_CLASS and screen readers use it too. */
static gboolean
set_app_id (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
#ifdef GDK_WINDOWING_WAYLAND
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_WINDOW (widget) && GDK_IS_WAYLAND_WINDOW (gtk_widget_get_window (widget)))
    gdk_wayland_window_set_application_id (gtk_widget_get_window (widget), SAPER_APP_ID);
#endif

  return TRUE;
}

static void
on_display_opened (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              set_app_id, NULL, NULL);
}

int
main (int argc, char **argv)
{
  saper_program_init ("saper");
  g_signal_connect (gdk_display_manager_get (), "display-opened", on_display_opened, NULL);

  return saper_application_run (argc, argv);
}
