#pragma once

#include "solver/saper-counter.h"

G_BEGIN_DECLS

typedef struct
{
  gboolean exact; /* otherwise 0 and 1 still hold, and the rest are estimates */
  double cells[]; /* the chance of a mine; 0 or 1 only where that is proven, and 0 if open */
} SaperOdds;

/**
 * saper_odds_new:
 * @trust_flags: whether flags are mines, and not just hidden cells
 * @error: SAPER_ERROR_INVALID, naming the numbers at fault, if no layout fits; or cancellation
 *
 * Gives saper_solve() a budget of SAPER_SOLVER_STEPS.
 *
 * Returns: (transfer full) (nullable): the odds of every cell of @position
 */
SaperOdds *saper_odds_new (const SaperPosition *position, gboolean trust_flags,
                           GCancellable *cancellable, GError **error);
void saper_odds_free (SaperOdds *self);

/* saper_odds_new() on a thread. @position is (transfer full). */
void saper_odds_new_async (SaperPosition *position, gboolean trust_flags, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data);
SaperOdds *saper_odds_new_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperOdds, saper_odds_free)

G_END_DECLS
