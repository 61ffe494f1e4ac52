#pragma once

#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_SOLVER_DEMO (saper_solver_demo_get_type ())

/* Lets the solver play a session at a pace that one can follow. Anything else that happens to the
 * session stops it. */
G_DECLARE_FINAL_TYPE (SaperSolverDemo, saper_solver_demo, SAPER, SOLVER_DEMO, GObject)

/* Returns (transfer full) a player that the new action "auto-play" of @window turns on and off.
 * Drop it before @session, and before the widgets are destroyed. */
SaperSolverDemo *saper_solver_demo_new (GtkApplicationWindow *window, SaperSession *session,
                                        SaperBoardView *view, SaperPanel *panel);

G_END_DECLS
