#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Brings an old history up to date on a thread, so that neither the next game nor the statistics
 * have to wait for that. What it did before a cancel stays done. It makes no history. */
void saper_history_upgrade_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer data);
gboolean saper_history_upgrade_finish (GAsyncResult *result, GError **error);

G_END_DECLS
