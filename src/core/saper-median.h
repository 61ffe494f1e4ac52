#pragma once

#include <glib.h>
#include <math.h>
#include <stdlib.h>

G_BEGIN_DECLS

static inline int
saper_compare_doubles (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

/* Sorts the @n @values, and returns their median, or NAN if there are none. */
static inline double
saper_sort_for_median (double *values, gsize n)
{
  if (n == 0)
    return NAN;

  qsort (values, n, sizeof *values, saper_compare_doubles);
  return (values[(n - 1) / 2] + values[n / 2]) / 2;
}

G_END_DECLS
