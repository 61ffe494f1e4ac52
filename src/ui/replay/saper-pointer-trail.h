#pragma once

#include "review/saper-playback.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Draws the pointer of @playback and its recent path over @view. */
void saper_pointer_trail_draw (SaperPlayback *playback, SaperBoardView *view, cairo_t *cr);

/* Has the part of @view redrawn that the trail now covers. */
void saper_pointer_trail_queue_draw (SaperPlayback *playback, SaperBoardView *view);

G_END_DECLS
