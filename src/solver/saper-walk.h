#pragma once

#include "solver/saper-finding.h"

G_BEGIN_DECLS

/* Returns (transfer full) the moves, in order, that lead from the numbers of @hint to its cell, or
 * NULL if they are too many to find or to follow. The knowledge is left as it was. */
GPtrArray *saper_walk_find (const SaperHint *hint, SaperProver *prover);

/* Returns (transfer full) the spots that @move settles, given the @knowledge just before it. */
GArray *saper_walk_list_settled (const SaperFinding *move, const SaperKnowledge *knowledge);

G_END_DECLS
