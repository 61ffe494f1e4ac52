#pragma once

#include "core/saper-layout.h"
#include "core/saper-random.h"
#include "core/saper-rules.h"
#include "solver/saper-budget.h"

G_BEGIN_DECLS

/**
 * saper_pack_layout:
 * @budget: up to half of it goes into keeping the mines spread
 * @permille: raised atomically as more mines are placed
 *
 * Packs mines into an empty board, at any density that leaves a 0 at @first, so that logic alone
 * finishes it from there at the grade of @rules. It is then verified from the start.
 *
 * Returns: (transfer full) (nullable): the layout, or NULL if it is given up or @budget is spent
 */
SaperLayout *saper_pack_layout (const SaperRules *rules, int first, SaperRandom *random,
                                SaperBudget *budget, int *permille);

G_END_DECLS
