#pragma once

#include "solver/saper-belief.h"
#include "solver/saper-sweep.h"

G_BEGIN_DECLS

/* Some clues of a frontier that lie together, and all their groups. Start with all zero. */
typedef struct
{
  SAPER_POOL (int) clues;  /* by their indexes in the whole frontier */
  SAPER_POOL (int) groups; /* the same */
  SaperFrontier part;      /* copies of both, in that order; the groups list only these clues */

  SAPER_POOL (int) clue_places; /* for each clue of the whole, 1 + its index here, or 0 */
  SAPER_POOL (int) group_places;
  SAPER_POOL (int) depths; /* for each of @clues, how many links away the nearest other clue is */
  SAPER_POOL (double) weights;
  SaperSweep sweep;
} SaperPatch;

#define SAPER_PATCH_MAX_DEPTH 40

void saper_patch_clear (SaperPatch *self);

/* Starts again with the one @clue. */
void saper_patch_start (SaperPatch *self, const SaperFrontier *frontier, int clue);

/* Adds the clues within @reach full links, passing none that is set in @barred (nullable). */
void saper_patch_grow (SaperPatch *self, const SaperFrontier *frontier, int reach,
                       const guint8 *barred);

/* Counts the layouts of the patch, each weighed by what @belief hears from the clues outside, and
 * sets @depths and the odds of the groups of @part. Odds of 0 and 1 hold for the whole board.
 * Returns 0 or more if it did, and otherwise what saper_sweep_forward() does. */
int saper_patch_count (SaperPatch *self, const SaperBelief *belief, int stride,
                       SaperBudget *budget);

G_END_DECLS
