#include "solver/saper-endgame.h"

#include "solver/saper-island-search.h"

struct _SaperEndgame
{
  SaperIslandSearch *search;
};

SaperEndgame *
saper_endgame_new (void)
{
  SaperEndgame *self = g_new (SaperEndgame, 1);

  self->search = saper_island_search_new ();
  return self;
}

void
saper_endgame_free (SaperEndgame *self)
{
  saper_island_search_free (self->search);
  g_free (self);
}

/* Multiplies the chance of @move by that of @island, and gives it a spot if it has none. */
static gboolean
solve_island (SaperEndgame *self, const SaperIsland *island, SaperBudget *budget,
              SaperEndgameMove *move)
{
  int cell = -1;

  saper_island_search_start (self->search, island, budget);
  move->chance *=
      (double) saper_island_search_find_best (self->search, &cell) / island->layouts.len;
  if (move->spot == 0 && cell >= 0)
    move->spot = island->spots[cell];

  return budget->steps >= 0;
}

gboolean
saper_endgame_solve (SaperEndgame *self, const SaperKnowledge *knowledge,
                     const SaperCounter *counter, int max_layouts, SaperBudget *budget,
                     SaperEndgameMove *move)
{
  g_autoptr (GPtrArray) islands = saper_list_all_islands (knowledge, counter, max_layouts, budget);
  gboolean finished = islands != NULL;

  *move = (SaperEndgameMove){ 0, 1 };
  for (guint i = 0; finished && i < islands->len; i++)
    finished = solve_island (self, g_ptr_array_index (islands, i), budget, move);

  return finished;
}

gboolean
saper_endgame_solve_region (SaperEndgame *self, const SaperKnowledge *knowledge,
                            const SaperCounter *counter, int max_layouts, SaperBudget *budget,
                            SaperEndgameMove *move)
{
  g_autoptr (GPtrArray) islands =
      saper_list_closed_islands (knowledge, counter, max_layouts, budget);
  const SaperIsland *smallest = NULL;

  for (guint i = 0; i < islands->len; i++)
    {
      const SaperIsland *island = g_ptr_array_index (islands, i);

      if (smallest == NULL || island->layouts.len < smallest->layouts.len)
        smallest = island;
    }

  *move = (SaperEndgameMove){ 0, 1 };
  return smallest != NULL && solve_island (self, smallest, budget, move) && move->spot != 0;
}
