#pragma once

#include "store/saper-history-damage.h"
#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* The history as a file: opening, upgrading and repairing it. For use inside the store. */

/* Returns (transfer full) a connection for reading, which may have failed already. It sees one
 * state of the history for as long as it lives, and keeps writers waiting. After an upgrade it
 * first measures the outdated games, in turns that are short and that a cancel does not undo. */
SaperDb *saper_history_file_open (GCancellable *cancellable);

/* The same for a question that needs no figure and no rank, and so measures nothing. */
SaperDb *saper_history_file_open_quickly (GCancellable *cancellable);

typedef void SaperDbFunc (SaperDb *db, gpointer data);

/**
 * saper_history_file_write:
 * @func: (nullable): runs in one transaction
 * @damage: (nullable): changes only if the history is repaired; with NULL, damage is a failure
 *
 * It upgrades the history first, and measures some of the outdated games.
 *
 * If the history proves damaged, this sets it aside, salvages its games into a new one, and runs
 * @func again on that.
 */
gboolean saper_history_file_write (SaperDbFunc *func, gpointer data, SaperDamage *damage,
                                   GCancellable *cancellable, GError **error);

/* Writes @bytes to PATH.LABEL-N with the mode of @path, replacing no file, and puts that name in
 * @kept_as (nullable). */
gboolean saper_history_file_keep_copy (const char *path, const char *label, GBytes *bytes,
                                       char *kept_as, GError **error);

/* Returns the path of @file, or NULL if it is no place for a backup or an export. */
const char *saper_history_file_check_other (GFile *file, GError **error);

G_END_DECLS
