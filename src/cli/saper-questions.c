#include "cli/saper-questions.h"

#include <glib/gi18n.h>

#include "cli/saper-inputs.h"
#include "core/saper-game.h"

typedef struct
{
  SaperAnswerFunc *answer;
  gboolean trust_flags;
} Question;

static gboolean
ask (SaperFile *content, gconstpointer data, JsonObject *object, GString *text, GError **error)
{
  const Question *question = data;
  g_autoptr (SaperGame) game =
      content->record != NULL ? saper_game_new (g_steal_pointer (&content->record)) : NULL;
  const SaperPosition *position =
      game != NULL ? saper_board_get_position (saper_game_get_board (game)) : content->position;

  return question->answer (position, question->trust_flags, object, text, error);
}

int
saper_questions_run (GOptionContext *context, char **arguments, SaperAnswerFunc *answer,
                     GError **error)
{
  Question question = { .answer = answer };
  const GOptionEntry options[] = {
    { "trust-flags", 0, 0, G_OPTION_ARG_NONE, &question.trust_flags,
      N_ ("Take every flag to be a mine"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  return saper_inputs_run (context, arguments, options, ask, &question, error);
}
