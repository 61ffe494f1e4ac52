#pragma once

#include "review/saper-review.h"

G_BEGIN_DECLS

/**
 * saper_review_weigh_guesses:
 * @self: the review of @record
 * @first_move: earlier moves are left alone
 *
 * Finds the worth of each forced guess whose position can be searched to its end. That can cost far
 * more than the review, so it is only for one that a player will read. Cancelling stops it early.
 *
 * A guess gets no worth in a fair game, where it cannot lose, or as a first click that the rules
 * would have protected elsewhere.
 */
void saper_review_weigh_guesses (SaperReview *self, const SaperRecord *record, int first_move,
                                 GCancellable *cancellable);

G_END_DECLS
