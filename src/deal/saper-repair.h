#pragma once

#include "core/saper-layout.h"
#include "core/saper-random.h"
#include "core/saper-rules.h"
#include "solver/saper-budget.h"

G_BEGIN_DECLS

/**
 * saper_try_layout:
 * @permille: raised atomically as more of a board is solved
 *
 * Deals one layout and, if @may_repair, repairs it until logic alone finishes it from @first, at
 * the grade of @rules. It is then verified from the start.
 *
 * Returns: (transfer full) (nullable): the layout, or NULL if it is given up or @budget is spent
 */
SaperLayout *saper_try_layout (const SaperRules *rules, int first, gboolean may_repair,
                               SaperRandom *random, SaperBudget *budget, int *permille);

G_END_DECLS
