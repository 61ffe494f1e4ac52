#include "config.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "core/saper-error.h"
#include "formats/saper-board-file.h"
#include "play/saper-options.h"
#include "play/saper-program.h"
#include "ui/app/saper-application.h"
#include "ui/base/saper-settings.h"

/* Checks the command line before it opens the display. */
static int
run (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ ("[FILE|CODE|LINK]"));
  g_autoptr (SaperOptions) options = saper_options_new (context, saper_board_file_load);
  g_autoptr (SaperApplication) application = NULL;
  g_autoptr (SaperRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  SaperSource *source = NULL;
  g_auto (GStrv) files = NULL;
  SaperRules rules = saper_rules_default ();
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

  /* Pango reads the fonts on a thread. Begun now, that ends while GTK reads its theme. */
  pango_cairo_font_map_get_default ();

  if (!gtk_init_check (NULL, NULL))
    {
      g_printerr ("saper: %s\n",
                  _ ("cannot open the display; “saper-cli play” plays in the terminal"));
      return EXIT_FAILURE;
    }

  /* A browser that a link starts may want OpenGL. */
  g_unsetenv ("GDK_GL");

  if (files != NULL)
    source = saper_source_new_for_argument (files[0]);
  else if (!saper_options_any_given (options))
    g_clear_pointer (&record, saper_record_free);

  application = saper_application_new (g_steal_pointer (&record), source);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

int
main (int argc, char **argv)
{
  /* Nothing here uses OpenGL, yet the first GTK program on an X display would load its driver to
   * choose a visual. GTK has no call for this, and the environment must change before any thread.
   */
  g_setenv ("GDK_GL", "disable", TRUE);
  saper_program_init ("saper");

  return run (argc, argv);
}
