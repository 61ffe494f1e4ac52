#include "play/saper-play-on.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "solver/saper-fault.h"
#include "solver/saper-question.h"
#include "solver/saper-sample.h"

static SaperLayout *
draw_layout (const SaperPosition *position, guint64 seed, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  SaperRandom random = saper_random_start (seed, 0);
  SaperCount count = saper_solve (counter, knowledge, &budget);
  g_autoptr (SaperFault) fault =
      count == SAPER_COUNT_IMPOSSIBLE ? saper_fault_new (position, FALSE, cancellable) : NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  if (count == SAPER_COUNT_EXACT)
    return saper_sample_layout (counter, knowledge, &random);

  if (fault != NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, fault->spoken);
  else
    g_set_error_literal (
        error, SAPER_ERROR, SAPER_ERROR_NO_BOARD,
        _ ("This position is too hard to count, so no layout can be drawn evenly for it."));
  return NULL;
}

SaperRecord *
saper_play_on (const SaperPosition *position, guint64 seed, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (SaperLayout) layout = draw_layout (position, seed, cancellable, error);
  g_autoptr (SaperPosition) given = saper_position_copy (position);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record;
  int n_closed = 0;

  if (layout == NULL)
    return NULL;

  for (int cell = 0; cell < given->width * given->height; cell++)
    {
      n_closed += !saper_cell_is_open (given->cells[cell]);
      given->cells[cell] = MIN (given->cells[cell], SAPER_CELL_FLAG);
    }
  if (n_closed == given->n_mines)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("No safe cell is left to open, so there is nothing to play."));
      return NULL;
    }

  /* Any promise of safety would make the draw uneven. */
  rules.mode = SAPER_MODE_CLASSIC;
  rules.first_click = SAPER_FIRST_CLICK_ANY;
  record = saper_record_new (&rules, seed);
  saper_record_set_layout (record, layout);
  record->given = g_steal_pointer (&given);
  record->aids = SAPER_AID_SEEN;

  return record;
}

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const SaperPositionQuestion *question = data;

  return saper_play_on (question->position, question->option, cancellable, error);
}

static const SaperWork work = { answer_question, saper_position_question_free,
                                (GDestroyNotify) saper_record_free };

void
saper_play_on_async (SaperPosition *position, guint64 seed, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&work, saper_position_question_new (position, seed), cancellable, callback, data);
}

SaperRecord *
saper_play_on_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
