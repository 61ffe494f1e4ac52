#include "config.h"

#include "play/saper-program.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdlib.h>

#include "core/saper-error.h"

char *
saper_program_dup_build_path (const char *folder)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *marker = NULL;
  g_autofree char *root = NULL;

  if (program == NULL)
    return NULL;

  root = g_canonicalize_filename ("../..", program);
  marker = g_build_filename (root, "src", "config.h", NULL);

  return g_file_test (marker, G_FILE_TEST_EXISTS) ? g_build_filename (root, folder, NULL) : NULL;
}

void
saper_program_init (const char *name)
{
  g_autofree char *built = saper_program_dup_build_path ("po");

  g_set_prgname (name);
  setlocale (LC_ALL, "");
  /* In the plain C locale, GLib would print a question mark for each quotation mark. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, built != NULL ? built : SAPER_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib sets up its reading of numbers at the first one. A thread that waits for that can be left
   * with an errno, and then refuses a good number. */
  g_ascii_strtoull ("0", NULL, 10);
}

int
saper_program_report (const GError *error)
{
  g_autofree char *line = g_utf8_make_valid (error->message, -1);

  g_printerr ("%s: %s\n", g_get_prgname (), g_strdelimit (line, "\r\n", ' '));

  if (error->domain == G_OPTION_ERROR || g_error_matches (error, SAPER_ERROR, SAPER_ERROR_OPTION))
    return SAPER_EXIT_BAD_OPTION;

  return EXIT_FAILURE;
}
