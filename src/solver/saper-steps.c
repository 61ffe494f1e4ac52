/* Plays the moves of a walk again, and turns each into the pictures that a player is shown. */

#include "solver/saper-steps.h"

#include "solver/saper-step-text.h"
#include "solver/saper-walk.h"

/* Where to go back to when a supposition fails. */
typedef struct
{
  int mark;
  guint n_settled;
} Fork;

typedef struct
{
  const SaperHint *hint;
  SaperProver *prover;
  GPtrArray *steps;
  GArray *settled;   /* SaperStepMark */
  GArray *forks;     /* Fork */
  GHashTable *shown; /* from a comparison to the index of its step */
} Film;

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

static SaperStep *
add_step (Film *self, SaperStepKind kind)
{
  SaperStep *step = g_new0 (SaperStep, 1);

  step->kind = kind;
  step->settled = g_array_copy (self->settled);
  step->concluded = g_array_new (FALSE, FALSE, sizeof (SaperStepMark));
  g_ptr_array_add (self->steps, step);
  return step;
}

static void
add_group (const Film *self, SaperStep *step, SaperLook look, const int *spots, guint n, int least,
           int most)
{
  GArray *cells;

  if (n == 0)
    return;

  cells = g_array_sized_new (FALSE, FALSE, sizeof (int), n);
  for (guint i = 0; i < n; i++)
    {
      int cell = saper_knowledge_get_cell (self->prover->knowledge, spots[i]);

      g_array_append_val (cells, cell);
    }
  saper_proof_sort (cells);
  step->groups[step->n_groups++] = (SaperStepGroup){ look, cells, least, most };
}

static void
add_bound (const Film *self, SaperStep *step, SaperLook look, SaperBound bound)
{
  add_group (self, step, look, bound.spots, bound.n, bound.least, bound.most);
}

/* Has @step look at a number, or recall the step that showed a comparison. */
static void
add_premise (const Film *self, SaperStep *step, const SaperFinding *finding)
{
  if (finding->number != 0)
    step->numbers[step->n_numbers++] =
        saper_knowledge_get_cell (self->prover->knowledge, finding->number);
  else
    step->from[step->n_from++] = GPOINTER_TO_INT (g_hash_table_lookup (self->shown, finding));
}

static void
conclude (Film *self, SaperStep *step, const SaperFinding *move)
{
  SaperKnowledge *knowledge = self->prover->knowledge;
  g_autoptr (GArray) spots = saper_walk_list_settled (move, knowledge);
  int mines = move->mines ? (int) spots->len : 0;

  step->impossible = move->impossible;
  if (move->impossible)
    add_group (self, step, SAPER_LOOK_DOTTED, move->bound.spots, move->bound.n, 0, move->bound.n);
  else
    add_group (self, step, SAPER_LOOK_DOTTED, (const int *) spots->data, spots->len, mines, mines);

  for (guint i = 0; i < spots->len; i++)
    {
      int spot = g_array_index (spots, int, i);
      SaperStepMark mark = { saper_knowledge_get_cell (knowledge, spot), move->mines,
                             self->forks->len > 0 };

      g_array_append_val (step->concluded, mark);
      g_array_append_val (self->settled, mark);
      saper_knowledge_set (knowledge, spot, move->mines ? SAPER_FACT_MINE : SAPER_FACT_SAFE);
    }
}

/* Shows the comparisons that lead to @finding, and then itself. */
static void
show_comparison (Film *self, const SaperFinding *finding) /* NOLINT(misc-no-recursion): a few */
{
  const SaperFinding *whole = finding->whole;
  const SaperFinding *source = finding->source;
  SaperStep *step;

  if (finding->number != 0 || g_hash_table_contains (self->shown, finding))
    return;

  show_comparison (self, whole);
  show_comparison (self, source);
  g_hash_table_insert (self->shown, (gpointer) finding, GINT_TO_POINTER ((int) self->steps->len));

  step = add_step (self, SAPER_STEP_COMPARE);
  add_premise (self, step, whole);
  add_premise (self, step, source);
  add_bound (self, step, SAPER_LOOK_SHADED,
             saper_bound_narrow (&source->bound, &whole->bound, FALSE));
  add_bound (self, step, SAPER_LOOK_STRIPED,
             saper_bound_narrow (&source->bound, &whole->bound, TRUE));
  if (saper_finding_is_move (finding))
    conclude (self, step, finding);
  else
    add_bound (self, step, SAPER_LOOK_DOTTED, finding->bound);

  saper_step_word (step, self->prover->position, finding, 0);
}

