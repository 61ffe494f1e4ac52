#pragma once

#include "solver/saper-look-ahead.h"

G_BEGIN_DECLS

/* Returns the logarithm of the chance of winning after @prospect, but for a constant that is the
 * same for all guesses in one position. @is_deep says whether it has its third ply. */
double saper_prospect_get_worth (const SaperProspect *prospect, gboolean is_deep);

G_END_DECLS
