#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Any thread may call these. Files are local, and a write that fails leaves the old file whole. */

/* Returns (transfer full) the player's own games as RFC 4180 text with a header, oldest first, or
 * NULL. */
char *saper_history_dup_csv (GCancellable *cancellable, GError **error);
gboolean saper_history_export_csv (GFile *file, GCancellable *cancellable, GError **error);

G_END_DECLS
