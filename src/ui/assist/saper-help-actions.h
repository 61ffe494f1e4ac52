#pragma once

#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_HELP_ACTIONS (saper_help_actions_get_type ())

/* Gives a window the actions "hint" and "odds", with their keys. Its property "fits" is FALSE only
 * while an edited board is being checked, has a fault or has no total. */
G_DECLARE_FINAL_TYPE (SaperHelpActions, saper_help_actions, SAPER, HELP_ACTIONS, GObject)

/**
 * saper_help_actions_new:
 * @session: (nullable): the game on @view, if it shows one. Help takes it out of the best times,
 *   and its pause hides all help.
 *
 * Returns: (transfer full): a help to drop before @session, and before the widgets are destroyed
 */
SaperHelpActions *saper_help_actions_new (GtkApplicationWindow *window, SaperSession *session,
                                          SaperBoardView *view, SaperPanel *panel);

/* For a game that is shown without a session. The default is classic. */
void saper_help_actions_set_mode (SaperHelpActions *self, SaperMode mode);

/* For a board that is edited; call it once. Each "reset" is then checked, and the numbers at fault
 * are marked and named. The window gains the boolean action "keep-hint", which is on: it shows a
 * hint after each change, without moving the cursor. */
void saper_help_actions_follow_edits (SaperHelpActions *self);

/* For an edited board. Without a total there are no odds or hints, and only the numbers are
 * checked. */
void saper_help_actions_set_has_total (SaperHelpActions *self, gboolean has_total);

/* Draws the board with the fault, hint and odds that it shows now, and their sentence. */
void saper_help_actions_take_picture_async (SaperHelpActions *self, GCancellable *cancellable,
                                            GAsyncReadyCallback callback, gpointer data);

/* Returns (transfer full) (nullable) a PNG. */
GBytes *saper_help_actions_take_picture_finish (GAsyncResult *result, GError **error);

/* Takes the hint away, and switches the odds off. */
void saper_help_actions_clear (SaperHelpActions *self);

G_END_DECLS
