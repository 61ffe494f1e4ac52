#pragma once

#include "solver/saper-hint.h"
#include "solver/saper-odds.h"

G_BEGIN_DECLS

/**
 * saper_better_move_find:
 * @played: the cell that was opened instead
 * @by_singles: (out) (optional): whether single numbers, one at a time, prove the move safe
 *
 * Unlike a hint, this never names a mine. Single numbers come first, then the proof of the fewest
 * numbers. Flags that are proven count as known mines.
 *
 * Returns: (transfer full) (nullable): the easiest safe move in @position, or else the best guess
 */
SaperHint *saper_better_move_find (const SaperPosition *position, int played, gboolean *by_singles,
                                   GCancellable *cancellable, GError **error);

/* Returns (transfer full) @position with flags only where its @odds prove a mine: on @all of those
 * cells, or on those that have one. */
SaperPosition *saper_better_move_flag_proven (const SaperPosition *position, const SaperOdds *odds,
                                              gboolean all);

G_END_DECLS
