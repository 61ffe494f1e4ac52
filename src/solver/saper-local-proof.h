#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* Both add to @knowledge and propagate it, and return FALSE if they find that no layout fits. */

/* Adds all that pairs of numbers prove. */
gboolean saper_prove_by_pairs (SaperKnowledge *knowledge, SaperBudget *budget);

/* Adds what small patches of numbers prove, in all but the smallest regions. */
gboolean saper_prove_by_patches (SaperKnowledge *knowledge, SaperBudget *budget);

G_END_DECLS
