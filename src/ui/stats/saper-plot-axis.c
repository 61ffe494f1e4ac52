#include "ui/stats/saper-plot-axis.h"

#include <glib/gi18n.h>

#include "core/saper-median.h"

#define GAP SAPER_PLOT_GAP
#define RADIUS 2.5
#define N_STEPS 4
#define LEAST_STEP 0.1
#define FENCE 3 /* Tukey's: a value is far out this many times the middle half beyond that half */

#define MINUTE 60000.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define MONTH (30.4 * DAY)
#define YEAR (365.25 * DAY)

typedef enum
{
  MINUTES,
  HOURS,
  DAYS,
  MONTHS,
  YEARS,
} Unit;

static const double unit_lengths[] = { MINUTE, HOUR, DAY, MONTH, YEAR };

static const struct
{
  Unit unit;
  int count;
} date_steps[] = {
  { MINUTES, 1 }, { MINUTES, 5 }, { MINUTES, 15 }, { MINUTES, 30 }, { HOURS, 1 },   { HOURS, 3 },
  { HOURS, 6 },   { HOURS, 12 },  { DAYS, 1 },     { DAYS, 2 },     { DAYS, 4 },    { DAYS, 7 },
  { DAYS, 14 },   { MONTHS, 1 },  { MONTHS, 2 },   { MONTHS, 3 },   { MONTHS, 6 },  { YEARS, 1 },
  { YEARS, 2 },   { YEARS, 5 },   { YEARS, 10 },   { YEARS, 20 },   { YEARS, 100 }, { YEARS, 1000 },
};

/* Returns 1, 2 or 5 times a power of ten. */
static double
round_step (double rough)
{
  double power = pow (10, floor (log10 (rough)));

  if (rough > 5 * power)
    return 10 * power;
  if (rough > 2 * power)
    return 5 * power;
  return rough > power ? 2 * power : power;
}

void
saper_plot_axis_fit_values (SaperPlotAxis *self, double *values, guint n)
{
  double median = saper_sort_for_median (values, n);
  guint lower = n / 4, upper = n - 1 - n / 4;
  double reach = FENCE * MAX (values[upper] - values[lower], median / 10);
  guint first = 0, last = n - 1;
  double step;

  while (values[first] < values[lower] - reach)
    first++;
  while (values[last] > values[upper] + reach)
    last--;

  step = round_step (MAX ((values[last] - values[first]) / N_STEPS, LEAST_STEP));
  self->low = MIN (floor (values[first] / step) * step, values[first]);
  self->high = MAX (MAX (ceil (values[last] / step) * step, values[last]), self->low + step);
  self->n_ticks = (int) CLAMP (round ((self->high - self->low) / step) + 1, 0, SAPER_MAX_TICKS);

  for (int i = 0; i < self->n_ticks; i++)
    {
      SaperTick *tick = &self->ticks[i];

      tick->value = self->low + i * step;
      g_snprintf (tick->label, sizeof tick->label, "%.*f", step < 1 ? 1 : 0, tick->value);
    }
}

/* Returns (transfer full) (nullable) the local time that is @n steps after the last round one at or
 * before @from. */
static GDateTime *
step_from (GDateTime *from, Unit unit, int count, int n)
{
  int parts[] = { g_date_time_get_minute (from), g_date_time_get_hour (from),
                  g_date_time_get_day_of_month (from) - 1, g_date_time_get_month (from) - 1,
                  g_date_time_get_year (from) };
  int ahead[G_N_ELEMENTS (parts)] = { 0 };
  g_autoptr (GDateTime) base = NULL;

  for (Unit smaller = MINUTES; smaller < unit; smaller++)
    parts[smaller] = 0;
  parts[unit] -= parts[unit] % count;
  ahead[unit] = n * count;

  base = g_date_time_new_local (parts[YEARS], parts[MONTHS] + 1, parts[DAYS] + 1, parts[HOURS],
                                parts[MINUTES], 0);
  return base != NULL ? g_date_time_add_full (base, ahead[YEARS], ahead[MONTHS], ahead[DAYS],
                                              ahead[HOURS], ahead[MINUTES], 0)
                      : NULL;
}

