#pragma once

#include <gio/gio.h>

#include "store/saper-history-damage.h"

G_BEGIN_DECLS

/* Any thread may call these. Files are local. Both read the whole history, and repair it if it is
 * damaged. */

/* What a backup or a restore has to tell, even one that failed. */
typedef struct
{
  int n_games;   /* backed up, or restored: new ones, and those further on than the stored */
  int n_answers; /* of the practice, that a restore added */
  SaperDamage history;
  SaperDamage backup;                 /* that was restored */
  char kept_as[SAPER_KEPT_NAME_SIZE]; /* where the old backup is now, or empty */
  int n_only_in_kept;                 /* its games that the new one lacks; 0 if that is unknown */
  gboolean kept_practice;             /* whether it holds practice that the new one lacks */
} SaperTransfer;

/* Writes the whole history, moves included, to one file, once the copy has proved sound. An old
 * backup with games or practice that the new one lacks is kept beside it. A history without games
 * does not replace such a backup at all. */
gboolean saper_history_backup (GFile *file, SaperTransfer *transfer, GCancellable *cancellable,
                               GError **error);

/* Merges every game and answer that can be read from a backup into the history, or on failure none.
 */
gboolean saper_history_restore (GFile *file, SaperTransfer *transfer, GCancellable *cancellable,
                                GError **error);

/* The same on a thread. One that was cancelled too late is done, and says so. */
void saper_history_backup_async (GFile *file, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer data);
gboolean saper_history_backup_finish (GAsyncResult *result, SaperTransfer *transfer,
                                      GError **error);
void saper_history_restore_async (GFile *file, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
gboolean saper_history_restore_finish (GAsyncResult *result, SaperTransfer *transfer,
                                       GError **error);

/* Returns (transfer full) a translated line for each damaged or kept file and for restored
 * practice, or NULL. */
char *saper_transfer_dup_notice (const SaperTransfer *self);

G_END_DECLS
