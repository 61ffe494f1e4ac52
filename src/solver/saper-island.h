#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-counter.h"

G_BEGIN_DECLS

#define SAPER_ISLAND_CELLS 64

/* Hidden cells that neither tell of the other hidden cells nor are told of by them: a game of their
 * own, with every layout listed. A guint64 has a bit for each cell. */
typedef struct
{
  int n_cells; /* the unknown ones, and the safe ones beside them */
  int spots[SAPER_ISLAND_CELLS];
  guint64 neighbours[SAPER_ISLAND_CELLS];
  SAPER_POOL (guint64) layouts;
} SaperIsland;

/* Both take propagated @knowledge and a @counter that was just run on it with the total, and return
 * (transfer full) (element-type SaperIsland) islands of at most @max_layouts each. */

/* Lists the regions that are closed off and hold a fixed count of mines. */
GPtrArray *saper_list_closed_islands (const SaperKnowledge *knowledge, const SaperCounter *counter,
                                      int max_layouts, SaperBudget *budget);

/* Lists those, and then all other unknown cells as one island. Returns NULL past a limit. */
GPtrArray *saper_list_all_islands (const SaperKnowledge *knowledge, const SaperCounter *counter,
                                   int max_layouts, SaperBudget *budget);

static inline guint64
saper_bit (int index)
{
  return G_GUINT64_CONSTANT (1) << index;
}

static inline guint64
saper_island_get_cells (const SaperIsland *self)
{
  return G_MAXUINT64 >> (64 - self->n_cells);
}

G_END_DECLS
