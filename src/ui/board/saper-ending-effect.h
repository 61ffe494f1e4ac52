#pragma once

#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Celebrates the win on the board of @view, or shows the blast of its loss, from the @cell of the
 * last move. It only paints, and stops when the board is reset. If the desktop wants no animations
 * it does nothing. */
void saper_ending_effect_play (SaperBoardView *view, int cell);

G_END_DECLS
