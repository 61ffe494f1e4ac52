#pragma once

#include "ui/base/saper-plot-axis.h"

G_BEGIN_DECLS

/* The parts of a plot, drawn in the colours of a widget's theme. */

#define SAPER_PLOT_GAP 6

typedef enum
{
  SAPER_MARK_PLAYED,
  SAPER_MARK_IMPORTED,
  SAPER_MARK_MEDIAN,
  SAPER_MARK_ABOVE, /* beside a point that is off the scale */
  SAPER_MARK_BELOW,
  SAPER_MARK_CHOSEN,
} SaperMark;

typedef struct
{
  cairo_t *cr;
  GdkRGBA ink;
  GdkRGBA accent;
} SaperPlotPen;

SaperPlotPen saper_plot_pen_for_widget (GtkWidget *widget, cairo_t *cr);

void saper_plot_pen_draw_mark (const SaperPlotPen *self, SaperMark mark, double x, double y);

/* Strokes the present path as the line of the median. */
void saper_plot_pen_stroke_median (const SaperPlotPen *self);

/* Draws the grid and the labels. These stay within @width, and give way rather than overlap. */
void saper_plot_pen_draw_axes (const SaperPlotPen *self, PangoLayout *layout,
                               const SaperPlotAxis *x, const SaperPlotAxis *y, int width);

/* Draws the text of @layout in a bubble by the point, within @width. */
void saper_plot_pen_draw_bubble (const SaperPlotPen *self, PangoLayout *layout, double x, double y,
                                 int width);

G_END_DECLS