static void
show_count (Film *self, const SaperFinding *move)
{
  const SaperKnowledge *knowledge = self->prover->knowledge;
  g_autoptr (GArray) counted = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *taken = g_malloc0 (knowledge->n_spots);
  int left = knowledge->mines_left, least = 0, most = 0, previous = -1;

  taken[move->spared] = TRUE;
  for (guint i = 0; i <= move->parts->len; i++)
    {
      const SaperFinding *part = i < move->parts->len ? move->parts->pdata[i] : NULL;
      SaperStep *step;
      SaperBound added;

      if (part != NULL)
        show_comparison (self, part);

      step = add_step (self, part != NULL ? SAPER_STEP_TALLY : SAPER_STEP_COUNT);
      add_group (self, step, SAPER_LOOK_SHADED, (const int *) counted->data, counted->len, least,
                 most);
      if (previous >= 0)
        step->from[step->n_from++] = previous;
      previous = (int) self->steps->len - 1;

      if (part == NULL)
        {
          step->uses_mine_count = TRUE;
          conclude (self, step, move);
        }
      else
        {
          added = saper_bound_leave_out (&part->bound, taken);
          add_premise (self, step, part);
          add_bound (self, step, SAPER_LOOK_STRIPED, added);
          g_array_append_vals (counted, added.spots, added.n);
          for (int k = 0; k < added.n; k++)
            taken[added.spots[k]] = TRUE;
          least += added.least;
          most += added.most;
        }

      saper_step_word (step, self->prover->position, move, left);
    }
}

static void
show_simple (Film *self, const SaperFinding *move)
{
  SaperKnowledge *knowledge = self->prover->knowledge;
  SaperStep *step;

  if (move->kind == SAPER_STEP_SUPPOSE)
    {
      Fork fork = { saper_knowledge_get_mark (knowledge), self->settled->len };

      g_array_append_val (self->forks, fork);
    }
  else if (move->kind == SAPER_STEP_REFUTE)
    {
      Fork fork = g_array_index (self->forks, Fork, self->forks->len - 1);

      saper_knowledge_rewind (knowledge, fork.mark);
      g_array_set_size (self->settled, fork.n_settled);
      g_array_set_size (self->forks, self->forks->len - 1);
    }

  step = add_step (self, move->kind);
  if (move->kind == SAPER_STEP_SINGLE)
    add_premise (self, step, move);
  conclude (self, step, move);
  saper_step_word (step, self->prover->position, move, 0);
}

static void
show_plain (Film *self)
{
  const SaperHint *hint = self->hint;
  int spot = saper_knowledge_get_spot (self->prover->knowledge, hint->cell);
  SaperStep *step = add_step (self, SAPER_STEP_PLAIN);
  SaperStepMark mark = { hint->cell, hint->kind == SAPER_HINT_MINE, FALSE };

  step->uses_mine_count = hint->uses_mine_count;
  add_group (self, step, SAPER_LOOK_DOTTED, &spot, 1, mark.mine, hint->kind != SAPER_HINT_SAFE);
  if (hint->kind != SAPER_HINT_GUESS)
    g_array_append_val (step->concluded, mark);
  saper_step_word_plain (step, hint);
}

GPtrArray *
saper_steps_new (const SaperHint *hint, SaperProver *prover)
{
  g_autoptr (GPtrArray) moves =
      hint->kind != SAPER_HINT_GUESS ? saper_walk_find (hint, prover) : NULL;
  g_autoptr (GArray) settled = g_array_new (FALSE, FALSE, sizeof (SaperStepMark));
  g_autoptr (GArray) forks = g_array_new (FALSE, FALSE, sizeof (Fork));
  g_autoptr (GHashTable) shown = g_hash_table_new (NULL, NULL);
  Film self = { hint, prover, g_ptr_array_new_with_free_func (step_free), settled, forks, shown };
  int mark = saper_knowledge_get_mark (prover->knowledge);

  if (moves == NULL)
    {
      show_plain (&self);
      return self.steps;
    }

  for (guint i = 0; i < moves->len; i++)
    {
      const SaperFinding *move = moves->pdata[i];

      if (move->kind == SAPER_STEP_COMPARE)
        show_comparison (&self, move);
      else if (move->kind == SAPER_STEP_COUNT)
        show_count (&self, move);
      else
        show_simple (&self, move);
    }

  saper_step_word_ending (self.steps->pdata[self.steps->len - 1], hint, prover->position->width);
  saper_knowledge_rewind (prover->knowledge, mark);
  return self.steps;
}
