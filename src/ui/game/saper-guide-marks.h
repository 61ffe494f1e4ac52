#pragma once

#include "play/saper-guide.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Rings the number of @step, frames the cells that it sees, and puts a star on each cell to
 * open or a diamond on the one to flag. */
void saper_guide_draw_marks (SaperBoardView *view, cairo_t *cr, const SaperGuideStep *step);

G_END_DECLS
