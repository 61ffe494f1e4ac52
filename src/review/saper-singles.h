#pragma once

#include "core/saper-position.h"

G_BEGIN_DECLS

/* What single numbers, one at a time, say of a hidden cell. */
typedef struct
{
  int round; /* from 1, how many numbers in a row lead to it; 0 if they do not settle it */
  gboolean mine;
} SaperSingle;

/* Returns (transfer full) a SaperSingle for each cell of @position. A flag proves nothing, unless
 * @trust_flags makes it a mine of round 1. */
SaperSingle *saper_singles_new (const SaperPosition *position, gboolean trust_flags);

G_END_DECLS
