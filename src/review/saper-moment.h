#pragma once

#include "review/saper-review.h"
#include "review/saper-split.h"

G_BEGIN_DECLS

/* A place in a game that is worth a look: a reveal that was not proven safe, or a hesitation. */
typedef struct
{
  int n_moves; /* made before it */
  gint64 time;
  gint64 length;             /* of a hesitation */
  const SaperReveal *reveal; /* NULL for a hesitation */

  /* Only for a hesitation: the slow move that ended it. */
  int move;
  int cell; /* its target */
  SaperIdea idea;
  gint64 lost; /* beyond the usual time */
} SaperMoment;

/* Returns (transfer full) the SaperMoments of a game in order, a chord being one: those of its
 * @review, which they point into, and the few slowest of its @moves. */
GArray *saper_moments_new (const SaperReview *review, const SaperTiming *timing,
                           const SaperMoveSplit *moves);

/* Returns the hesitation before any @move that has an idea, however short it was. */
SaperMoment saper_moment_for_move (const SaperTiming *timing, const SaperMoveSplit *moves,
                                   int move);

/* Counts the @moments that come before the point where @n_moves are played and the clock shows
 * @time. */
int saper_moments_count_before (const GArray *moments, int n_moves, gint64 time);

/* Returns (transfer full) one translated line on @self. */
char *saper_moment_describe (const SaperMoment *self);

G_END_DECLS
