#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Any thread may call these. Files are local, and a write that fails leaves the old file whole. */

/* Returns (transfer full) the player's own games as RFC 4180 text with a header, oldest first, or
 * NULL. */
char *saper_history_dup_csv (GCancellable *cancellable, GError **error);
gboolean saper_history_export_csv (GFile *file, GCancellable *cancellable, GError **error);

/* Writes the whole history, moves included, to one file. */
gboolean saper_history_backup (GFile *file, GCancellable *cancellable, GError **error);

/**
 * saper_history_restore:
 * @n_added: (out): how many games were new, or further on than those stored
 *
 * Merges a backup into the history, wholly or not at all. As with saper_history_add(), an error
 * may say that a damaged history was set aside and the games went into a new one.
 */
gboolean saper_history_restore (GFile *file, int *n_added, GCancellable *cancellable,
                                GError **error);

G_END_DECLS
