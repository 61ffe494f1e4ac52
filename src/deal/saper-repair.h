#pragma once

#include "core/saper-layout.h"
#include "core/saper-random.h"
#include "core/saper-rules.h"
#include "solver/saper-budget.h"

G_BEGIN_DECLS

/**
 * saper_repair_layouts:
 * @permille: raised atomically as more of a board is solved
 *
 * Deals layouts and repairs them until logic alone finishes one from @first, at the grade of
 * @rules. That one is verified from the start.
 *
 * Returns: (transfer full) (nullable): the layout, or NULL when @budget is spent
 */
SaperLayout *saper_repair_layouts (const SaperRules *rules, int first, SaperRandom *random,
                                   SaperBudget *budget, int *permille);

G_END_DECLS
