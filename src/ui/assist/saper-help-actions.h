#pragma once

#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_HELP_ACTIONS (saper_help_actions_get_type ())

/* Gives a window the actions "hint" and "odds", with their keys. */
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

/* Takes the hint away, and switches the odds off. */
void saper_help_actions_clear (SaperHelpActions *self);

G_END_DECLS
