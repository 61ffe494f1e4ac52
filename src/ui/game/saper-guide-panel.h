#pragma once

#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_GUIDE_PANEL (saper_guide_panel_get_type ())

/* Shows the steps of the guided game, in the panel and on the board. While it lives, the window's
 * hint is its nudge, and the odds and the solver's play are off. */
G_DECLARE_FINAL_TYPE (SaperGuidePanel, saper_guide_panel, SAPER, GUIDE_PANEL, GObject)

/* Returns (transfer full) a guide for the practice of @session. Drop it when that ends, and before
 * the widgets are destroyed. */
SaperGuidePanel *saper_guide_panel_new (GtkApplicationWindow *window, SaperSession *session,
                                        SaperBoardView *view, SaperPanel *panel);

/* Returns whether the player may make this move, and if not tells them why. */
gboolean saper_guide_panel_admit (SaperGuidePanel *self, SaperMoveKind kind, int cell);

G_END_DECLS
