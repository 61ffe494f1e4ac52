#pragma once

#include "review/saper-review.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_GAME_REVIEWER (saper_game_reviewer_get_type ())

/**
 * SaperGameReviewer:
 *
 * Reviews a game and explains its reveals, both on a thread.
 *
 * Signals:
 * - "reviewed" (const SaperReview *review): it lives as long as the reviewer
 */
G_DECLARE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, SAPER, GAME_REVIEWER, GObject)

/* Returns (transfer full) a reviewer at work on a copy of @record. Drop it before either widget is
 * destroyed. */
SaperGameReviewer *saper_game_reviewer_new (const SaperRecord *record, SaperBoardView *view,
                                            SaperPanel *panel);

/* Shows what was missed at @reveal and why, as a hint. Stop it when the board changes. */
void saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal);
void saper_game_reviewer_stop_explaining (SaperGameReviewer *self);

G_END_DECLS
