#pragma once

#include "play/saper-session.h"
#include "ui/saper-board-view.h"
#include "ui/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_COACH (saper_coach_get_type ())

/* Gives a window the actions "hint" and "odds", with their keys. */
G_DECLARE_FINAL_TYPE (SaperCoach, saper_coach, SAPER, COACH, GObject)

/**
 * saper_coach_new:
 * @session: (nullable): the game on @view, if it shows one. Help takes it out of the best times,
 *   and its pause hides all help.
 *
 * Returns: (transfer full): a coach to drop before @session, and before the widgets are destroyed
 */
SaperCoach *saper_coach_new (GtkApplicationWindow *window, SaperSession *session,
                             SaperBoardView *view, SaperPanel *panel);

G_END_DECLS
