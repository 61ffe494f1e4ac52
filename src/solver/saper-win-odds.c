#include "solver/saper-win-odds.h"

#include "solver/saper-island-search.h"

/* An island with more layouts than these allow has little hope, and is refused at once. */
#define MOST_LAYOUTS 100000
#define ALWAYS_TRIED_LAYOUTS 1000
#define STEPS_PER_LAYOUT 3000

/* Before the first click the whole board is one island, in the order of its cells. The chance of a
 * protected click is among the layouts that the dealer may choose for it. */
static double
rate_first_click (SaperIslandSearch *search, const SaperIsland *island,
                  const SaperPosition *position, SaperFirstClick first_click, int cell)
{
  guint64 kept = saper_bit (cell);
  int n_dealt = 0;

  if (first_click == SAPER_FIRST_CLICK_OPENING
      && position->n_mines < island->n_cells - __builtin_popcountll (island->neighbours[cell]))
    kept |= island->neighbours[cell];

  for (int i = 0; i < island->layouts.len; i++)
    n_dealt += first_click == SAPER_FIRST_CLICK_ANY || (island->layouts.at[i] & kept) == 0;

  return (double) saper_island_search_count_wins (search, kept) / n_dealt;
}

static void
rate_opening (SaperWinOdds *self, SaperIslandSearch *search, const SaperIsland *island,
              const SaperPosition *position, SaperFirstClick first_click, SaperBudget *budget)
{
  saper_island_search_start (search, island, budget);
  self->best = 0;

  for (int cell = 0; cell < island->n_cells && budget->steps >= 0; cell++)
    {
      int x = MIN (cell % position->width, position->width - 1 - cell % position->width);
      int y = MIN (cell / position->width, position->height - 1 - cell / position->width);
      int mirror = position->width == position->height ? MIN (x, y) * position->width + MAX (x, y)
                                                       : y * position->width + x;

      self->cells[cell] = mirror < cell
                              ? self->cells[mirror]
                              : rate_first_click (search, island, position, first_click, cell);
      self->best = MAX (self->best, self->cells[cell]);
    }
}

/* Gives each cell of @island the share of the best chance that is left after opening it. */
static void
rate_island (SaperWinOdds *self, SaperIslandSearch *search, const SaperIsland *island,
             const SaperKnowledge *knowledge, SaperBudget *budget)
{
  int best_cell, most;

  saper_island_search_start (search, island, budget);
  most = saper_island_search_find_best (search, &best_cell);
  self->best *= (double) most / island->layouts.len;

  for (int cell = 0; cell < island->n_cells && budget->steps >= 0; cell++)
    if (knowledge->facts[island->spots[cell]] == SAPER_FACT_UNKNOWN)
      self->cells[saper_knowledge_get_cell (knowledge, island->spots[cell])] =
          (double) saper_island_search_count_wins (search, saper_bit (cell)) / most;
}

SaperWinOdds *
saper_win_odds_new (const SaperPosition *position, gboolean trust_flags,
                    SaperFirstClick first_click, SaperBudget *budget)
{
  g_autoptr (SaperKnowledge) knowledge =
      saper_knowledge_new (position, trust_flags ? SAPER_KNOW_FLAGS : 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (SaperIslandSearch) search = saper_island_search_new ();
  g_autoptr (SaperWinOdds) self = NULL;
  g_autoptr (GPtrArray) islands = NULL;
  int area = position->width * position->height;
  int max_layouts =
      (int) CLAMP (budget->steps / STEPS_PER_LAYOUT, ALWAYS_TRIED_LAYOUTS, MOST_LAYOUTS);

  if (saper_solve (counter, knowledge, budget) != SAPER_COUNT_EXACT)
    return NULL;

  saper_counter_teach (counter, knowledge);
  saper_knowledge_propagate (knowledge);
  islands = saper_list_all_islands (knowledge, counter, max_layouts, budget);
  if (islands == NULL)
    return NULL;

  self = g_malloc0 (sizeof *self + sizeof (double) * area);
  self->best = 1;

  if (knowledge->n_unknown == area)
    rate_opening (self, search, g_ptr_array_index (islands, 0), position, first_click, budget);
  else
    {
      for (guint i = 0; i < islands->len && budget->steps >= 0; i++)
        rate_island (self, search, g_ptr_array_index (islands, i), knowledge, budget);

      for (int cell = 0; cell < area; cell++)
        {
          SaperFact fact = knowledge->facts[saper_knowledge_get_spot (knowledge, cell)];
          gboolean is_safe = fact == SAPER_FACT_SAFE && !saper_cell_is_open (position->cells[cell]);

          self->cells[cell] = self->best * (is_safe ? 1 : self->cells[cell]);
        }
    }

  return saper_budget_spend (budget, 0) ? g_steal_pointer (&self) : NULL;
}

void
saper_win_odds_free (SaperWinOdds *self)
{
  g_free (self);
}
