#pragma once

#include "play/saper-session.h"
#include "ui/saper-board-view.h"
#include "ui/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_AUTO_PLAY (saper_auto_play_get_type ())

/* Lets the solver play a session at a pace that one can follow. Anything else that happens to the
 * session stops it. */
G_DECLARE_FINAL_TYPE (SaperAutoPlay, saper_auto_play, SAPER, AUTO_PLAY, GObject)

/* Returns (transfer full) a player that the new action "auto-play" of @window turns on and off.
 * Drop it before @session, and before the widgets are destroyed. */
SaperAutoPlay *saper_auto_play_new (GtkApplicationWindow *window, SaperSession *session,
                                    SaperBoardView *view, SaperPanel *panel);

G_END_DECLS
