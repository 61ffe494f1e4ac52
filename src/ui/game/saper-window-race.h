#pragma once

#include "play/saper-ghost.h"
#include "ui/game/saper-window.h"

G_BEGIN_DECLS

/* Starts a race against @ghost (transfer full), in place of the present game. */
void saper_window_race (SaperWindow *self, SaperGhost *ghost);

G_END_DECLS
