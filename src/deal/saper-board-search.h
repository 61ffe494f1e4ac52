#pragma once

#include "core/saper-layout.h"
#include "core/saper-rules.h"
#include "solver/saper-budget.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_WAY_REPAIR, /* the most natural boards */
  SAPER_WAY_PACK,   /* the most crowded ones */
} SaperWay;

/**
 * saper_search_board:
 * @permille: raised atomically as more of a board is made
 *
 * Looks for a no-guess board on all the cores that the caller may use. What it finds does not
 * depend on their number.
 *
 * Returns: (transfer full) (nullable): the layout, or NULL if there was none within @budget
 */
SaperLayout *saper_search_board (const SaperRules *rules, SaperWay way, guint64 seed, int first,
                                 const SaperBudget *budget, int *permille);

G_END_DECLS
