#pragma once

#include "core/saper-position.h"
#include "core/saper-rules.h"
#include "solver/saper-budget.h"

G_BEGIN_DECLS

/* Exact chances of winning with best play. Equal chances are equal doubles. */
typedef struct
{
  double best;    /* of the position: the most of any cell, or 1 if it is won */
  double cells[]; /* after opening each cell next; 0 if it is open or a proven mine */
} SaperWinOdds;

/**
 * saper_win_odds_new:
 * @trust_flags: whether flags are mines, and not just hidden cells
 * @first_click: counts only while no cell is open
 * @budget: the steps taken come off it
 *
 * Returns: (transfer full) (nullable): NULL if the search did not finish: past its limits or its
 *   budget, cancelled, or no layout fits, for which saper_odds_new() names the cause
 */
SaperWinOdds *saper_win_odds_new (const SaperPosition *position, gboolean trust_flags,
                                  SaperFirstClick first_click, SaperBudget *budget);
void saper_win_odds_free (SaperWinOdds *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperWinOdds, saper_win_odds_free)

G_END_DECLS
