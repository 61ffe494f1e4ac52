#pragma once

#include "core/saper-metrics.h"

G_BEGIN_DECLS

#define SAPER_TYPE_SESSION (saper_session_get_type ())

/**
 * SaperSession:
 *
 * One game after another on one board. It deals the layouts, keeps the clock, and undoes.
 *
 * Properties, all read-only truths: "can-cancel-dealing", "can-pause", "can-redo", "can-undo",
 * "clock-running", "dealing", "dealt" (the game has a layout), "over", "paused" and "practising".
 *
 * Signals:
 * - "changed" (): after anything happened to the game or its clock. One of the next four follows
 *   if it says more.
 * - "moved" (const SaperMove *move): a move was played or redone, even if it changed nothing
 * - "undone" (): a move was taken back
 * - "started" (gboolean abandoned): a fresh game is on the board; it may have @abandoned a running
 *   one, which an undo brings back
 * - "resumed" (): a game that was begun before is on the board
 * - "cancelled" (): the first deal was given up, and the moves that waited for it are dropped
 * - "failed" (const GError *error, int n_mines): no board was found, and the moves that waited for
 *   it are dropped. @n_mines is a count that works, or -1.
 * - "finished" (const SaperRecord *record): a begun game has ended or is being abandoned. After
 *   an undo it can come again for the same game.
 */
G_DECLARE_FINAL_TYPE (SaperSession, saper_session, SAPER, SESSION, GObject)

/* Returns (transfer full) a session that plays @record (transfer full). If that has a layout but
 * no moves or given position, each new game has the same mines until other rules are chosen. A
 * chosen seed counts up from game to game. */
SaperSession *saper_session_new (SaperRecord *record);

/* Both are (transfer none). The board is the same for the session's whole life. From one
 * "changed" to the next, the record is either replaced by one at another address, or gains moves,
 * or loses some at its end. */
SaperBoard *saper_session_get_board (SaperSession *self);
const SaperRecord *saper_session_get_record (SaperSession *self);

/* Returns (transfer full) the game as it stands, with its clock read now. */
SaperRecord *saper_session_dup_record (SaperSession *self);

/* Returns (transfer full) a tally that follows each game on the board. Free it before @self. */
SaperTally *saper_session_new_tally (SaperSession *self);

/* Whether the present game is won or lost. */
gboolean saper_session_is_over (SaperSession *self);

/* Starts a game with @rules, or with NULL another like the present one. */
void saper_session_new_game (SaperSession *self, const SaperRules *rules);

/* Starts the present layout again, if there is one. */
void saper_session_retry (SaperSession *self);

/* Goes on with @record (transfer full), which is then out of the best times. */
void saper_session_open (SaperSession *self, SaperRecord *record);

/* Pauses the present game, sets it aside, and plays @record (transfer full) for practice, with the
 * marks of its own rules. That game never pauses and is never "finished". A retry starts it again,
 * and any other game first ends the practice. Not while dealing. */
void saper_session_begin_practice (SaperSession *self, SaperRecord *record);

/* Drops the practice, if there is one, and brings back the game that was set aside. */
void saper_session_end_practice (SaperSession *self);
gboolean saper_session_is_practising (SaperSession *self);

/* Whether the game that was set aside has begun and is not over. */
gboolean saper_session_has_game_waiting (SaperSession *self);

/* Returns (transfer none) the rules of the present game, or in a practice of the one set aside. */
const SaperRules *saper_session_get_rules (SaperSession *self);

/* Makes a move now, dealing first if need be. While paused, or off the board, it does nothing. */
void saper_session_move (SaperSession *self, SaperMoveKind kind, int cell);
void saper_session_move_for_solver (SaperSession *self, SaperMoveKind kind, int cell);

/* Notes where the pointer is, in SAPER_PATH_STEPS a cell, if the clock runs. It emits nothing. */
void saper_session_trace (SaperSession *self, int x, int y);

/* Has slow dealers run on a thread from now on, which needs a main loop. A move waits up to
 * @patience for one. Moves that are made meanwhile wait in order. Another game cancels the first
 * deal, but nothing cancels a fair guess: a new game waits for it, and so does
 * saper_session_stop_threads(). */
void saper_session_use_threads (SaperSession *self, GTimeSpan patience);
gboolean saper_session_is_dealing (SaperSession *self);
double saper_session_get_dealing_progress (SaperSession *self);
void saper_session_stop_threads (SaperSession *self);
gboolean saper_session_can_cancel_dealing (SaperSession *self);
void saper_session_cancel_dealing (SaperSession *self);

/* Undo takes back a move, or with none left the start of this game. */
void saper_session_undo (SaperSession *self);
void saper_session_redo (SaperSession *self);
gboolean saper_session_can_undo (SaperSession *self);
gboolean saper_session_can_redo (SaperSession *self);

/* Only a running clock pauses. */
void saper_session_set_paused (SaperSession *self, gboolean paused);
gboolean saper_session_get_paused (SaperSession *self);

/* Takes the game out of the best times, unless it is over. */
void saper_session_add_aid (SaperSession *self, SaperAids aid);

/* Question marks apply at once, and the first click to each board not yet dealt. */
void saper_session_set_question_marks (SaperSession *self, gboolean question_marks);
void saper_session_set_first_click (SaperSession *self, SaperFirstClick first_click);

/* The milliseconds from the first reveal to now, or to the end, less the pauses. */
gint64 saper_session_get_clock (SaperSession *self);
gboolean saper_session_is_clock_running (SaperSession *self);

G_END_DECLS
