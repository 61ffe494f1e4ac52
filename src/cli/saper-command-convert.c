#include <glib/gi18n.h>
#include <stdlib.h>

#include "cli/saper-arguments.h"
#include "cli/saper-commands.h"
#include "cli/saper-inputs.h"
#include "cli/saper-reading.h"
#include "core/saper-error.h"
#include "formats/saper-export.h"

int
saper_command_convert (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) paths = NULL;
  g_autoptr (GFile) target = NULL;
  g_autoptr (SaperFile) content = NULL;
  g_autofree char *player = NULL;
  g_autofree char *mines = NULL;
  gboolean json;
  const GOptionEntry entries[] = {
    { "player", 0, 0, G_OPTION_ARG_FILENAME, &player,
      N_ ("Name the player in an .evf or .rawvf replay of your own game"), N_ ("NAME") },
    saper_reading_get_option (&mines),
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_ ("IN OUT") },
    G_OPTION_ENTRY_NULL,
  };

  if (!saper_arguments_parse (context, arguments, entries, &json, error))
    return EXIT_FAILURE;
  if (paths == NULL || g_strv_length (paths) != 2)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                           _ ("give two files: the one to read and the one to write"));
      return EXIT_FAILURE;
    }

  target = g_file_new_for_path (paths[1]);
  if (!saper_file_check_ending (target, error))
    return EXIT_FAILURE;

  if (player != NULL && saper_export_for_file (target) == SAPER_EXPORT_NONE)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_OPTION,
                           _ ("--player is only for writing .evf or .rawvf"));
      return EXIT_FAILURE;
    }

  content = saper_inputs_load (paths[0], error);
  if (content == NULL)
    return EXIT_FAILURE;

  /* Whoever asks for a board's format means a layout. */
  if (!saper_file_names_position (target))
    content->note = NULL;
  if (!saper_reading_settle (content, paths[0], mines, NULL, error))
    {
      saper_inputs_name_file (paths[0], error);
      return EXIT_FAILURE;
    }

  if (player != NULL && content->record != NULL)
    saper_export_set_player (content->record, player);
  return saper_file_save_content (target, content, NULL, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
