#pragma once

#include "solver/saper-island.h"

G_BEGIN_DECLS

/* Searches every line of play in an island. Have one for each thread, and use it again. Its answers
 * mean nothing once the budget's steps are negative. */
typedef struct _SaperIslandSearch SaperIslandSearch;

SaperIslandSearch *saper_island_search_new (void);
void saper_island_search_free (SaperIslandSearch *self);

/* Turns to @island. What one question about it finds serves the next, and all spend from @budget.
 */
void saper_island_search_start (SaperIslandSearch *self, const SaperIsland *island,
                                SaperBudget *budget);

/* Returns in how many layouts the best play wins that starts by opening all of @cells. */
int saper_island_search_count_wins (SaperIslandSearch *self, guint64 cells);

/* Returns in how many layouts the best play wins, and sets @cell to its first move, or to -1 if
 * all cells are mines. */
int saper_island_search_find_best (SaperIslandSearch *self, int *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperIslandSearch, saper_island_search_free)

G_END_DECLS
