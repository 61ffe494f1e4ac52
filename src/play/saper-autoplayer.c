#include "play/saper-autoplayer.h"

#include <string.h>

#include "core/saper-flood.h"
#include "core/saper-task.h"
#include "deal/saper-dealer.h"
#include "deal/saper-fair.h"
#include "solver/saper-counter.h"
#include "solver/saper-guess.h"

struct _SaperAutoplayer
{
  SaperCounter *counter;
  SaperGuesser *guesser;
  SaperRules rules; /* of the last game, */
  int first;        /* and the best first click under them */
};

SaperAutoplayer *
saper_autoplayer_new (void)
{
  SaperAutoplayer *self = g_new0 (SaperAutoplayer, 1);

  self->counter = saper_counter_new ();
  self->guesser = saper_guesser_new ();
  saper_guesser_set_options (self->guesser, &saper_guess_strong);
  return self;
}

void
saper_autoplayer_free (SaperAutoplayer *self)
{
  saper_counter_free (self->counter);
  saper_guesser_free (self->guesser);
  g_free (self);
}

/* Returns the spot to open, or 0 if no layout fits. It reaches for the cheapest reasoning first. */
static int
think (SaperAutoplayer *self, SaperKnowledge *knowledge, int *next, GCancellable *cancellable)
{
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  int spot = saper_knowledge_next_safe (knowledge, next);

  if (spot == 0 && saper_knowledge_propagate (knowledge))
    spot = saper_knowledge_next_safe (knowledge, next);
  if (spot != 0)
    return spot;

  if (saper_solve (self->counter, knowledge, &budget) == SAPER_COUNT_IMPOSSIBLE)
    return 0;

  saper_counter_teach (self->counter, knowledge);
  spot = saper_knowledge_next_safe (knowledge, next);
  return spot != 0 ? spot : saper_guesser_choose (self->guesser, knowledge, self->counter, &budget);
}

static void
add_move (GArray *moves, SaperMoveKind kind, int cell)
{
  SaperMove move = { .kind = kind, .cell = cell };

  g_array_append_val (moves, move);
}

static gboolean
end (SaperRecord *record, SaperState ending)
{
  record->first_ending = ending;
  return TRUE;
}

static int
choose_first (SaperAutoplayer *self, const SaperRules *rules)
{
  if (memcmp (rules, &self->rules, sizeof *rules) != 0)
    {
      self->rules = *rules;
      self->first = saper_guess_first (rules, NULL);
    }

  return self->first;
}

gboolean
saper_autoplayer_play (SaperAutoplayer *self, SaperRecord *record, GError **error)
{
  const SaperRules *rules = &record->rules;
  g_autoptr (SaperPosition) position =
      saper_position_new (rules->width, rules->height, rules->n_mines);
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  int cell = record->start != SAPER_NO_CELL ? record->start : choose_first (self, rules);
  int n_closed = rules->width * rules->height - rules->n_mines;
  int next = 0;

  if (record->layout == NULL)
    {
      record->layout = saper_deal (rules, record->seed, cell, NULL, error);
      record->start = cell;
    }
  if (record->layout == NULL)
    return FALSE;

  for (;;)
    {
      /* A flood may have opened it already; its number is news to the solver all the same. */
      if (!saper_cell_is_open (position->cells[cell]))
        {
          add_move (record->moves, SAPER_MOVE_OPEN, cell);
          if (rules->mode == SAPER_MODE_FAIR && saper_layout_has_mine (record->layout, cell))
            {
              g_autoptr (SaperLayout) layout =
                  saper_deal_fair (position, record->layout, &cell, 1, record->seed, NULL);

              saper_record_set_layout (record, layout);
            }
          if (saper_layout_has_mine (record->layout, cell))
            return end (record, SAPER_STATE_LOST);

          n_closed -= saper_flood (position, record->layout, cell, NULL);
          if (n_closed == 0)
            return end (record, SAPER_STATE_WON);
        }

      saper_knowledge_add_number (knowledge, saper_knowledge_get_spot (knowledge, cell),
                                  position->cells[cell]);
      cell = saper_knowledge_get_cell (knowledge, think (self, knowledge, &next, NULL));
    }
}

GArray *
saper_autoplayer_plan (const SaperPosition *position, const SaperRules *rules,
                       GCancellable *cancellable)
{
  g_autoptr (SaperAutoplayer) self = saper_autoplayer_new ();
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (SaperMove));
  int next = 0;
  int spot;

  if (knowledge->n_unknown == position->width * position->height)
    {
      add_move (moves, SAPER_MOVE_OPEN, saper_guess_first (rules, cancellable));
      return moves;
    }

  spot = think (self, knowledge, &next, cancellable);
  if (spot == 0 || g_cancellable_is_cancelled (cancellable))
    return moves;

  for (int mark = 0, known; (known = saper_knowledge_next_settled (knowledge, &mark)) != 0;)
    {
      int cell = saper_knowledge_get_cell (knowledge, known);

      if (knowledge->facts[known] == SAPER_FACT_SAFE)
        add_move (moves, SAPER_MOVE_OPEN, cell);
      else if (position->cells[cell] != SAPER_CELL_FLAG)
        add_move (moves, SAPER_MOVE_MARK, cell);
    }
  if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN)
    add_move (moves, SAPER_MOVE_OPEN, saper_knowledge_get_cell (knowledge, spot));

  return moves;
}

typedef struct
{
  SaperPosition *position;
  SaperRules rules;
} Question;

static void
question_free (gpointer data)
{
  Question *question = data;

  saper_position_free (question->position);
  g_free (question);
}

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const Question *question = data;

  return saper_autoplayer_plan (question->position, &question->rules, cancellable);
}

static const SaperWork work = { answer_question, question_free, (GDestroyNotify) g_array_unref };

void
saper_autoplayer_plan_async (SaperPosition *position, const SaperRules *rules,
                             GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  Question question = { position, *rules };

  saper_task_run (&work, g_memdup2 (&question, sizeof question), cancellable, callback, data);
}

GArray *
saper_autoplayer_plan_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
