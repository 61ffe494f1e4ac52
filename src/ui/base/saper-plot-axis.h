#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The axes of a plot. */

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

G_END_DECLS
