#pragma once

#include "core/saper-board.h"
#include "solver/saper-knowledge.h"

G_BEGIN_DECLS

/* What single numbers, one at a time, say of a hidden cell. */
typedef struct
{
  int round; /* from 1, how many numbers in a row lead to it; 0 if they do not settle it */
  gboolean mine;
  int number; /* the cell of the last of them; SAPER_NO_CELL for a trusted flag */
} SaperSingle;

/* Returns (transfer full) a SaperSingle for each cell of @position. A flag proves nothing, unless
 * @trust_flags makes it a mine of round 1. */
SaperSingle *saper_singles_new (const SaperPosition *position, gboolean trust_flags);

/* Returns (transfer full) the cells of the numbers that lead to the settled @cell, in reading
 * order, or NULL if there are more than @most. */
GArray *saper_singles_list_numbers (const SaperSingle *singles, const SaperPosition *position,
                                    int cell, guint most);

/* From now on, tells @knowledge each number that opens on @board, and what follows from single
 * numbers. Returns the id of its handler on @board. */
gulong saper_singles_follow (SaperKnowledge *knowledge, SaperBoard *board);

G_END_DECLS
