#pragma once

#include "core/saper-game.h"

G_BEGIN_DECLS

#define SAPER_TYPE_SESSION (saper_session_get_type ())

/**
 * SaperSession:
 *
 * One game after another on one board. It deals the layouts and keeps the clock.
 *
 * Signals:
 * - "changed" (): after anything happened to the game or its clock
 */
G_DECLARE_FINAL_TYPE (SaperSession, saper_session, SAPER, SESSION, GObject)

/* Returns (transfer full) a session that plays @record (transfer full). If that has a layout and
 * no moves, each new game has the same mines until other rules are chosen. */
SaperSession *saper_session_new (SaperRecord *record);

/* Both are (transfer none). The board is the same for the session's whole life. */
SaperBoard *saper_session_get_board (SaperSession *self);
const SaperRecord *saper_session_get_record (SaperSession *self);

/* Starts a game with @rules, or with NULL another like the present one. */
void saper_session_new_game (SaperSession *self, const SaperRules *rules);

/* Makes a move now, dealing first if need be. */
void saper_session_move (SaperSession *self, SaperMoveKind kind, int cell);

/* The milliseconds from the first reveal to now, or to the end. */
gint64 saper_session_get_clock (SaperSession *self);
gboolean saper_session_is_clock_running (SaperSession *self);

G_END_DECLS
