#pragma once

#include "solver/saper-fault.h"
#include "ui/assist/saper-canvas.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

#define SAPER_TYPE_FAULT_OVERLAY (saper_fault_overlay_get_type ())

/**
 * SaperFaultOverlay:
 *
 * Checks a view's board at first and after each "reset". If no layout fits, it marks the numbers at
 * fault and says why in a panel.
 *
 * Signals:
 * - "changed" (): a check has begun or ended
 */
G_DECLARE_FINAL_TYPE (SaperFaultOverlay, saper_fault_overlay, SAPER, FAULT_OVERLAY, GObject)

/* Returns (transfer full) an overlay to drop before either widget is destroyed. */
SaperFaultOverlay *saper_fault_overlay_new (SaperBoardView *view, SaperPanel *panel);

/* Whether the total of mines is known, as it is at first. Checks the board again. */
void saper_fault_overlay_set_has_total (SaperFaultOverlay *self, gboolean has_total);

/* Whether the check has ended and found no fault. */
gboolean saper_fault_overlay_fits (SaperFaultOverlay *self);

/* Returns (transfer none) (nullable) the fault of the board as it stands. */
const SaperFault *saper_fault_overlay_get_fault (SaperFaultOverlay *self);

void saper_fault_overlay_draw (SaperFaultOverlay *self, const SaperCanvas *canvas, cairo_t *cr);

G_END_DECLS
