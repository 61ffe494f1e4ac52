#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_REPLAY_WINDOW (saper_replay_window_get_type ())

/**
 * SaperReplayWindow:
 *
 * Plays a recorded game, with its review.
 *
 * Signals:
 * - "play-requested" (const SaperRecord *record): the player wants to go on with this game
 * - "race-requested" (const SaperRecord *record): the player wants to race against the whole game
 * - "edit-requested" (const SaperPosition *position): the player wants to edit this moment
 */
G_DECLARE_FINAL_TYPE (SaperReplayWindow, saper_replay_window, SAPER, REPLAY_WINDOW,
                      GtkApplicationWindow)

/* Presents a new window that plays @record (transfer full), under the plain text @title. */
void saper_replay_window_present (GtkApplication *application, SaperRecord *record,
                                  const char *title);

/* Returns (transfer none) the whole game. */
const SaperRecord *saper_replay_window_get_record (SaperReplayWindow *self);

/* Pauses, and shows plain @text in the panel until the replay moves again. */
void saper_replay_window_show_notice (SaperReplayWindow *self, const char *text);

G_END_DECLS
