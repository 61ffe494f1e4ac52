#pragma once

#include <gtk/gtk.h>

#include "play/saper-session.h"

G_BEGIN_DECLS

#define SAPER_TYPE_WINDOW (saper_window_get_type ())

/**
 * SaperWindow:
 *
 * The window in which one plays.
 *
 * Signals:
 * - "replay-requested" (const SaperRecord *record, const char *title)
 * - "edit-requested" (const SaperPosition *position)
 */
G_DECLARE_FINAL_TYPE (SaperWindow, saper_window, SAPER, WINDOW, GtkApplicationWindow)

/* Returns (transfer none) a window that plays @record (transfer full). With NULL it goes on with
 * the saved game, or starts one as the preferences say. */
SaperWindow *saper_window_new (GtkApplication *application, SaperRecord *record);

/* Returns (transfer none) the session, or NULL once the window is destroyed. */
SaperSession *saper_window_get_session (SaperWindow *self);

/* Shows plain @text in a bar under the board, until the player closes it. */
void saper_window_show_notice (SaperWindow *self, const char *text);

/* The same for why something was not opened, which is withdrawn once something else is. */
void saper_window_show_refusal (SaperWindow *self, const char *text);
void saper_window_withdraw_refusal (SaperWindow *self);

/* The solver is to be shown @position. If that is the game under way, the game has had help. */
void saper_window_note_analysis (SaperWindow *self, const SaperPosition *position);

G_END_DECLS
