#pragma once

#include "review/saper-explanation.h"
#include "review/saper-timing.h"

G_BEGIN_DECLS

/**
 * saper_slow_move_explain:
 * @move: the index of a move of @record that has an idea in its @timing
 *
 * Says what there was to see before a move, in @better: the proof of its target by its idea, or for
 * a guess the easiest safe move, or else the best guess. The position gains a flag on each mine
 * that the proof takes as known, so a pattern shows as one in a game without flags too.
 *
 * Returns: (transfer full) (nullable): the explanation, which has no @proof
 */
SaperExplanation *saper_slow_move_explain (const SaperRecord *record, const SaperTiming *timing,
                                           int move, GCancellable *cancellable, GError **error);

G_END_DECLS
