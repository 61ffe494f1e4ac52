#pragma once

#include <gio/gio.h>

#include "core/saper-position.h"
#include "solver/saper-hint-types.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_FLAGS_OPINIONS, /* a proof takes no help from flags */
  SAPER_FLAGS_TRUSTED,  /* every flag is a known mine */
  SAPER_FLAGS_PROVEN,   /* proven flags are known mines, and a disproved flag comes first */
} SaperFlagUse;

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
void saper_hint_free (SaperHint *self);

/* saper_hint_new() on a thread. @position is (transfer full). */
void saper_hint_new_async (SaperPosition *position, SaperFlagUse flags, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
SaperHint *saper_hint_new_finish (GAsyncResult *result, GError **error);

/* Returns (transfer none) the id of the lesson that teaches this deduction, or NULL for a guess. A
 * named pattern is its own idea, even where known mines reduce the numbers to it. */
const char *saper_hint_get_idea (const SaperHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperHint, saper_hint_free)

G_END_DECLS
