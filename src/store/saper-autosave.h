#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_AUTOSAVE (saper_autosave_get_type ())

/**
 * SaperAutosave:
 *
 * Keeps one window's game in $XDG_DATA_HOME/saper/saves, from a thread of its own.
 *
 * Signals:
 * - "failed" (const char *message): a notice for the player, in the main context. A write that
 *   fails is tried again at each change, and reported once until one succeeds.
 */
G_DECLARE_FINAL_TYPE (SaperAutosave, saper_autosave, SAPER, AUTOSAVE, GObject)

/* Returns (transfer full) a store that has not touched the disk. */
SaperAutosave *saper_autosave_new (void);

/* Takes over and returns (transfer full) (nullable) the newest save that no window holds. Damaged
 * or newer files are reported through "failed" later. Call it before the first update, or never. */
SaperRecord *saper_autosave_resume (SaperAutosave *self);

/* Copies what is new in @record, which stands at @clock, and returns at once. Since the last update
 * the game may have gained moves or lost some at its end, but not both. While @clock_running, the
 * store keeps the saved clock within half a second by itself. A game with no moves and no given
 * position leaves no file. */
void saper_autosave_update (SaperAutosave *self, const SaperRecord *record, gint64 clock,
                            gboolean clock_running);

/* Says that the next update is about another game. */
void saper_autosave_start_over (SaperAutosave *self);

/* Keeps @record (transfer full), which has ended, on disk from before the next update is written
 * until the history has answered. Answers come in order: letting go drops the game held longest if
 * it was @stored, and otherwise leaves it to saper_waiting_store_async(). */
void saper_autosave_hold (SaperAutosave *self, SaperRecord *record);
void saper_autosave_let_go (SaperAutosave *self, gboolean stored);

/* Waits for the last write, which leaves one whole file, and lets go of the save; with @discard
 * removes it, unless a game could not be held. Later calls and updates do nothing. The last unref
 * closes too. */
void saper_autosave_close (SaperAutosave *self, gboolean discard);

/* After closing, whether every game that the history has not answered for is on disk. */
gboolean saper_autosave_holds_all (SaperAutosave *self);

G_END_DECLS
