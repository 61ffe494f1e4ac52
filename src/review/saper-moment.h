#pragma once

#include "review/saper-review.h"

G_BEGIN_DECLS

/* A place in a game that is worth a look: a reveal that was not proven safe, or a hesitation. */
typedef struct
{
  int n_moves; /* made before it */
  gint64 time;
  gint64 length;             /* of a hesitation */
  const SaperReveal *reveal; /* NULL for a hesitation */
} SaperMoment;

/* Returns (transfer full) the SaperMoments of @record in order, a chord being one. They point into
 * its @review. */
GArray *saper_moments_new (const SaperReview *review, const SaperRecord *record);

/* Counts the @moments that come before the point where @n_moves are played and the clock shows
 * @time. */
int saper_moments_count_before (const GArray *moments, int n_moves, gint64 time);

/* Returns (transfer full) one translated line on @self. */
char *saper_moment_describe (const SaperMoment *self);

G_END_DECLS
