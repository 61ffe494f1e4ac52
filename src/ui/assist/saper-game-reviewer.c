#include "ui/assist/saper-game-reviewer.h"

#include "ui/assist/saper-hint-overlay.h"

struct _SaperGameReviewer
{
  GObject parent_instance;

  SaperReviewedGame *game;
  SaperPanel *panel;
  SaperHintOverlay *overlay;
  GCancellable *reviewing;
  GCancellable *explaining;
};

static guint reviewed_signal;

G_DEFINE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, G_TYPE_OBJECT)

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameReviewer) self = data;

  self->game = saper_reviewed_game_new_finish (result, NULL);
  if (self->game != NULL)
    g_signal_emit (self, reviewed_signal, 0, self->game);
}

static void
on_explained (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperGameReviewer) self = data;
  g_autoptr (GError) error = NULL;
  SaperHint *hint = saper_reviewed_game_explain_finish (result, &error);

  if (hint != NULL)
    saper_hint_overlay_show (self->overlay, hint, SAPER_HINT_STEP_ANSWER);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    saper_panel_say (self->panel, SAPER_TOPIC_HINT, error->message, NULL, NULL);
}

static void
saper_game_reviewer_dispose (GObject *object)
{
  SaperGameReviewer *self = SAPER_GAME_REVIEWER (object);

  g_cancellable_cancel (self->reviewing);
  g_cancellable_cancel (self->explaining);
  g_clear_object (&self->reviewing);
  g_clear_object (&self->explaining);
  g_clear_object (&self->overlay);
  g_clear_pointer (&self->game, saper_reviewed_game_unref);

  G_OBJECT_CLASS (saper_game_reviewer_parent_class)->dispose (object);
}

static void
saper_game_reviewer_class_init (SaperGameReviewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = saper_game_reviewer_dispose;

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

  self->panel = panel;
  self->overlay = saper_hint_overlay_new (view, panel, NULL);
  g_signal_connect_object (view, "destroy", G_CALLBACK (g_object_run_dispose), self,
                           G_CONNECT_SWAPPED);
  self->reviewing = g_cancellable_new ();
  saper_reviewed_game_new_async (record, self->reviewing, on_reviewed, g_object_ref (self));

  return self;
}

void
saper_game_reviewer_close (SaperGameReviewer *self)
{
  g_object_run_dispose (G_OBJECT (self));
  g_object_unref (self);
}

void
saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal)
{
  g_return_if_fail (self->game != NULL);

  saper_game_reviewer_stop_explaining (self);
  self->explaining = g_cancellable_new ();
  saper_reviewed_game_explain_async (self->game, reveal, self->explaining, on_explained,
                                     g_object_ref (self));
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
