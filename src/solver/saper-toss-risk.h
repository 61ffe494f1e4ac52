#pragma once

#include "solver/saper-counter.h"

G_BEGIN_DECLS

/**
 * saper_weigh_toss_risks:
 * @knowledge: propagated; it is the same afterwards
 * @counter: has just been run on @knowledge, with the total
 * @scratch: another counter
 * @credits: for each spot, gains the chance that a mine there would have cost the game anyway,
 *   through a coin toss that has yet to show
 *
 * Returns: a spot whose every mine is such a loss, so that opening it costs nothing; or 0
 */
int saper_weigh_toss_risks (SaperKnowledge *knowledge, const SaperCounter *counter,
                            SaperCounter *scratch, double *credits, SaperBudget *budget);

G_END_DECLS
