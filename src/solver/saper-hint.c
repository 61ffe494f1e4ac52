#include "solver/saper-hint.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "solver/saper-best-guess.h"
#include "solver/saper-counter.h"
#include "solver/saper-fault.h"
#include "solver/saper-guess.h"
#include "solver/saper-hint-text.h"
#include "solver/saper-proof-search.h"
#include "solver/saper-question.h"
#include "solver/saper-steps.h"

/* A solved position, and what a hint could say of it. */
typedef struct
{
  const SaperPosition *position;
  SaperFlagUse flags;
  SaperKnowledge *knowledge;
  SaperCounter *counter;
  SaperBudget budget;

  guint8 *goals; /* SaperGoal, for each spot */
  SaperGoal top_goal;
  GArray *proven_flags; /* spots */
  gboolean any_open;
  gboolean any_doubt;
} Survey;

static SaperGoal
find_goal (const Survey *self, SaperCell shown, double odds)
{
  if (saper_cell_is_open (shown) || (shown == SAPER_CELL_FLAG && self->flags == SAPER_FLAGS_TRUSTED)
      || shown == SAPER_CELL_MINE || shown == SAPER_CELL_EXPLODED)
    return SAPER_GOAL_NONE;
  if (odds == 0)
    return shown == SAPER_CELL_FLAG ? SAPER_GOAL_WRONG_FLAG : SAPER_GOAL_SAFE;

  return odds == 1 ? SAPER_GOAL_MINE : SAPER_GOAL_NONE;
}

static void
list_goals (Survey *self, int wanted)
{
  for (int cell = 0; cell < self->position->width * self->position->height; cell++)
    {
      SaperCell shown = self->position->cells[cell];
      int spot = saper_knowledge_get_spot (self->knowledge, cell);
      double odds = saper_counter_get_odds (self->counter, self->knowledge, spot);
      SaperGoal goal = find_goal (self, shown, odds);

      self->any_open |= saper_cell_is_open (shown);
      self->any_doubt |= odds > 0 && odds < 1;

      if (goal == SAPER_GOAL_MINE && shown == SAPER_CELL_FLAG && cell != wanted)
        g_array_append_val (self->proven_flags, spot);
      else if (wanted == SAPER_NO_CELL || cell == wanted)
        self->goals[spot] = goal;
      self->top_goal = MAX (self->top_goal, self->goals[spot]);
    }

  if (self->flags == SAPER_FLAGS_PROVEN && self->top_goal == SAPER_GOAL_WRONG_FLAG)
    for (int spot = 0; spot < self->knowledge->n_spots; spot++)
      if (self->goals[spot] != SAPER_GOAL_WRONG_FLAG)
        self->goals[spot] = SAPER_GOAL_NONE;
}

static SaperHint *
prove (const Survey *survey)
{
  g_autoptr (SaperProver) prover =
      saper_prover_new (survey->position, survey->flags == SAPER_FLAGS_TRUSTED,
                        survey->flags == SAPER_FLAGS_PROVEN ? survey->proven_flags : NULL,
                        survey->budget.cancellable);
  SaperProof proof = saper_proof_search (prover, survey->goals);
  SaperGoal goal = survey->goals[proof.spot];
  SaperHint *self = g_new0 (SaperHint, 1);

  self->kind = goal == SAPER_GOAL_MINE ? SAPER_HINT_MINE : SAPER_HINT_SAFE;
  self->cell = saper_knowledge_get_cell (prover->knowledge, proof.spot);
  self->because = proof.numbers;
  self->uses_mine_count = proof.use_total;
  self->wrong_flag = goal == SAPER_GOAL_WRONG_FLAG;
  self->exact = proof.exact;
  self->odds = goal == SAPER_GOAL_MINE;
  for (guint i = 0; i < self->because->len; i++)
    g_array_index (self->because, int, i) =
        saper_knowledge_get_cell (prover->knowledge, g_array_index (self->because, int, i));

  saper_hint_explain_proof (self, prover);
  return self;
}

