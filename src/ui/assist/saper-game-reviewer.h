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
 * - "explained" (): the player has gone past the last step, and the view shows its board again
 */
G_DECLARE_FINAL_TYPE (SaperGameReviewer, saper_game_reviewer, SAPER, GAME_REVIEWER, GObject)

/* Returns (transfer full) a reviewer at work on a copy of @record. It stops when it is closed or
 * @view is destroyed; @panel lives as long as @view. */
SaperGameReviewer *saper_game_reviewer_new (const SaperRecord *record, SaperBoardView *view,
                                            SaperPanel *panel);

/* The same, but a game of the player's own is measured against their usual pace in the history. */
SaperGameReviewer *saper_game_reviewer_new_at_usual_pace (const SaperRecord *record,
                                                          SaperBoardView *view, SaperPanel *panel);

/* Once reviewed, returns how many games that pace rests on, or 0 if it is the game's own. */
int saper_game_reviewer_count_usual_games (SaperGameReviewer *self);

/* Cancels its work, which holds references to it, and drops the caller's. */
void saper_game_reviewer_close (SaperGameReviewer *self);

/* Once reviewed, returns (transfer full) one translated line on @reveal: the cause of the loss, if
 * it led to that. */
char *saper_game_reviewer_describe (SaperGameReviewer *self, const SaperReveal *reveal);

/* Once reviewed, shows the position before @reveal. If that lost the game, it explains the cell
 * that killed; then it shows the better move. The window's "win.show-why" should go on. Stop it
 * when the board changes. */
void saper_game_reviewer_explain (SaperGameReviewer *self, const SaperReveal *reveal);

/* The same for a @moment of thinking: it shows the proof that was there to see. */
void saper_game_reviewer_explain_thinking (SaperGameReviewer *self, const SaperMoment *moment);

/* Whether an explanation is in view. */
gboolean saper_game_reviewer_is_explaining (SaperGameReviewer *self);

/* Goes to the next step. Returns FALSE if nothing is being explained. */
gboolean saper_game_reviewer_go_on (SaperGameReviewer *self);
void saper_game_reviewer_stop_explaining (SaperGameReviewer *self);

G_END_DECLS