/* A tick also names the larger unit if it is the first in that. */
static char *
format_tick (GDateTime *date, GDateTime *previous, Unit unit)
{
  gboolean new_year =
      previous == NULL || g_date_time_get_year (previous) != g_date_time_get_year (date);

  if (unit == YEARS)
    return g_date_time_format (date, "%Y");
  if (unit == MONTHS)
    /* Translators: a month on the axis of a plot, as a format of g_date_time_format(). */
    return g_date_time_format (date, _ ("%b %Y"));
  if (unit == DAYS && new_year)
    return g_date_time_format (date, _ ("%b %-d, %Y"));
  if (unit == DAYS)
    /* Translators: a day on the axis of a plot, as a format of g_date_time_format(). */
    return g_date_time_format (date, _ ("%b %-d"));
  if (new_year || g_date_time_get_day_of_year (previous) != g_date_time_get_day_of_year (date))
    /* Translators: a moment on the axis of a plot, as a format of g_date_time_format(). */
    return g_date_time_format (date, _ ("%b %-d, %H:%M"));

  return g_date_time_format (date, "%H:%M");
}

void
saper_plot_axis_fit_dates (SaperPlotAxis *self, gint64 first, gint64 last, int max_ticks)
{
  double margin = MAX ((double) (last - first) / 50, MINUTE);
  g_autoptr (GDateTime) from = NULL;
  g_autoptr (GDateTime) previous = NULL;
  gsize step = 0;

  self->low = (double) first - margin;
  self->high = (double) last + margin;
  self->n_ticks = 0;
  max_ticks = CLAMP (max_ticks, 1, SAPER_MAX_TICKS);
  while (step + 1 < G_N_ELEMENTS (date_steps)
         && unit_lengths[date_steps[step].unit] * date_steps[step].count * max_ticks
                < self->high - self->low)
    step++;

  from = g_date_time_new_from_unix_local ((gint64) self->low / 1000);
  for (int i = 0; from != NULL && self->n_ticks < max_ticks; i++)
    {
      g_autoptr (GDateTime) date =
          step_from (from, date_steps[step].unit, date_steps[step].count, i);
      SaperTick *tick = &self->ticks[self->n_ticks];
      g_autofree char *label = NULL;

      tick->value = date != NULL ? 1000 * (double) g_date_time_to_unix (date) : INFINITY;
      if (tick->value > self->high)
        break;
      if (tick->value < self->low)
        continue;

      label = format_tick (date, previous, date_steps[step].unit);
      g_strlcpy (tick->label, label != NULL ? label : "", sizeof tick->label);
      self->n_ticks++;
      g_clear_pointer (&previous, g_date_time_unref);
      previous = g_steal_pointer (&date);
    }
}

double
saper_plot_axis_place (const SaperPlotAxis *self, double value)
{
  double share = (value - self->low) / (self->high - self->low);

  return self->start + (self->end - self->start) * fmin (fmax (share, 0), 1);
}

SaperPlotPen
saper_plot_pen_for_widget (GtkWidget *widget, cairo_t *cr)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  SaperPlotPen self = { .cr = cr };

  /* Every theme has a colour for links that stands out from its background. */
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &self.ink);
  gtk_style_context_save (style);
  gtk_style_context_set_state (style, GTK_STATE_FLAG_LINK);
  gtk_style_context_get_color (style, GTK_STATE_FLAG_LINK, &self.accent);
  gtk_style_context_restore (style);
  return self;
}

static void
set_colour (cairo_t *cr, const GdkRGBA *colour, double opacity)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, colour->alpha * opacity);
}

void
saper_plot_pen_stroke_median (const SaperPlotPen *self)
{
  set_colour (self->cr, &self->ink, 0.9);
  cairo_set_line_width (self->cr, 2);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
}

