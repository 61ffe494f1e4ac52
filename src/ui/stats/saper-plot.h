#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_PLOT (saper_plot_get_type ())

/* Plots one figure over a run of games: a dot for each, and a line for their moving average. */
G_DECLARE_FINAL_TYPE (SaperPlot, saper_plot, SAPER, PLOT, GtkDrawingArea)

typedef struct
{
  double x; /* counts the games, from 1 */
  double y; /* not negative */
} SaperPlotPoint;

/* Keeps a reference to @points, an array of SaperPlotPoint in the order of x. */
void saper_plot_set_points (SaperPlot *self, GArray *points);

G_END_DECLS
