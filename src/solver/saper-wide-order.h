#pragma once

#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* Improves the order of @region, if its sweep would cost much more than this search. */
void saper_order_wide_region (SaperFrontier *frontier, const SaperRegion *region, int stride);

G_END_DECLS
