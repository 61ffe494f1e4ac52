#pragma once

#include "solver/saper-look-ahead.h"

G_BEGIN_DECLS

/* The guesses that score best in a look-ahead. It keeps its memory, so use it again. */
typedef struct
{
  SAPER_POOL (SaperProspect) finalists; /* by falling score */
  SaperCounter *scratch;                /* free for other use between calls */
  GArray *candidates;
} SaperShortlist;

SaperShortlist *saper_shortlist_new (void);
void saper_shortlist_free (SaperShortlist *self);

/**
 * saper_shortlist_draw_up:
 * @knowledge: propagated, with an unknown cell; it is the same afterwards
 * @counter: has just been run on @knowledge, with the total
 * @credits: (nullable): from saper_weigh_toss_risks()
 * @margin: the share of the best score by which a finalist may fall short. With 0 there is one at
 *   most, and it has no traits.
 *
 * Returns: the spot of the best score; without budget, of the safest
 */
int saper_shortlist_draw_up (SaperShortlist *self, SaperKnowledge *knowledge,
                             const SaperCounter *counter, const double *credits, int max_candidates,
                             double margin, SaperBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperShortlist, saper_shortlist_free)

G_END_DECLS
