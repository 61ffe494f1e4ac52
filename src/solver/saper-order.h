#pragma once

#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* The most clues that a sweep can have begun and not finished. */
#define SAPER_MAX_OPEN_CLUES 32

/* Reorders the groups of @region, which come breadth first, so that few clues are open at once. */
void saper_order_region (SaperFrontier *frontier, const SaperRegion *region, int stride);

G_END_DECLS
