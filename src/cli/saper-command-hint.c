#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "cli/saper-questions.h"
#include "solver/saper-hint.h"

static void
set_members (JsonObject *object, const SaperHint *hint, int width)
{
  static const char *const kinds[] = {
    [SAPER_HINT_SAFE] = "safe", [SAPER_HINT_MINE] = "mine", [SAPER_HINT_GUESS] = "guess"
  };
  JsonArray *because = json_array_sized_new (hint->because->len);

  for (guint i = 0; i < hint->because->len; i++)
    json_array_add_array_element (
        because, saper_json_new_cell (g_array_index (hint->because, int, i), width));

  json_object_set_string_member (object, "kind", kinds[hint->kind]);
  json_object_set_array_member (object, "cell", saper_json_new_cell (hint->cell, width));
  json_object_set_array_member (object, "because", because);
  json_object_set_boolean_member (object, "uses_mine_count", hint->uses_mine_count);
  json_object_set_double_member (object, "odds", hint->odds);
  json_object_set_boolean_member (object, "exact", hint->exact);
  json_object_set_string_member (object, "text", hint->text);
}

static gboolean
answer (const SaperPosition *position, gboolean trust_flags, JsonObject *object, GString *text,
        GError **error)
{
  g_autoptr (SaperHint) hint = saper_hint_new (
      position, trust_flags ? SAPER_FLAGS_TRUSTED : SAPER_FLAGS_OPINIONS, NULL, error);

  if (hint == NULL)
    return FALSE;

  if (object != NULL)
    set_members (object, hint, position->width);
  else
    g_string_append_printf (text, "%s\n", hint->text);
  return TRUE;
}

int
saper_command_hint (GOptionContext *context, char **arguments, GError **error)
{
  return saper_questions_run (context, arguments, answer, error);
}
