#include "config.h"

#include "ui/app/saper-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/saper-error.h"
#include "formats/saper-board-file.h"
#include "play/saper-options.h"
#include "play/saper-program.h"
#include "ui/base/saper-color-scheme.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"
#include "ui/game/saper-window.h"

typedef struct
{
  SaperRecord *record; /* NULL for a plain launch */
  GFile *file;
  GCancellable *closing;
  gboolean done;
} Launch;

/* Unlike gtk_window_close(), this gets past the grab of a menu or a dialog. */
static void
close_window (GtkWidget *window)
{
  g_autoptr (GdkEvent) event = gdk_event_new (GDK_DELETE);

  g_set_object (&event->any.window, gtk_widget_get_window (window));
  if (event->any.window != NULL)
    gtk_widget_event (window, event);
  gtk_widget_destroy (window);
}

static gboolean
close_windows (gpointer application)
{
  GtkWidget *grab = gtk_grab_get_current ();

  /* A file chooser asks its questions in a main loop of their own, which has to end first. */
  if (g_main_depth () > 1 && GTK_IS_DIALOG (grab))
    {
      gtk_dialog_response (GTK_DIALOG (grab), GTK_RESPONSE_DELETE_EVENT);
      return G_SOURCE_CONTINUE;
    }

  while (gtk_application_get_windows (application) != NULL)
    close_window (gtk_application_get_windows (application)->data);
  return G_SOURCE_REMOVE;
}

/* A logout closes the windows as the player would, so that all is saved. */
static gboolean
on_signal (gpointer closing)
{
  g_cancellable_cancel (closing);
  g_timeout_add (10, close_windows, g_application_get_default ());
  return G_SOURCE_CONTINUE;
}

static void
on_startup (GtkApplication *application, GCancellable *closing)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, SAPER_RESOURCE ("style.css"));
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_set_default_icon_name (SAPER_APP_ID);
  saper_color_scheme_follow (G_APPLICATION (application));
  gtk_application_set_accels_for_action (application, "win.close",
                                         (const char *[]){ "<Primary>q", "<Primary>w", NULL });

  g_unix_signal_add (SIGHUP, on_signal, closing);
  g_unix_signal_add (SIGINT, on_signal, closing);
  g_unix_signal_add (SIGTERM, on_signal, closing);
}

static void
on_activate (GtkApplication *application, Launch *launch)
{
  if (launch->done)
    return;

  launch->done = TRUE;
  if (launch->file != NULL)
    saper_window_launch (application, launch->record, launch->file, launch->closing);
  else
    gtk_window_present (GTK_WINDOW (saper_window_new (application, launch->record)));
}

int
saper_application_run (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE]"));
  g_autoptr (SaperOptions) options = saper_options_new (context, saper_board_file_load);
  g_autoptr (GtkApplication) application = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GCancellable) closing = g_cancellable_new ();
  g_auto (GStrv) files = NULL;
  SaperRules rules = saper_rules_default ();
  Launch launch = { .closing = closing };
  gboolean version = FALSE;
  const GOptionEntry entries[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Print the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_set_summary (context, _ ("Clear the board without opening a mine"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return saper_program_report (error);

  if (version)
    {
      g_print ("saper %s\n", SAPER_VERSION);
      return EXIT_SUCCESS;
    }

  if (files != NULL && (files[1] != NULL || saper_options_any_given (options)))
    {
      g_set_error_literal (&error, SAPER_ERROR, SAPER_ERROR_OPTION,
                           _ ("give one file, or options that choose a board"));
      return saper_program_report (error);
    }

  /* The same options give the same board to everyone, so no preference that deals may count. */
  rules.question_marks = saper_settings_get_rules ().question_marks;
  record = saper_options_dup_record (options, &rules, &error);
  if (record == NULL)
    return saper_program_report (error);

  g_set_application_name ("Saper");

  if (!gtk_init_check (NULL, NULL))
    {
      g_printerr ("saper: %s\n",
                  _ ("cannot open the display; “saper-cli play” plays in the terminal"));
      return EXIT_FAILURE;
    }

  if (files != NULL)
    file = g_file_new_for_commandline_arg (files[0]);
  launch.file = file;
  if (files != NULL || saper_options_any_given (options))
    launch.record = g_steal_pointer (&record);

  application = gtk_application_new (SAPER_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), closing);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &launch);

  return g_application_run (G_APPLICATION (application), 0, NULL);
}
