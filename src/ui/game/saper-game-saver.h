#pragma once

#include "play/saper-session.h"

G_BEGIN_DECLS

#define SAPER_TYPE_GAME_SAVER (saper_game_saver_get_type ())

/**
 * SaperGameSaver:
 *
 * Keeps a session on disk: the running game as it is played, and each finished one in the history.
 * It lives on until its last write is done, and holds the application for as long as a game needs.
 *
 * Signals:
 * - "failed" (const char *message)
 * - "stored" (const SaperOutcome *outcome): the history took the game that stands finished
 */
G_DECLARE_FINAL_TYPE (SaperGameSaver, saper_game_saver, SAPER, GAME_SAVER, GObject)

SaperGameSaver *saper_game_saver_new (void);

/* Returns (transfer full) (nullable) the newest saved game that no other window plays. */
SaperRecord *saper_game_saver_resume (SaperGameSaver *self);

/* Call it once. The saver keeps a reference to @session. */
void saper_game_saver_watch (SaperGameSaver *self, SaperSession *session);

/* Saves the game for the last time, and lets go of the session. */
void saper_game_saver_close (SaperGameSaver *self);

G_END_DECLS
