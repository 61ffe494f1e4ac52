#pragma once

#include "play/saper-session.h"

G_BEGIN_DECLS

#define SAPER_TYPE_KEEPER (saper_keeper_get_type ())

/**
 * SaperKeeper:
 *
 * Keeps a session on disk: the running game as it is played, and each finished one in the history.
 * It lives on until its last write is done, and holds the application for as long as a game needs.
 *
 * Signals:
 * - "failed" (const char *message)
 * - "stored" (const SaperOutcome *outcome): the game that stands finished on the board is measured
 */
G_DECLARE_FINAL_TYPE (SaperKeeper, saper_keeper, SAPER, KEEPER, GObject)

SaperKeeper *saper_keeper_new (void);

/* Returns (transfer full) (nullable) the newest saved game that no other window plays. */
SaperRecord *saper_keeper_resume (SaperKeeper *self);

/* Call it once. The keeper keeps a reference to @session. */
void saper_keeper_watch (SaperKeeper *self, SaperSession *session);

/* Saves the game for the last time, and lets go of the session. */
void saper_keeper_close (SaperKeeper *self);

G_END_DECLS
