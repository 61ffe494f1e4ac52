#include "config.h"

#include "ui/saper-application.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/saper-error.h"
#include "play/saper-options.h"
#include "play/saper-program.h"
#include "ui/saper-resources.h"
#include "ui/saper-window.h"

static void
on_startup (GtkApplication *application)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, SAPER_RESOURCE ("style.css"));
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_window_set_default_icon_name (SAPER_APP_ID);
}

static void
on_activate (GtkApplication *application, SaperRecord **record)
{
  if (*record != NULL)
    gtk_window_present (GTK_WINDOW (saper_window_new (application, g_steal_pointer (record))));
}

int
saper_application_run (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (SaperOptions) options = saper_options_new (context);
  g_autoptr (GtkApplication) application = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  SaperRules rules = saper_rules_default ();
  gboolean version = FALSE;
  const GOptionEntry entries[] = { { "version", 0, 0, G_OPTION_ARG_NONE, &version,
                                     N_ ("Print the version"), NULL },
                                   G_OPTION_ENTRY_NULL };

  g_option_context_set_summary (context, _ ("Clear the board without opening a mine"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return saper_program_report (error);

  if (version)
    {
      g_print ("saper %s\n", SAPER_VERSION);
      return EXIT_SUCCESS;
    }

  if (argc > 1)
    {
      g_autofree char *excerpt = saper_error_dup_excerpt (argv[1]);

      g_set_error (&error, SAPER_ERROR, SAPER_ERROR_OPTION, _ ("unexpected argument “%s”"),
                   excerpt);
      return saper_program_report (error);
    }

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

  application = gtk_application_new (SAPER_APP_ID, G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), &record);

  return g_application_run (G_APPLICATION (application), 0, NULL);
}
