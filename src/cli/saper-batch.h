#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Appends the text of the item @index to @text, on any thread. Returns FALSE with an error. */
typedef gboolean (*SaperItemFunc) (gint64 index, GString *text, gconstpointer data,
                                   GCancellable *cancellable, GError **error);

/**
 * saper_batch_write:
 * @per_chunk: how many items are worth handing to a thread at once
 *
 * Makes the items on all cores and writes them to standard output in order, up to the first that
 * fails. Only a few chunks are ever held in memory.
 */
gboolean saper_batch_write (gint64 n_items, int per_chunk, SaperItemFunc make, gconstpointer data,
                            GError **error);

G_END_DECLS
