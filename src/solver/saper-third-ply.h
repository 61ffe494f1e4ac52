#pragma once

#include "solver/saper-shortlist.h"

G_BEGIN_DECLS

/**
 * saper_add_third_ply:
 * @prospect: has been through saper_look_ahead() with the same @knowledge and @counter
 * @scratch: another counter
 * @replies: a shortlist to work in
 *
 * Looks ahead again from each number that the cell could show, and sets the last of its traits.
 *
 * Returns: whether the budget lasted
 */
gboolean saper_add_third_ply (SaperProspect *prospect, SaperKnowledge *knowledge,
                              const SaperCounter *counter, SaperCounter *scratch,
                              SaperShortlist *replies, SaperBudget *budget);

G_END_DECLS
