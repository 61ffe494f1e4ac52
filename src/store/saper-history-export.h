#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Any thread may call these. Files are local, and a write that fails leaves the old file whole. */

/* Returns (transfer full) the player's own games as RFC 4180 text with a header, oldest first, or
 * NULL. */
char *saper_history_dup_csv (GCancellable *cancellable, GError **error);
gboolean saper_history_export_csv (GFile *file, GCancellable *cancellable, GError **error);

/* The same on a thread. One that was cancelled too late is done, and says so. */
void saper_history_export_csv_async (GFile *file, GCancellable *cancellable,
                                     GAsyncReadyCallback callback, gpointer data);
gboolean saper_history_export_csv_finish (GAsyncResult *result, GError **error);

G_END_DECLS
