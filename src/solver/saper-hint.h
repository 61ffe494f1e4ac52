#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"
#include "solver/saper-hint-types.h"

G_BEGIN_DECLS

/**
 * saper_hint_new:
 * @error: SAPER_ERROR_INVALID if no layout fits or nothing is left to do; or cancellation
 *
 * Finds the deduction that takes the fewest numbers, using the mine count only if nothing follows
 * without it. Among equals a disproved flag comes first, then a safe cell, then an unflagged mine.
 * Where nothing is provable, it gives the best guess.
 *
 * Returns: (transfer full) (nullable): the hint
 */
SaperHint *saper_hint_new (const SaperPosition *position, SaperFlagUse flags,
                           GCancellable *cancellable, GError **error);

/* The same for one hidden @cell. It is SAPER_ERROR_INVALID if there is nothing to prove there. */
SaperHint *saper_hint_new_for_cell (const SaperPosition *position, SaperFlagUse flags, int cell,
                                    GCancellable *cancellable, GError **error);

/* Fills in the steps of a hint that is to be shown, unless it has them. @position is the one that
 * it was made for. Searches that show no hint skip this. It fails only by cancellation. */
gboolean saper_hint_add_steps (SaperHint *self, const SaperPosition *position,
                               GCancellable *cancellable, GError **error);

/* Returns (transfer full) a copy, with the steps if there are any. */
SaperHint *saper_hint_copy (const SaperHint *self);
void saper_hint_free (SaperHint *self);

/* saper_hint_new() and saper_hint_add_steps() on a thread. @position is (transfer full). */
void saper_hint_new_async (SaperPosition *position, SaperFlagUse flags, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
SaperHint *saper_hint_new_finish (GAsyncResult *result, GError **error);

/* Returns (transfer none) the id of the lesson that teaches this deduction, or NULL for a guess. A
 * named pattern is its own idea, even where known mines reduce the numbers to it. */
const char *saper_hint_get_idea (const SaperHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperHint, saper_hint_free)

G_END_DECLS
