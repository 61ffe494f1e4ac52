#include "cli/saper-commands.h"
#include "cli/saper-output.h"
#include "cli/saper-questions.h"
#include "solver/saper-hint.h"

static JsonArray *
list_cells (const int *cells, guint n, int width)
{
  JsonArray *array = json_array_sized_new (n);

  for (guint i = 0; i < n; i++)
    json_array_add_array_element (array, saper_json_new_cell (cells[i], width));

  return array;
}

static JsonObject *
describe_group (const SaperStepGroup *group, int width)
{
  JsonObject *object = json_object_new ();

  json_object_set_array_member (
      object, "cells", list_cells ((const int *) group->cells->data, group->cells->len, width));
  json_object_set_int_member (object, "least", group->least);
  json_object_set_int_member (object, "most", group->most);
  return object;
}

static JsonObject *
describe_step (const SaperStep *step, int width)
{
  static const char *const kinds[] = {
    [SAPER_STEP_SINGLE] = "single",   [SAPER_STEP_COMPARE] = "compare",
    [SAPER_STEP_TALLY] = "tally",     [SAPER_STEP_COUNT] = "count",
    [SAPER_STEP_SUPPOSE] = "suppose", [SAPER_STEP_REFUTE] = "refute",
    [SAPER_STEP_PLAIN] = "plain",
  };
  JsonObject *object = json_object_new ();
  JsonArray *from = json_array_new ();
  JsonArray *groups = json_array_new ();
  JsonArray *safe = json_array_new ();
  JsonArray *mines = json_array_new ();

  for (int i = 0; i < step->n_from; i++)
    json_array_add_int_element (from, step->from[i]);
  for (int i = 0; i < step->n_groups; i++)
    json_array_add_object_element (groups, describe_group (&step->groups[i], width));
  for (guint i = 0; i < step->concluded->len; i++)
    {
      SaperStepMark mark = g_array_index (step->concluded, SaperStepMark, i);

      json_array_add_array_element (mark.mine ? mines : safe,
                                    saper_json_new_cell (mark.cell, width));
    }

  json_object_set_string_member (object, "kind", kinds[step->kind]);
  json_object_set_array_member (object, "numbers",
                                list_cells (step->numbers, step->n_numbers, width));
  json_object_set_array_member (object, "from", from);
  json_object_set_array_member (object, "groups", groups);
  json_object_set_array_member (object, "safe", safe);
  json_object_set_array_member (object, "mines", mines);
  json_object_set_boolean_member (object, "impossible", step->impossible);
  json_object_set_string_member (object, "text", step->spoken);
  return object;
}

static void
set_members (JsonObject *object, const SaperHint *hint, int width)
{
  static const char *const kinds[] = {
    [SAPER_HINT_SAFE] = "safe", [SAPER_HINT_MINE] = "mine", [SAPER_HINT_GUESS] = "guess"
  };
  JsonArray *because = list_cells ((const int *) hint->because->data, hint->because->len, width);
  JsonArray *steps = json_array_sized_new (hint->steps->len);

  for (guint i = 0; i < hint->steps->len; i++)
    json_array_add_object_element (steps, describe_step (hint->steps->pdata[i], width));

  json_object_set_string_member (object, "kind", kinds[hint->kind]);
  json_object_set_array_member (object, "cell", saper_json_new_cell (hint->cell, width));
  json_object_set_array_member (object, "because", because);
  json_object_set_boolean_member (object, "uses_mine_count", hint->uses_mine_count);
  json_object_set_double_member (object, "odds", hint->odds);
  json_object_set_boolean_member (object, "exact", hint->exact);
  json_object_set_string_member (object, "text", hint->text);
  json_object_set_array_member (object, "steps", steps);
}

/* The short reason says all of a proof in one step. */
static void
write_text (GString *text, const SaperHint *hint)
{
  g_string_append_printf (text, "%s\n", hint->text);
  for (guint i = 0; hint->steps->len > 1 && i < hint->steps->len; i++)
    g_string_append_printf (text, "%3u. %s\n", i + 1,
                            ((const SaperStep *) hint->steps->pdata[i])->spoken);
}

static gboolean
answer (const SaperPosition *position, gboolean trust_flags, gboolean option, JsonObject *object,
        GString *text, GError **error)
{
  g_autoptr (SaperHint) hint = saper_hint_new (
      position, trust_flags ? SAPER_FLAGS_TRUSTED : SAPER_FLAGS_OPINIONS, NULL, error);

  if (hint == NULL || !saper_hint_add_steps (hint, position, NULL, error))
    return FALSE;

  if (object != NULL)
    set_members (object, hint, position->width);
  else
    write_text (text, hint);
  return TRUE;
}

int
saper_command_hint (GOptionContext *context, char **arguments, GError **error)
{
  return saper_questions_run (context, arguments, NULL, answer, error);
}
