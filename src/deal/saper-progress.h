#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Raises @permille, which several threads may share, to @done out of @total. */
static inline void
saper_raise_permille (int *permille, gint64 done, gint64 total)
{
  int now = (int) (1000 * done / total);

  if (now > g_atomic_int_get (permille))
    g_atomic_int_set (permille, now);
}

G_END_DECLS
