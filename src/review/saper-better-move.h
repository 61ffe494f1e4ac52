#pragma once

#include "solver/saper-hint.h"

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

G_END_DECLS
