#pragma once

#include <gtk/gtk.h>

#include "store/saper-overview.h"

G_BEGIN_DECLS

#define SAPER_TYPE_PLOT (saper_plot_get_type ())

/* The moving median is that of so many points, with the present one in the middle. */
#define SAPER_PLOT_MEDIAN_LENGTH 21

/**
 * SaperPlot:
 *
 * Plots one figure of wins by date, with its moving median. The pointer and the arrow keys choose
 * a point, which then tells its game.
 *
 * Signals:
 * - "game-activated" (gint64 row): a point was clicked, or opened by a key
 */
G_DECLARE_FINAL_TYPE (SaperPlot, saper_plot, SAPER, PLOT, GtkDrawingArea)

/* Keeps a reference to @wins, an array of SaperWin, oldest first. @figure is the time or the speed.
 * The chosen game stays so if it is among them. */
void saper_plot_set_wins (SaperPlot *self, GArray *wins, SaperFigure figure);

/* Whether a point is off the scale, and so is drawn at its edge. */
gboolean saper_plot_has_outliers (SaperPlot *self);

G_END_DECLS
