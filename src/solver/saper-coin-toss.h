#pragma once

#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* Returns a spot that nothing opened elsewhere can ever tell from its alternative, or 0 if there is
 * none. Such a guess has to be made some time, and made now its number helps with the rest. */
int saper_find_coin_toss (const SaperKnowledge *knowledge, const SaperFrontier *frontier);

G_END_DECLS
