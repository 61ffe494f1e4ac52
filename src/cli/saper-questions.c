#include "cli/saper-questions.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/saper-arguments.h"
#include "cli/saper-output.h"
#include "core/saper-error.h"
#include "core/saper-game.h"
#include "formats/saper-file.h"
#include "play/saper-program.h"

typedef struct
{
  SaperAnswerFunc *answer;
  gboolean trust_flags;
  gboolean json;
  gboolean titles; /* whether text names its file */
} Question;

static gboolean
is_standard_input (const char *path)
{
  return g_str_equal (path, "-");
}

static void
name_file (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_prefix_error (error, "%s: ", is_standard_input (path) ? _ ("standard input") : name);
}

static SaperFile *
load (const char *path, GError **error)
{
  g_autoptr (GInputStream) stream = NULL;
  SaperFile *content;

  if (!is_standard_input (path))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);

      return saper_file_load (file, NULL, error);
    }

  stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);
  content = saper_file_read (stream, NULL, error);
  if (content == NULL)
    name_file (path, error);

  return content;
}

static SaperPosition *
load_position (const char *path, GError **error)
{
  g_autoptr (SaperFile) content = load (path, error);
  g_autoptr (SaperGame) game = NULL;

  if (content == NULL)
    return NULL;
  if (content->position != NULL)
    return g_steal_pointer (&content->position);

  game = saper_game_new (g_steal_pointer (&content->record));
  return saper_board_dup_position (saper_game_get_board (game));
}

/* Gives the answer in @object if there is one, and otherwise in @text. */
static gboolean
ask (const Question *question, const char *path, JsonObject *object, GString *text, GError **error)
{
  g_autoptr (SaperPosition) position = load_position (path, error);
  g_autofree char *name = g_filename_display_name (path);

  if (position == NULL)
    return FALSE;

  if (object != NULL)
    json_object_set_string_member (object, "file", name);
  else if (question->titles)
    g_string_append_printf (text, "%s:\n", name);

  if (question->answer (position, question->trust_flags, object, text, error))
    return TRUE;

  name_file (path, error);
  return FALSE;
}

static int
ask_each (const Question *question, char **paths, GError **error)
{
  const char *separator = "";
  int status = EXIT_SUCCESS;

  for (int i = 0; paths[i] != NULL; i++)
    {
      g_autoptr (JsonObject) object = question->json ? json_object_new () : NULL;
      g_autoptr (GString) text = g_string_new (separator);
      g_autoptr (GError) fault = NULL;

      if (!ask (question, paths[i], object, text, &fault))
        {
          status = saper_program_report (fault);
          continue;
        }

      if (!(question->json ? saper_output_write_json (object, error)
                           : saper_output_write (text->str, error))
          || !saper_output_flush (error))
        return EXIT_FAILURE;
      separator = "\n";
    }

  return status;
}

int
saper_questions_run (GOptionContext *context, char **arguments, SaperAnswerFunc *answer,
                     GError **error)
{
  Question question = { .answer = answer };
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { "trust-flags", 0, 0, G_OPTION_ARG_NONE, &question.trust_flags,
      N_ ("Take every flag to be a mine"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths, NULL, N_ ("FILE...") },
    G_OPTION_ENTRY_NULL,
  };

  if (!saper_arguments_parse (context, arguments, entries, &question.json, error))
    return EXIT_FAILURE;
  if (paths == NULL)
    {
      g_set_error_literal (
          error, SAPER_ERROR, SAPER_ERROR_OPTION,
          _ ("a file is missing; give a position, a saved game, or - for standard input"));
      return EXIT_FAILURE;
    }

  question.titles = paths[1] != NULL;
  return ask_each (&question, paths, error);
}
