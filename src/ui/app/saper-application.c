#include "config.h"

#include "ui/app/saper-application.h"

#include <glib-unix.h>
#ifdef GDK_WINDOWING_WAYLAND
#include <gdk/gdkwayland.h>
#endif

#include "store/saper-history-upgrade.h"
#include "ui/app/saper-application-open.h"
#include "ui/app/saper-application-save.h"
#include "ui/app/saper-application-windows.h"
#include "ui/base/saper-color-scheme.h"
#include "ui/base/saper-icons.h"
#include "ui/base/saper-resources.h"
#include "ui/game/saper-window.h"

/* Well after the first frame, and before any game can end. */
#define UPGRADE_DELAY_MS 500

struct _SaperApplication
{
  GtkApplication parent_instance;

  /* What the first window is for. */
  SaperRecord *record;
  SaperSource *source;
  gboolean launched;

  GCancellable *closing;
};

G_DEFINE_FINAL_TYPE (SaperApplication, saper_application, GTK_TYPE_APPLICATION)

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

/* A logout closes the windows as the player would, so that all is saved. */
static gboolean
on_signal (gpointer self)
{
  g_cancellable_cancel (SAPER_APPLICATION (self)->closing);
  saper_application_close_windows (self);
  return G_SOURCE_CONTINUE;
}

static void
saper_application_startup (GApplication *application)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  G_APPLICATION_CLASS (saper_application_parent_class)->startup (application);

  gtk_css_provider_load_from_resource (style, SAPER_RESOURCE ("style.css"));
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  saper_icons_install ();
  saper_color_scheme_follow (application);
  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              set_app_id, NULL, NULL);

  saper_application_add_window_actions (GTK_APPLICATION (application));
  saper_application_add_paste (GTK_APPLICATION (application));
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "win.close",
                                         (const char *[]){ "<Primary>q", "<Primary>w", NULL });

  g_unix_signal_add (SIGHUP, on_signal, application);
  g_unix_signal_add (SIGINT, on_signal, application);
  g_unix_signal_add (SIGTERM, on_signal, application);
}

/* A failure shows when the history is next needed. */
static gboolean
upgrade_history (gpointer self)
{
  saper_history_upgrade_async (SAPER_APPLICATION (self)->closing, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
saper_application_activate (GApplication *application)
{
  SaperApplication *self = SAPER_APPLICATION (application);

  if (self->launched)
    return;

  self->launched = TRUE;
  g_timeout_add (UPGRADE_DELAY_MS, upgrade_history, self);
  if (self->source != NULL)
    saper_application_launch (GTK_APPLICATION (self), g_steal_pointer (&self->record),
                              g_steal_pointer (&self->source), self->closing);
  else
    gtk_window_present (
        GTK_WINDOW (saper_window_new (GTK_APPLICATION (self), g_steal_pointer (&self->record))));
}

static void
saper_application_shutdown (GApplication *application)
{
  g_cancellable_cancel (SAPER_APPLICATION (application)->closing);

  G_APPLICATION_CLASS (saper_application_parent_class)->shutdown (application);
}

static void
saper_application_window_added (GtkApplication *self, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (saper_application_parent_class)->window_added (self, window);

  saper_application_connect_window (self, window);
  saper_application_handle_opening (self, window);
  saper_application_handle_saving (self, window);
}

static void
saper_application_finalize (GObject *object)
{
  SaperApplication *self = SAPER_APPLICATION (object);

  g_clear_pointer (&self->record, saper_record_free);
  g_clear_pointer (&self->source, saper_source_free);
  g_clear_object (&self->closing);

  G_OBJECT_CLASS (saper_application_parent_class)->finalize (object);
}

static void
saper_application_class_init (SaperApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = saper_application_startup;
  G_APPLICATION_CLASS (klass)->activate = saper_application_activate;
  G_APPLICATION_CLASS (klass)->shutdown = saper_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_added = saper_application_window_added;
}

static void
saper_application_init (SaperApplication *self)
{
  self->closing = g_cancellable_new ();
}

SaperApplication *
saper_application_new (SaperRecord *record, SaperSource *source)
{
  SaperApplication *self = g_object_new (SAPER_TYPE_APPLICATION, "application-id", SAPER_APP_ID,
                                         "flags", G_APPLICATION_NON_UNIQUE, NULL);

  self->record = record;
  self->source = source;
  return self;
}
