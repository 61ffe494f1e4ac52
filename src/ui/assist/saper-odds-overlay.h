#pragma once

#include "core/saper-rules.h"
#include "ui/assist/saper-hint-overlay.h"

G_BEGIN_DECLS

#define SAPER_TYPE_ODDS_OVERLAY (saper_odds_overlay_get_type ())

/* Shades the hidden cells of a view by their odds, and follows its board. */
G_DECLARE_FINAL_TYPE (SaperOddsOverlay, saper_odds_overlay, SAPER, ODDS_OVERLAY, GObject)

/* Returns (transfer full) an overlay that is not shown. @view has its board. Drop the overlay
 * before either widget is destroyed. */
SaperOddsOverlay *saper_odds_overlay_new (SaperBoardView *view, SaperPanel *panel);

/* Draws nothing while @hints show a step, whose ticks and mines must be its own. It keeps a
 * reference. */
void saper_odds_overlay_yield_to (SaperOddsOverlay *self, SaperHintOverlay *hints);

/* For a board that is edited, and whose faults something else tells. */
void saper_odds_overlay_expect_edits (SaperOddsOverlay *self);

/* A fair game shows no chances of winning, since a forced guess cannot lose it. */
void saper_odds_overlay_set_mode (SaperOddsOverlay *self, SaperMode mode);

void saper_odds_overlay_set_shown (SaperOddsOverlay *self, gboolean shown);

/* Returns (transfer none) a sentence on the odds, or NULL if none show for the board as it stands.
 */
const char *saper_odds_overlay_get_caption (SaperOddsOverlay *self);
void saper_odds_overlay_draw (SaperOddsOverlay *self, const SaperCanvas *canvas, cairo_t *cr);

G_END_DECLS
