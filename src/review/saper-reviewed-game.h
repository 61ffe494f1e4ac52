#pragma once

#include "review/saper-explanation.h"
#include "review/saper-moment.h"

G_BEGIN_DECLS

/* A game with its review. Nothing changes it, so threads share it and a question copies nothing. */
typedef struct
{
  SaperRecord *record;
  SaperReview *review;
  gboolean is_thorough; /* all its forced guesses were weighed, and not just a fatal one */
  SaperLoss *loss;      /* NULL unless the game was lost */
  GArray *moments;      /* SaperMoment */
  SaperTiming *timing;
  SaperPace *pace;
  SaperSplit split;
  SaperMoveSplit *move_splits; /* one for each move of @timing */
} SaperReviewedGame;

/* Reviews a copy of @record on a thread. Finishing returns (transfer full) (nullable) the game. */
void saper_reviewed_game_new_async (const SaperRecord *record, GCancellable *cancellable,
                                    GAsyncReadyCallback callback, gpointer data);

/* The same for a replay: it is thorough, and splits the time at @pace (transfer full), or if that
 * is NULL at the game's own. */
void saper_reviewed_game_new_at_pace_async (const SaperRecord *record, SaperPace *pace,
                                            GCancellable *cancellable, GAsyncReadyCallback callback,
                                            gpointer data);
SaperReviewedGame *saper_reviewed_game_new_finish (GAsyncResult *result, GError **error);
void saper_reviewed_game_unref (SaperReviewedGame *self);

/* Returns the hesitation before any @move that has an idea, however short it was. */
SaperMoment saper_reviewed_game_get_move_moment (const SaperReviewedGame *self, int move);

/* Returns (transfer none) (nullable) the loss that @reveal led to. */
const SaperLoss *saper_reviewed_game_get_loss (const SaperReviewedGame *self,
                                               const SaperReveal *reveal);

/* Does saper_explanation_new() on a thread, which holds its own reference to @self. Finishing
 * returns (transfer full) (nullable) the explanation. */
void saper_reviewed_game_explain_async (SaperReviewedGame *self, const SaperReveal *reveal,
                                        GCancellable *cancellable, GAsyncReadyCallback callback,
                                        gpointer data);

/* The same for any @moment of @self, which it copies; for a hesitation it does
 * saper_slow_move_explain(). */
void saper_reviewed_game_explain_moment_async (SaperReviewedGame *self, const SaperMoment *moment,
                                               GCancellable *cancellable,
                                               GAsyncReadyCallback callback, gpointer data);
SaperExplanation *saper_reviewed_game_explain_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperReviewedGame, saper_reviewed_game_unref)

G_END_DECLS