static SaperHint *
guess (Survey *survey, gboolean exact)
{
  SaperHint *self = g_new0 (SaperHint, 1);
  g_autoptr (SaperBestGuess) best =
      exact ? saper_best_guess_search (
          survey->position, survey->flags == SAPER_FLAGS_TRUSTED,
          &(SaperBudget){ SAPER_BEST_GUESS_STEPS, survey->budget.cancellable })
            : NULL;
  int spot = saper_knowledge_get_spot (survey->knowledge, best != NULL ? best->cell : 0);

  if (best == NULL && (survey->any_open || !saper_cell_can_open (survey->position->cells[0])))
    {
      g_autoptr (SaperGuesser) guesser = saper_guesser_new ();

      spot = saper_guesser_choose (guesser, survey->knowledge, survey->counter, &survey->budget);
    }

  self->kind = SAPER_HINT_GUESS;
  self->cell = saper_knowledge_get_cell (survey->knowledge, spot);
  self->because = g_array_new (FALSE, FALSE, sizeof (int));
  self->exact = exact;
  self->odds = saper_counter_get_odds (survey->counter, survey->knowledge, spot);

  saper_hint_explain_guess (self, survey->position->width);
  return self;
}

/* @cell is SAPER_NO_CELL for the easiest one. */
static SaperHint *
find_hint (const SaperPosition *position, SaperFlagUse flags, int cell, GCancellable *cancellable,
           GError **error)
{
  gboolean trust_flags = flags == SAPER_FLAGS_TRUSTED;
  g_autoptr (SaperKnowledge) knowledge =
      saper_knowledge_new (position, trust_flags ? SAPER_KNOW_FLAGS : 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (GArray) proven_flags = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *goals = g_malloc0 (knowledge->n_spots);
  g_autoptr (SaperHint) self = NULL;
  Survey survey = {
    .position = position,
    .flags = flags,
    .knowledge = knowledge,
    .counter = counter,
    .budget = { SAPER_SOLVER_STEPS, cancellable },
    .goals = goals,
    .proven_flags = proven_flags,
  };
  SaperCount result = saper_solve (counter, knowledge, &survey.budget);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (result == SAPER_COUNT_IMPOSSIBLE)
    {
      saper_fault_set_error (position, trust_flags, cancellable, error);
      return NULL;
    }

  list_goals (&survey, cell);
  if (survey.top_goal == SAPER_GOAL_NONE && cell != SAPER_NO_CELL)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("there is nothing to prove at row %d, column %d"), cell / position->width + 1,
                   cell % position->width + 1);
      return NULL;
    }
  if (survey.top_goal == SAPER_GOAL_NONE && !survey.any_doubt)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("nothing is left to open or flag in this position"));
      return NULL;
    }

  self = survey.top_goal != SAPER_GOAL_NONE ? prove (&survey)
                                            : guess (&survey, result == SAPER_COUNT_EXACT);
  self->flags = flags;

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

SaperHint *
saper_hint_new (const SaperPosition *position, SaperFlagUse flags, GCancellable *cancellable,
                GError **error)
{
  return find_hint (position, flags, SAPER_NO_CELL, cancellable, error);
}

SaperHint *
saper_hint_new_for_cell (const SaperPosition *position, SaperFlagUse flags, int cell,
                         GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (cell >= 0 && cell < position->width * position->height, NULL);

  return find_hint (position, flags, cell, cancellable, error);
}

/* Returns (transfer full) the spots of the flags that the numbers prove. */
static GArray *
list_proven_flags (const SaperPosition *position, GCancellable *cancellable)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (int));

  saper_solve (counter, knowledge, &budget);
  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      int spot = saper_knowledge_get_spot (knowledge, cell);

      if (position->cells[cell] == SAPER_CELL_FLAG && !g_cancellable_is_cancelled (cancellable)
          && saper_counter_get_odds (counter, knowledge, spot) == 1)
        g_array_append_val (spots, spot);
    }

  return spots;
}

