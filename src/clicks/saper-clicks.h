#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The least number of left clicks, flags and chords that clears a board whose mines are known. */
typedef struct
{
  int fewest;     /* never above the 3BV */
  gboolean exact; /* FALSE past the budget: a shorter line may exist */
  GArray *moves;  /* SaperMove: @fewest of them, at time 0, which win from an untouched board */
} SaperClicks;

/**
 * saper_clicks_find:
 * @layout: (transfer none): of any size
 *
 * The same layout always gives the same moves. Every move changes a cell, and only mines are
 * marked, each once.
 *
 * Returns: (transfer full) (nullable): the best line, or NULL with G_IO_ERROR_CANCELLED
 */
SaperClicks *saper_clicks_find (const SaperLayout *layout, GCancellable *cancellable,
                                GError **error);

/* The same on a thread, which keeps a reference to @layout. */
void saper_clicks_find_async (SaperLayout *layout, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
SaperClicks *saper_clicks_find_finish (GAsyncResult *result, GError **error);

void saper_clicks_free (SaperClicks *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperClicks, saper_clicks_free)

G_END_DECLS
