#pragma once

#include "solver/saper-hint-types.h"
#include "solver/saper-knowledge.h"

G_BEGIN_DECLS

/**
 * saper_pattern_find:
 * @knowledge: of @position; its numbers may be in use or not
 * @light: the spot of a number whose mines all lie in the cells that it shares with @heavy
 * @reduced: (out): whether it takes known mines to make the pattern
 *
 * Returns: the longest named pattern that begins with the two, or SAPER_PATTERN_NONE
 */
SaperPattern saper_pattern_find (const SaperKnowledge *knowledge, const SaperPosition *position,
                                 int light, int heavy, gboolean *reduced);

/* Returns (transfer none) the numbers of a named @pattern, such as "1-2-1". */
const char *saper_pattern_get_name (SaperPattern pattern);

G_END_DECLS
