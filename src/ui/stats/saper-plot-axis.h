#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The axes of a plot, and the pen that draws them and the marks between them. */

#define SAPER_MAX_TICKS 16

typedef struct
{
  double value;
  char label[64];
} SaperTick;

/* Maps the values from @low to @high onto the pixels from @start to @end, which the caller sets. */
typedef struct
{
  double low;
  double high;
  double start;
  double end;
  int n_ticks;
  SaperTick ticks[SAPER_MAX_TICKS];
} SaperPlotAxis;

/* Fits round numbers around the @n @values, at least one, which it sorts. Values far from the rest
 * are left outside, so that they do not flatten it. */
void saper_plot_axis_fit_values (SaperPlotAxis *self, double *values, guint n);

/* Covers the Unix times from @first to @last, in milliseconds, with up to @max_ticks on round local
 * hours, days, months or years. */
void saper_plot_axis_fit_dates (SaperPlotAxis *self, gint64 first, gint64 last, int max_ticks);

/* Returns the pixel of @value, or of the nearer end if it lies outside. */
double saper_plot_axis_place (const SaperPlotAxis *self, double value);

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
