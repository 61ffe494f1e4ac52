#include "cli/saper-questions.h"

#include <glib/gi18n.h>

#include "cli/saper-inputs.h"
#include "cli/saper-reading.h"
#include "core/saper-game.h"

typedef struct
{
  SaperAnswerFunc *answer;
  gboolean trust_flags;
  gboolean option;
  char *mines;
} Question;

static gboolean
ask (SaperFile *content, const char *path, gconstpointer data, JsonObject *object, GString *text,
     GError **error)
{
  const Question *question = data;
  g_autoptr (SaperGame) game = NULL;
  const SaperPosition *position = content->position;

  if (!saper_reading_settle (content, path, question->mines, object, error))
    return FALSE;

  if (position == NULL)
    {
      game = saper_game_new (g_steal_pointer (&content->record));
      position = saper_board_get_position (saper_game_get_board (game));
    }

  return question->answer (position, question->trust_flags, question->option, object, text, error);
}

int
saper_questions_run (GOptionContext *context, char **arguments, const GOptionEntry *option,
                     SaperAnswerFunc *answer, GError **error)
{
  Question question = { .answer = answer };
  const GOptionEntry options[] = {
    { "trust-flags", 0, 0, G_OPTION_ARG_NONE, &question.trust_flags,
      N_ ("Take every flag to be a mine"), NULL },
    saper_reading_get_option (&question.mines),
    { option != NULL ? option->long_name : NULL, 0, 0, G_OPTION_ARG_NONE, &question.option,
      option != NULL ? option->description : NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  int status = saper_inputs_run (context, arguments, options, ask, &question, error);

  g_free (question.mines);
  return status;
}
