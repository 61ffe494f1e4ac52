#include "ui/base/saper-plot-axis.h"

#include <glib/gi18n.h>

#include "core/saper-median.h"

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
