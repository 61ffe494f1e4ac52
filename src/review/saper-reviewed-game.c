#include "review/saper-reviewed-game.h"

#include "core/saper-task.h"
#include "review/saper-slow-move.h"
#include "review/saper-weighing.h"

typedef struct
{
  SaperReviewedGame *game;
  SaperReveal reveal;
  int slow_move; /* or -1 to explain the reveal */
} Question;

static void
clear (gpointer data)
{
  SaperReviewedGame *self = data;

  g_clear_pointer (&self->moments, g_array_unref);
  g_free (self->move_splits);
  g_clear_pointer (&self->pace, saper_pace_free);
  g_clear_pointer (&self->timing, saper_timing_free);
  g_clear_pointer (&self->loss, saper_loss_free);
  g_clear_pointer (&self->review, saper_review_free);
  saper_record_free (self->record);
}

void
saper_reviewed_game_unref (SaperReviewedGame *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static gpointer
review (gpointer question, GCancellable *cancellable, GError **error)
{
  SaperReviewedGame *self = question;

  self->review = saper_review_new (self->record, cancellable, error);
  if (self->review == NULL)
    return NULL;

  if (self->is_thorough)
    saper_review_weigh_guesses (self->review, self->record, 0, cancellable);
  else if (self->review->state == SAPER_STATE_LOST)
    saper_review_weigh_guesses (self->review, self->record,
                                saper_review_get_fatal (self->review)->move, cancellable);

  if (self->review->state == SAPER_STATE_LOST)
    {
      self->loss = saper_loss_new (self->review, self->record, cancellable, error);
      if (self->loss == NULL)
        return NULL;
    }

  self->timing = saper_timing_new (self->record, cancellable, error);
  if (self->timing == NULL)
    return NULL;

  if (self->pace == NULL)
    self->pace = saper_pace_new ((const SaperTiming *const *) &self->timing, 1);
  self->move_splits = g_new (SaperMoveSplit, self->timing->n_moves);
  self->split = saper_split_measure (self->timing, self->pace, self->move_splits);
  self->moments = saper_moments_new (self->review, self->timing, self->move_splits);
  return g_atomic_rc_box_acquire (self);
}

static const SaperWork reviewing = { review, (GDestroyNotify) saper_reviewed_game_unref,
                                     (GDestroyNotify) saper_reviewed_game_unref };

static void
start (const SaperRecord *record, SaperPace *pace, gboolean is_thorough, GCancellable *cancellable,
       GAsyncReadyCallback callback, gpointer data)
{
  SaperReviewedGame *self = g_atomic_rc_box_new0 (SaperReviewedGame);

  self->pace = pace;
  self->is_thorough = is_thorough;
  self->record = saper_record_copy (record);
  saper_task_run (&reviewing, self, cancellable, callback, data);
}

void
saper_reviewed_game_new_async (const SaperRecord *record, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  start (record, NULL, FALSE, cancellable, callback, data);
}

void
saper_reviewed_game_new_at_pace_async (const SaperRecord *record, SaperPace *pace,
                                       GCancellable *cancellable, GAsyncReadyCallback callback,
                                       gpointer data)
{
  start (record, pace, TRUE, cancellable, callback, data);
}

SaperReviewedGame *
saper_reviewed_game_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&reviewing, result, error);
}

SaperMoment
saper_reviewed_game_get_move_moment (const SaperReviewedGame *self, int move)
{
  return saper_moment_for_move (self->timing, self->move_splits, move);
}

const SaperLoss *
saper_reviewed_game_get_loss (const SaperReviewedGame *self, const SaperReveal *reveal)
{
  return self->loss != NULL && self->loss->reveal.move == reveal->move ? self->loss : NULL;
}

static void
question_free (gpointer question)
{
  saper_reviewed_game_unref (((Question *) question)->game);
  g_free (question);
}

static gpointer
explain (gpointer data, GCancellable *cancellable, GError **error)
{
  const Question *question = data;

  if (question->slow_move >= 0)
    return saper_slow_move_explain (question->game->record, question->game->timing,
                                    question->slow_move, cancellable, error);

  return saper_explanation_new (&question->reveal,
                                saper_reviewed_game_get_loss (question->game, &question->reveal),
                                question->game->record, cancellable, error);
}

static const SaperWork explaining = { explain, question_free,
                                      (GDestroyNotify) saper_explanation_free };

void
saper_reviewed_game_explain_async (SaperReviewedGame *self, const SaperReveal *reveal,
                                   GCancellable *cancellable, GAsyncReadyCallback callback,
                                   gpointer data)
{
  saper_reviewed_game_explain_moment_async (self, &(SaperMoment){ .reveal = reveal }, cancellable,
                                            callback, data);
}

void
saper_reviewed_game_explain_moment_async (SaperReviewedGame *self, const SaperMoment *moment,
                                          GCancellable *cancellable, GAsyncReadyCallback callback,
                                          gpointer data)
{
  Question *question = g_new0 (Question, 1);

  question->game = g_atomic_rc_box_acquire (self);
  question->slow_move = moment->reveal == NULL ? moment->move : -1;
  if (moment->reveal != NULL)
    question->reveal = *moment->reveal;
  saper_task_run (&explaining, question, cancellable, callback, data);
}

SaperExplanation *
saper_reviewed_game_explain_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&explaining, result, error);
}
