#pragma once

#include <gtk/gtk.h>

#include "review/saper-reviewed-game.h"

G_BEGIN_DECLS

#define SAPER_TYPE_PACE_CURVE (saper_pace_curve_get_type ())

/* How fast a game went, beside the usual pace. It stands above a range of milliseconds and shares
 * its axis; a press or a drag sets the range's value. */
G_DECLARE_FINAL_TYPE (SaperPaceCurve, saper_pace_curve, SAPER, PACE_CURVE, GtkDrawingArea)

/* Call it once. @range has the same left edge, and lives as long. */
void saper_pace_curve_set_range (SaperPaceCurve *self, GtkRange *range);

/* Shows the pace of @game, which it does not keep, or with NULL nothing. */
void saper_pace_curve_set_game (SaperPaceCurve *self, const SaperReviewedGame *game);

G_END_DECLS
