#pragma once

#include <gio/gio.h>

#include "core/saper-metrics.h"
#include "store/saper-history-damage.h"
#include "store/saper-history-entry.h"
#include "store/saper-records.h"

G_BEGIN_DECLS

/* The history holds each game once, under its id. A stored win or loss never changes, and an
 * unfinished game gives way to its continuation. Each call opens the database for itself, so any
 * thread may make it, and nothing is opened before the first. */

typedef struct
{
  SaperMetrics metrics;
  gboolean ranked;
  gboolean is_best;
  gint64 best_time;         /* under the same rules before this game, or -1 */
  gboolean has_other_rules; /* its category has records under other rules too */
  SaperNewRecords records;
  char notice[SAPER_NOTICE_SIZE]; /* for the player if the history was repaired, or else empty */
} SaperOutcome;

/**
 * saper_history_add:
 * @record: a game; one that has no layout yet is left out
 * @outcome: (out): its metrics are filled even on failure
 *
 * Returns: whether the history holds the game now. A damaged history is repaired first.
 */
gboolean saper_history_add (const SaperRecord *record, SaperOutcome *outcome, GError **error);

/* The same on a thread, with a copy of @record. Games are stored in the order of the calls, which
 * all come from one thread. The program must not exit before @callback has run. */
void saper_history_add_async (const SaperRecord *record, GAsyncReadyCallback callback,
                              gpointer data);
gboolean saper_history_add_finish (GAsyncResult *result, SaperOutcome *outcome, GError **error);

/* Returns (transfer full) the whole game of an entry's @row, or NULL. */
SaperRecord *saper_history_load (gint64 row, GCancellable *cancellable, GError **error);
void saper_history_load_async (gint64 row, GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);
SaperRecord *saper_history_load_finish (GAsyncResult *result, GError **error);

/* Return (transfer full) a SaperEntry for each of the player's own games, or for each imported
 * one, oldest first; or NULL. */
GArray *saper_history_list (GCancellable *cancellable, GError **error);
GArray *saper_history_list_imported (GCancellable *cancellable, GError **error);

/* Reads the whole history, and repairs it if it is damaged. Call it when a question has failed with
 * SAPER_ERROR_INVALID. */
gboolean saper_history_repair (SaperDamage *damage, GCancellable *cancellable, GError **error);

/* The same on a thread. Finishing returns (transfer full) what was found, or NULL. */
void saper_history_repair_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data);
SaperDamage *saper_history_repair_finish (GAsyncResult *result, GError **error);

G_END_DECLS
