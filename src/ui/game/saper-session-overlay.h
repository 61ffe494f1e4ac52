#pragma once

#include "play/saper-session.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

/* From now on, covers @view while @session is paused, and marks the cell from which a board that
 * is already dealt was meant to start. @panel says the same in words, and else what the
 * mode means. */
void saper_session_overlay_attach (SaperSession *session, SaperBoardView *view, SaperPanel *panel);

G_END_DECLS
