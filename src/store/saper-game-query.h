#pragma once

#include <gio/gio.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* The list of games: filtered, sorted, and read a page at a time. Any thread may ask. */

typedef enum
{
  SAPER_WANT_EITHER,
  SAPER_WANT_YES,
  SAPER_WANT_NO,
} SaperWant;

/* All zero, it lets every game through. */
typedef struct
{
  guint results; /* 1 << SaperState for each result to list, or 0 for all */
  SaperWant ranked;
  SaperWant no_flag;
  SaperWant imported;
  gint64 since;  /* the first Unix millisecond, or 0 */
  gint64 before; /* the first that is too late, or 0. With either, unknown dates are left out */
} SaperFilter;

typedef struct
{
  const SaperCategory *category; /* NULL for the imported games, claimed or not, on all boards */
  const char *player;            /* (nullable): without a category, only the games of this name */
  SaperFilter filter;
  SaperSort sort; /* ties go by date, then by row */
  gboolean descending;
  gint64 after; /* the row of the last entry of the page before, or 0 for the first page */
  guint limit;
} SaperGameQuery;

/* Whether a query may have @sort. The player and the mines sort only without a category. */
gboolean saper_game_query_can_sort (SaperSort sort);

/* Returns (transfer full) up to the limit of SaperEntry, fewer on the last page; or NULL. */
GArray *saper_game_query_run (const SaperGameQuery *query, GCancellable *cancellable,
                              GError **error);

/* The same on a thread, with a copy of @query and of what it points to. */
void saper_game_query_run_async (const SaperGameQuery *query, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
GArray *saper_game_query_run_finish (GAsyncResult *result, GError **error);

G_END_DECLS
