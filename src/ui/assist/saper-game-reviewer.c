#include "ui/assist/saper-game-reviewer.h"

#include "ui/assist/saper-hint-overlay.h"

struct _SaperGameReviewer
{
  GObject parent_instance;

  SaperRecord *record;
  SaperReview *review;
  SaperPanel *panel;
  SaperHintOverlay *overlay;
  GCancellable *reviewing;
  GCancellable *explaining;
};

typedef struct
{
  SaperRecord *record;
  SaperReveal reveal;
} Question;

static guint reviewed_signal;

G_DEFINE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, G_TYPE_OBJECT)

static void
question_free (gpointer question)
{
  saper_record_free (((Question *) question)->record);
  g_free (question);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  SaperReview *review = saper_review_new (((Question *) question)->record, cancellable, NULL);

  g_task_return_pointer (task, review, review != NULL ? (GDestroyNotify) saper_review_free : NULL);
}

static void
explain_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Question *question = data;
  GError *error = NULL;
  SaperHint *hint = saper_reveal_explain (&question->reveal, question->record, cancellable, &error);

  if (hint != NULL)
    g_task_return_pointer (task, hint, (GDestroyNotify) saper_hint_free);
  else
    g_task_return_error (task, error);
}

/* A task that was cancelled may have outlived the reviewer. */
static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperGameReviewer *self = data;

  if (g_task_had_error (G_TASK (result)))
    return;

  self->review = g_task_propagate_pointer (G_TASK (result), NULL);
  g_signal_emit (self, reviewed_signal, 0, self->review);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperGameReviewer *self = data;
  g_autoptr (GError) error = NULL;
  SaperHint *hint = g_task_propagate_pointer (G_TASK (result), &error);

  if (hint != NULL)
    saper_hint_overlay_show (self->overlay, hint, SAPER_HINT_STEP_ANSWER);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    saper_panel_say (self->panel, SAPER_TOPIC_HINT, error->message, NULL, NULL);
}

/* Returns (transfer full) what cancels it. */
static GCancellable *
ask (SaperGameReviewer *self, SaperReveal reveal, GTaskThreadFunc answer,
     GAsyncReadyCallback callback)
{
  GCancellable *cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, self);
  Question *question = g_new (Question, 1);

  *question = (Question){ saper_record_copy (self->record), reveal };
  g_task_set_task_data (task, question, question_free);
  g_task_run_in_thread (task, answer);
  return cancellable;
}

static void
saper_game_reviewer_finalize (GObject *object)
{
  SaperGameReviewer *self = SAPER_GAME_REVIEWER (object);

  g_cancellable_cancel (self->reviewing);
  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->reviewing);
  g_clear_object (&self->explaining);
  g_object_unref (self->overlay);
  g_clear_pointer (&self->review, saper_review_free);
  saper_record_free (self->record);

  G_OBJECT_CLASS (saper_game_reviewer_parent_class)->finalize (object);
}

static void
saper_game_reviewer_class_init (SaperGameReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_game_reviewer_finalize;

  reviewed_signal = g_signal_new ("reviewed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
saper_game_reviewer_init (SaperGameReviewer *self)
{
}

SaperGameReviewer *
saper_game_reviewer_new (const SaperRecord *record, SaperBoardView *view, SaperPanel *panel)
{
  SaperGameReviewer *self = g_object_new (SAPER_TYPE_GAME_REVIEWER, NULL);

  self->record = saper_record_copy (record);
  self->panel = panel;
  self->overlay = saper_hint_overlay_new (view, panel, NULL);
  self->reviewing = ask (self, (SaperReveal){ 0 }, review_in_thread, on_reviewed);

  return self;
}

void
saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal)
{
  saper_game_reviewer_stop_explaining (self);
  self->explaining = ask (self, *reveal, explain_in_thread, on_explained);
}

void
saper_game_reviewer_stop_explaining (SaperGameReviewer *self)
{
  if (self->explaining == NULL)
    return;

  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->explaining);
  saper_hint_overlay_clear (self->overlay);
}
