#include "solver/saper-odds.h"

#include "core/saper-task.h"
#include "solver/saper-fault.h"
#include "solver/saper-question.h"

SaperOdds *
saper_odds_new (const SaperPosition *position, gboolean trust_flags, GCancellable *cancellable,
                GError **error)
{
  g_autoptr (SaperKnowledge) knowledge =
      saper_knowledge_new (position, trust_flags ? SAPER_KNOW_FLAGS : 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  SaperCount result = saper_solve (counter, knowledge, &budget);
  SaperOdds *self;

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (result == SAPER_COUNT_IMPOSSIBLE)
    {
      saper_fault_set_error (position, trust_flags, cancellable, error);
      return NULL;
    }

  self = g_malloc (sizeof *self + sizeof (double) * position->width * position->height);
  self->exact = result == SAPER_COUNT_EXACT;
  for (int y = 0; y < position->height; y++)
    for (int x = 0; x < position->width; x++)
      self->cells[y * position->width + x] =
          saper_counter_get_odds (counter, knowledge, (y + 1) * knowledge->stride + x + 1);

  return self;
}

void
saper_odds_free (SaperOdds *self)
{
  g_free (self);
}

static gpointer
answer_question (gpointer data, GCancellable *cancellable, GError **error)
{
  const SaperPositionQuestion *question = data;

  return saper_odds_new (question->position, question->option != 0, cancellable, error);
}

static const SaperWork work = { answer_question, saper_position_question_free,
                                (GDestroyNotify) saper_odds_free };

void
saper_odds_new_async (SaperPosition *position, gboolean trust_flags, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&work, saper_position_question_new (position, trust_flags), cancellable, callback,
                  data);
}

SaperOdds *
saper_odds_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
