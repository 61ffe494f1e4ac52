#pragma once

#include "review/saper-reviewed-game.h"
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
 * - "reviewed" (const SaperReviewedGame *game): it lives as long as the reviewer
 */
G_DECLARE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, SAPER, GAME_REVIEWER, GObject)

/* Returns (transfer full) a reviewer at work on a copy of @record. It stops when it is closed or
 * @view is destroyed; @panel lives as long as @view. */
SaperGameReviewer *saper_game_reviewer_new (const SaperRecord *record, SaperBoardView *view,
                                            SaperPanel *panel);

/* Cancels its work, which holds references to it, and drops the caller's. */
void saper_game_reviewer_close (SaperGameReviewer *self);

/* Once reviewed, shows what was missed at @reveal and why, as a hint. Stop it when the board
 * changes. */
void saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal);
void saper_game_reviewer_stop_explaining (SaperGameReviewer *self);

G_END_DECLS
