#pragma once

#include "solver/saper-hint-types.h"
#include "ui/assist/saper-canvas.h"

G_BEGIN_DECLS

/* Draws @step over the cells of @canvas. */
void saper_step_picture_draw (const SaperStep *step, const SaperCanvas *canvas, cairo_t *cr);

/* Scrolls @view to the cells of @step. If not all fit, its numbers and conclusions come first. */
void saper_step_picture_reveal (const SaperStep *step, SaperBoardView *view);

G_END_DECLS
