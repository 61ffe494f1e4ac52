#pragma once

#include "solver/saper-outlook.h"
#include "ui/assist/saper-canvas.h"

G_BEGIN_DECLS

/* Writes the odds of the cells that see no number across some of them, clear of the cell with the
 * @star. Where they are too few for that, it returns one that should get a badge like any other
 * cell; otherwise SAPER_NO_CELL. */
int saper_common_figure_draw (const SaperOutlook *outlook, int star, const SaperCanvas *canvas,
                              cairo_t *cr);

G_END_DECLS