gboolean
saper_hint_add_steps (SaperHint *self, const SaperPosition *position, GCancellable *cancellable,
                      GError **error)
{
  g_autoptr (SaperProver) prover = NULL;
  g_autoptr (GPtrArray) steps = NULL;
  g_autoptr (GArray) flags = NULL;
  SaperKnowledge *knowledge;

  if (self->steps != NULL)
    return TRUE;

  if (self->flags == SAPER_FLAGS_PROVEN)
    flags = list_proven_flags (position, cancellable);
  prover = saper_prover_new (position, self->flags == SAPER_FLAGS_TRUSTED, NULL, cancellable);
  knowledge = prover->knowledge;
  for (guint i = 0; flags != NULL && i < flags->len; i++)
    if (g_array_index (flags, int, i) != saper_knowledge_get_spot (knowledge, self->cell))
      saper_knowledge_set (knowledge, g_array_index (flags, int, i), SAPER_FACT_MINE);

  steps = saper_steps_new (self, prover);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  self->steps = g_steal_pointer (&steps);
  self->where_drawn = saper_hint_dup_where_drawn (self, position);
  self->known_mines = g_array_new (FALSE, FALSE, sizeof (int));
  for (int cell = 0; cell < position->width * position->height; cell++)
    if (knowledge->facts[saper_knowledge_get_spot (knowledge, cell)] == SAPER_FACT_MINE)
      g_array_append_val (self->known_mines, cell);

  return TRUE;
}

SaperHint *
saper_hint_copy (const SaperHint *self)
{
  SaperHint *copy = g_memdup2 (self, sizeof *self);

  copy->because = g_array_copy (self->because);
  copy->where = g_strdup (self->where);
  copy->text = g_strdup (self->text);
  if (self->steps != NULL)
    {
      /* Steps never change, so copies share them. */
      copy->steps = g_ptr_array_ref (self->steps);
      copy->known_mines = g_array_ref (self->known_mines);
      copy->where_drawn = g_strdup (self->where_drawn);
    }

  return copy;
}

void
saper_hint_free (SaperHint *self)
{
  g_clear_pointer (&self->steps, g_ptr_array_unref);
  g_clear_pointer (&self->known_mines, g_array_unref);
  g_free (self->where_drawn);
  g_array_unref (self->because);
  g_free (self->where);
  g_free (self->text);
  g_free (self);
}

const char *
saper_hint_get_idea (const SaperHint *self)
{
  if (self->kind == SAPER_HINT_GUESS)
    return NULL;

  switch (self->pattern)
    {
    case SAPER_PATTERN_SINGLE:
      return self->kind == SAPER_HINT_MINE ? "all-mines" : "all-flags";
    case SAPER_PATTERN_1_1:
      return "1-1";
    case SAPER_PATTERN_1_2:
      return "1-2";
    case SAPER_PATTERN_1_2_1:
      return "1-2-1";
    case SAPER_PATTERN_1_2_2_1:
      return "1-2-2-1";
    case SAPER_PATTERN_COUNT:
      return "counting";
    default:
      return self->because->len == 2 ? "reductions" : "chains";
    }
}

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const SaperPositionQuestion *question = data;
  g_autoptr (SaperHint) self =
      saper_hint_new (question->position, (SaperFlagUse) question->option, cancellable, error);

  if (self == NULL || !saper_hint_add_steps (self, question->position, cancellable, error))
    return NULL;

  return g_steal_pointer (&self);
}

static const SaperWork work = { answer_question, saper_position_question_free,
                                (GDestroyNotify) saper_hint_free };

void
saper_hint_new_async (SaperPosition *position, SaperFlagUse flags, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&work, saper_position_question_new (position, flags), cancellable, callback,
                  data);
}

SaperHint *
saper_hint_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