void
saper_plot_pen_draw_mark (const SaperPlotPen *self, SaperMark mark, double x, double y)
{
  cairo_t *cr = self->cr;
  double tip = mark == SAPER_MARK_ABOVE ? -3 : 3;

  cairo_new_path (cr);
  cairo_set_line_width (cr, 1);
  switch (mark)
    {
    case SAPER_MARK_PLAYED:
      set_colour (cr, &self->accent, 0.8);
      cairo_arc (cr, x, y, RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
      break;

    case SAPER_MARK_IMPORTED:
      set_colour (cr, &self->accent, 0.7);
      cairo_rectangle (cr, floor (x) - 1.5, floor (y) - 1.5, 4, 4);
      cairo_stroke (cr);
      break;

    case SAPER_MARK_MEDIAN:
      cairo_move_to (cr, x - 8, y);
      cairo_line_to (cr, x + 8, y);
      saper_plot_pen_stroke_median (self);
      break;

    case SAPER_MARK_ABOVE:
    case SAPER_MARK_BELOW:
      set_colour (cr, &self->ink, 0.8);
      cairo_move_to (cr, x - 3.5, y - tip / 2);
      cairo_line_to (cr, x, y + tip / 2);
      cairo_line_to (cr, x + 3.5, y - tip / 2);
      cairo_stroke (cr);
      break;

    case SAPER_MARK_CHOSEN:
    default:
      set_colour (cr, &self->ink, 1);
      cairo_set_line_width (cr, 2);
      cairo_arc (cr, x, y, GAP, 0, 2 * G_PI);
      cairo_stroke (cr);
      break;
    }
}

void
saper_plot_pen_draw_axes (const SaperPlotPen *self, PangoLayout *layout, const SaperPlotAxis *x,
                          const SaperPlotAxis *y, int width)
{
  cairo_t *cr = self->cr;
  double taken = -GAP;
  int text_width, text_height;

  for (int i = 0; i < y->n_ticks; i++)
    {
      double row = floor (saper_plot_axis_place (y, y->ticks[i].value));

      set_colour (cr, &self->ink, i == 0 ? 0.5 : 0.15);
      cairo_rectangle (cr, x->start, row, x->end - x->start, 1);
      cairo_fill (cr);

      pango_layout_set_text (layout, y->ticks[i].label, -1);
      pango_layout_get_pixel_size (layout, &text_width, &text_height);
      if (i % 2 == 1 && (y->start - y->end) / (y->n_ticks - 1) < 0.8 * text_height)
        continue;

      set_colour (cr, &self->ink, 0.8);
      cairo_move_to (cr, x->start - GAP - text_width, row - text_height / 2.0);
      pango_cairo_show_layout (cr, layout);
    }

  set_colour (cr, &self->ink, 0.8);
  for (int i = 0; i < x->n_ticks; i++)
    {
      double column = floor (saper_plot_axis_place (x, x->ticks[i].value));
      double left;

      cairo_rectangle (cr, column, y->start, 1, GAP / 2.0);
      cairo_fill (cr);

      pango_layout_set_text (layout, x->ticks[i].label, -1);
      pango_layout_get_pixel_size (layout, &text_width, NULL);
      left = fmax (fmin (column - text_width / 2.0, width - text_width), 0);
      if (left < taken + GAP)
        continue;

      cairo_move_to (cr, left, y->start + GAP);
      pango_cairo_show_layout (cr, layout);
      taken = left + text_width;
    }
}

void
saper_plot_pen_draw_bubble (const SaperPlotPen *self, PangoLayout *layout, double x, double y,
                            int width)
{
  cairo_t *cr = self->cr;
  int text_width, text_height;
  double left, top;

  pango_layout_set_width (layout, (width - 2 * GAP) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  left = floor (fmax (fmin (x - text_width / 2.0, width - text_width - GAP), GAP));
  top = floor (y >= text_height + 3 * GAP ? y - text_height - 2.5 * GAP : y + 2.5 * GAP);

  /* White on near black, as tooltips are in light and dark themes. */
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (cr, GAP);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle (cr, left - GAP / 2.0, top, text_width + GAP, text_height);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, left, top);
  pango_cairo_show_layout (cr, layout);
}
