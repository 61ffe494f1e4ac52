#include "config.h"

#include "cli/saper-arguments.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "formats/saper-board-file.h"
#include "play/saper-options.h"

gboolean
saper_arguments_parse (GOptionContext *context, char **arguments, const GOptionEntry *entries,
                       gboolean *json, GError **error)
{
  const GOptionEntry common[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, json, N_ ("Print each result as one line of JSON"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *excerpt = NULL;

  *json = FALSE;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common, GETTEXT_PACKAGE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;
  if (rest[1] == NULL)
    return TRUE;

  excerpt = saper_error_dup_excerpt (rest[1]);
  /* Translators: the second %s is a command, such as "play". */
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_OPTION,
               _ ("unknown option “%s”; saper-cli %s --help lists the options"), excerpt,
               arguments[0]);
  return FALSE;
}

SaperRecord *
saper_arguments_parse_board (GOptionContext *context, char **arguments, const GOptionEntry *entries,
                             gboolean *json, GError **error)
{
  g_autoptr (SaperOptions) options = saper_options_new (context, saper_board_file_load);
  SaperRules defaults = saper_rules_default ();

  if (!saper_arguments_parse (context, arguments, entries, json, error))
    return NULL;

  return saper_options_dup_record (options, &defaults, error);
}
