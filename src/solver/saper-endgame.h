#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* The most layouts, and unknown cells, of a position that is searched to the end. */
#define SAPER_ENDGAME_LAYOUTS 10000
#define SAPER_ENDGAME_CELLS 64

/**
 * saper_endgame_search:
 * @knowledge: propagated, with no safe cell left to open; it is the same afterwards
 * @frontier: built from @knowledge
 * @n_wins: (out) (optional): in how many layouts the best play wins
 *
 * Returns: the spot with which the most layouts are won, or 0 past the limits or the budget
 */
int saper_endgame_search (SaperKnowledge *knowledge, const SaperFrontier *frontier,
                          SaperBudget *budget, int *n_wins);

G_END_DECLS
