#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A growing array for the solver's inner loops, where GArray's calls cost more than the work. */
#define SAPER_POOL(Type)                                                                           \
  struct                                                                                           \
  {                                                                                                \
    Type *at;                                                                                      \
    int len;                                                                                       \
    int capacity;                                                                                  \
  }

static inline gpointer
saper_pool_grow (gpointer data, int *capacity, int wanted, gsize size)
{
  if (G_LIKELY (wanted <= *capacity))
    return data;

  *capacity = MAX (wanted + wanted / 2, 256);
  return g_realloc_n (data, *capacity, size);
}

/* Makes room for @n more elements, which may move those that are there. */
#define saper_pool_reserve(pool, n)                                                                \
  ((pool).at = saper_pool_grow ((pool).at, &(pool).capacity, (pool).len + (n), sizeof *(pool).at))

G_END_DECLS
