#pragma once

#include "solver/saper-finding.h"

G_BEGIN_DECLS

/**
 * saper_tally_find:
 * @findings: bounds, of which none is a move
 * @mines: whether to prove that the cells left out are mines, or that they are safe
 * @spared: a spot that must be left out, or 0
 * @taken: scratch space: a zero for each spot, before and after
 *
 * Returns: (transfer full) (nullable): a count of the mines that settles some spot or is impossible
 */
SaperFinding *saper_tally_find (SaperProver *prover, const GPtrArray *findings, gboolean mines,
                                int spared, guint8 *taken);

G_END_DECLS
