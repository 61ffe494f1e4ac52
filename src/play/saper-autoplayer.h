#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The solver as a player. Have one for each thread. */
typedef struct _SaperAutoplayer SaperAutoplayer;

SaperAutoplayer *saper_autoplayer_new (void);
void saper_autoplayer_free (SaperAutoplayer *self);

/* Plays @record, which has no moves, to its end as fast as it can: deals its layout unless it has
 * one, adds the moves and sets the first ending. Fails if there is no such board. */
gboolean saper_autoplayer_play (SaperAutoplayer *self, SaperRecord *record, GError **error);

/**
 * saper_autoplayer_plan:
 *
 * For watching. Flags are opinions: a proven mine that has one gets no move, and a cell to open may
 * still have one. Any thread may call it.
 *
 * Returns: (transfer full) (element-type SaperMove): a mark for each proven mine and an open for
 *   each proven safe cell, or else for one guess; empty if cancelled or if nothing fits
 */
GArray *saper_autoplayer_plan (const SaperPosition *position, const SaperRules *rules,
                               GCancellable *cancellable);

/* saper_autoplayer_plan() on a thread. @position is (transfer full). */
void saper_autoplayer_plan_async (SaperPosition *position, const SaperRules *rules,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer data);
GArray *saper_autoplayer_plan_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperAutoplayer, saper_autoplayer_free)

G_END_DECLS
