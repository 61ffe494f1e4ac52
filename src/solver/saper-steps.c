#include "solver/saper-steps.h"

#include <stdlib.h>

static void
step_free (gpointer data)
{
  SaperStep *self = data;

  for (int i = 0; i < self->n_groups; i++)
    g_array_unref (self->groups[i].cells);
  g_array_unref (self->settled);
  g_array_unref (self->concluded);
  g_free (self->text);
  g_free (self->spoken);
  g_free (self);
}

static gboolean
touch (int a, int b, int width)
{
  return abs (a / width - b / width) <= 1 && abs (a % width - b % width) <= 1;
}

GPtrArray *
saper_steps_new (const SaperHint *hint, SaperProver *prover)
{
  const SaperKnowledge *knowledge = prover->knowledge;
  GPtrArray *steps = g_ptr_array_new_with_free_func (step_free);
  SaperStep *step = g_new0 (SaperStep, 1);
  SaperStepMark mark = { hint->cell, hint->kind == SAPER_HINT_MINE, FALSE };
  int n = (int) hint->because->len, width = knowledge->width, needs[2];

  step->kind = SAPER_STEP_PLAIN;
  step->uses_mine_count = hint->uses_mine_count;
  step->settled = g_array_new (FALSE, FALSE, sizeof mark);
  step->concluded = g_array_new (FALSE, FALSE, sizeof mark);
  step->text = g_strdup (hint->text);
  step->spoken = g_strdup (hint->text);
  g_array_append_vals (step->concluded, &mark, hint->kind != SAPER_HINT_GUESS);
  g_ptr_array_add (steps, step);
  if (hint->uses_mine_count || n < 1 || n > 2)
    return steps;

  step->kind = n == 1 ? SAPER_STEP_SINGLE : SAPER_STEP_COMPARE;
  step->n_numbers = n;
  for (int i = 0, swap = !touch (g_array_index (hint->because, int, 0), hint->cell, width); i < n;
       i++)
    {
      int cell = step->numbers[i] = g_array_index (hint->because, int, i ^ swap);

      needs[i] = prover->position->cells[cell]
                 + knowledge->need[saper_knowledge_get_spot (knowledge, cell)];
    }

  for (int look = SAPER_LOOK_DOTTED, mines = 0; look >= 0; look--)
    {
      g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));

      for (int cell = 0; cell < width * knowledge->height; cell++)
        if (knowledge->facts[saper_knowledge_get_spot (knowledge, cell)] == SAPER_FACT_UNKNOWN
            && touch (cell, step->numbers[0], width) == (look != SAPER_LOOK_SHADED)
            && (n == 2 && touch (cell, step->numbers[1], width)) == (look != SAPER_LOOK_DOTTED))
          g_array_append_val (cells, cell);
      if (cells->len == 0)
        continue;

      mines = look == SAPER_LOOK_DOTTED ? mark.mine * (int) cells->len
                                        : needs[look == SAPER_LOOK_SHADED] - mines;
      step->groups[step->n_groups++] = (SaperStepGroup){ look, g_array_ref (cells), mines, mines };
    }

  return steps;
}
