/* The chance of winning is a product over islands that cannot affect each other, so each is
 * searched alone. Cells affect each other where one could show the other, where a third cell sees
 * both, and through the count of mines unless their region always holds as many. */

#include "solver/saper-island.h"

#include <math.h>

#define ANY_TOTAL (-1)
#define MAX_CLUES (8 * SAPER_ISLAND_CELLS)
#define STEPS_PER_CHOICE 12
#define STEPS_PER_CELL 60

typedef enum
{
  MARK_NONE,
  MARK_GROWING,
  MARK_OPEN,
  MARK_CLOSED,
} Mark;

typedef struct
{
  int spot;
  guint64 cells;
  int need; /* mines, */
  int room; /* and safe cells, still to place */
} Clue;

typedef struct
{
  SaperIsland *island;
  SaperBudget *budget;
  int max_layouts;
  int total;        /* of mines, or ANY_TOTAL where the first layout sets it for the others */
  int common_total; /* of the first layout */

  int n_unknown;
  int order[SAPER_ISLAND_CELLS];
  int n_seen_by[SAPER_ISLAND_CELLS];
  Clue *seen_by[SAPER_ISLAND_CELLS][8];
  int n_clues;
  Clue clues[MAX_CLUES];
} Lister;

static void
island_free (gpointer data)
{
  SaperIsland *island = data;

  g_free (island->layouts.at);
  g_free (island);
}

static int
find_cell (const SaperIsland *island, int spot)
{
  int cell = 0;

  while (cell < island->n_cells && island->spots[cell] != spot)
    cell++;

  return cell;
}

static void
add_to_clue (Lister *self, const SaperKnowledge *knowledge, int spot, int cell)
{
  Clue *clue = self->clues;

  while (clue < self->clues + self->n_clues && clue->spot != spot)
    clue++;
  if (clue == self->clues + self->n_clues)
    self->clues[self->n_clues++] = (Clue){ spot, 0, (int) knowledge->need[spot],
                                           knowledge->unknown[spot] - knowledge->need[spot] };

  clue->cells |= saper_bit (cell);
  self->seen_by[cell][self->n_seen_by[cell]++] = clue;
}

/* Finds the numbers and the safe cells around the unknown cells. */
static gboolean
link_cells (Lister *self, const SaperKnowledge *knowledge)
{
  SaperIsland *island = self->island;

  for (int cell = 0; cell < self->n_unknown; cell++)
    {
      for (int a = 0; a < 8; a++)
        {
          int spot = island->spots[cell] + knowledge->around[a];
          SaperFact fact = knowledge->facts[spot];
          int other;

          if (fact == SAPER_FACT_NUMBER)
            add_to_clue (self, knowledge, spot, cell);
          if (fact != SAPER_FACT_UNKNOWN && fact != SAPER_FACT_SAFE)
            continue;

          other = find_cell (island, spot);
          if (other == SAPER_ISLAND_CELLS)
            return FALSE;
          if (other == island->n_cells)
            island->spots[island->n_cells++] = spot;
          island->neighbours[cell] |= saper_bit (other);
          island->neighbours[other] |= saper_bit (cell);
        }
    }

  return TRUE;
}

/* The number nearest to being filled comes next, so that dead ends show early. */
static void
order_cells (Lister *self)
{
  guint64 left = G_MAXUINT64 >> (64 - self->n_unknown);

  for (int n = 0; left != 0;)
    {
      guint64 next = left;
      int least = G_MAXINT;

      for (int i = 0; i < self->n_clues; i++)
        {
          guint64 cells = self->clues[i].cells & left;
          int rank = cells == 0
                         ? G_MAXINT
                         : __builtin_popcountll (cells) + 8 * (cells == self->clues[i].cells);

          next = rank < least ? cells : next;
          least = MIN (least, rank);
        }

      for (left &= ~next; next != 0; next &= next - 1)
        self->order[n++] = __builtin_ctzll (next);
    }
}

static gboolean
add_layout (Lister *self, guint64 mines, int n_mines)
{
  SaperIsland *island = self->island;

  if (island->layouts.len == 0)
    self->common_total = n_mines;
  if (n_mines != self->common_total || island->layouts.len == self->max_layouts)
    return FALSE;

  saper_pool_reserve (island->layouts, 1);
  island->layouts.at[island->layouts.len++] = mines;
  return island->layouts.len % 1024 != 0 || saper_budget_spend (self->budget, 0);
}

/* @step is 1 to place a mine or a safe cell, and -1 to take it back. Returns whether it fits. */
static inline gboolean
place (Lister *self, int cell, gboolean is_mine, int step)
{
  gboolean fits = TRUE;

  for (int i = 0; i < self->n_seen_by[cell]; i++)
    {
      int *count = is_mine ? &self->seen_by[cell][i]->need : &self->seen_by[cell][i]->room;

      *count -= step;
      fits &= *count >= 0;
    }

  return fits;
}

static gboolean
list_from (Lister *self, int index, guint64 mines, int n_mines)
{
  gboolean going = TRUE;
  int cell;

  if (self->total != ANY_TOTAL
      && (n_mines > self->total || n_mines + self->n_unknown - index < self->total))
    return TRUE;
  if (index == self->n_unknown)
    return add_layout (self, mines, n_mines);

  cell = self->order[index];
  if (self->n_seen_by[cell] == 0 && n_mines == self->total)
    return add_layout (self, mines, n_mines);

  self->budget->steps -= STEPS_PER_CHOICE;
  for (int is_mine = 0; going && is_mine < 2; is_mine++)
    {
      if (place (self, cell, is_mine, 1))
        going =
            self->budget->steps >= 0
            && list_from (self, index + 1, mines | (guint64) is_mine << cell, n_mines + is_mine);
      place (self, cell, is_mine, -1);
    }

  return going;
}

/* Adds to @islands the unknown cells of @cells, unless they pass a limit or their total varies. */
static gboolean
add_island (GPtrArray *islands, const SaperIsland *cells, const SaperKnowledge *knowledge,
            int total, int max_layouts, SaperBudget *budget)
{
  Lister lister = {
    .island = g_memdup2 (cells, sizeof *cells),
    .budget = budget,
    .max_layouts = max_layouts,
    .total = total,
    .n_unknown = cells->n_cells,
  };

  g_ptr_array_add (islands, lister.island);

  if (saper_budget_spend (budget, (gint64) STEPS_PER_CELL * cells->n_cells)
      && link_cells (&lister, knowledge))
    {
      order_cells (&lister);
      if (list_from (&lister, 0, 0, 0) && lister.island->layouts.len > 0)
        return TRUE;
    }

  g_ptr_array_remove_index (islands, islands->len - 1);
  return FALSE;
}

/* Returns FALSE if @spot shows the region to be open: too large, or with a cell that no number
 * sees, which may or may not hold a mine. */
static gboolean
take_in (SaperIsland *island, const SaperKnowledge *knowledge, const SaperFrontier *frontier,
         guint8 *marks, int spot)
{
  if (knowledge->facts[spot] != SAPER_FACT_UNKNOWN || marks[spot] == MARK_GROWING)
    return TRUE;
  if (marks[spot] == MARK_OPEN || frontier->group_of.at[spot] == 0
      || island->n_cells == SAPER_ISLAND_CELLS)
    return FALSE;

  marks[spot] = MARK_GROWING;
  island->spots[island->n_cells++] = spot;
  return TRUE;
}

static gboolean
grow_region (SaperIsland *island, const SaperKnowledge *knowledge, const SaperFrontier *frontier,
             guint8 *marks)
{
  for (int i = 0; i < island->n_cells; i++)
    for (int a = 0; a < 8; a++)
      {
        int spot = island->spots[i] + knowledge->around[a];
        SaperFact fact = knowledge->facts[spot];

        if (!take_in (island, knowledge, frontier, marks, spot))
          return FALSE;

        for (int b = 0; b < 8 && (fact == SAPER_FACT_NUMBER || fact == SAPER_FACT_SAFE); b++)
          if (!take_in (island, knowledge, frontier, marks, spot + knowledge->around[b]))
            return FALSE;
      }

  return TRUE;
}

/* A cheap test that every region with a fixed count passes. */
static gboolean
has_whole_mean (const SaperIsland *island, const SaperKnowledge *knowledge,
                const SaperCounter *counter)
{
  double mean = 0;

  for (int i = 0; i < island->n_cells; i++)
    mean += saper_counter_get_odds (counter, knowledge, island->spots[i]);

  return fabs (mean - round (mean)) < 1e-6;
}

static GPtrArray *
list_closed (const SaperKnowledge *knowledge, const SaperCounter *counter, guint8 *marks,
             int max_layouts, SaperBudget *budget)
{
  const SaperFrontier *frontier = &counter->frontier;
  GPtrArray *islands = g_ptr_array_new_with_free_func (island_free);
  SaperIsland island = { 0 };

  for (int i = 0; i < frontier->spots.len; i++)
    {
      gboolean closed;

      island.n_cells = 0;
      if (marks[frontier->spots.at[i]] == MARK_NONE)
        take_in (&island, knowledge, frontier, marks, frontier->spots.at[i]);

      closed = island.n_cells > 0 && grow_region (&island, knowledge, frontier, marks)
               && has_whole_mean (&island, knowledge, counter)
               && add_island (islands, &island, knowledge, ANY_TOTAL, max_layouts, budget);
      for (int cell = 0; cell < island.n_cells; cell++)
        marks[island.spots[cell]] = closed ? MARK_CLOSED : MARK_OPEN;
    }

  return islands;
}

GPtrArray *
saper_list_closed_islands (const SaperKnowledge *knowledge, const SaperCounter *counter,
                           int max_layouts, SaperBudget *budget)
{
  g_autofree guint8 *marks = g_malloc0 (knowledge->n_spots);

  return list_closed (knowledge, counter, marks, max_layouts, budget);
}

GPtrArray *
saper_list_all_islands (const SaperKnowledge *knowledge, const SaperCounter *counter,
                        int max_layouts, SaperBudget *budget)
{
  const SaperGroup *interior = &counter->frontier.groups.at[0];
  g_autofree guint8 *marks = NULL;
  g_autoptr (GPtrArray) islands = NULL;
  double log_count = counter->log_count;
  int total = knowledge->mines_left;
  SaperIsland rest = { 0 };

  if (interior->size > SAPER_ISLAND_CELLS && interior->odds > 0 && interior->odds < 1)
    return NULL;

  marks = g_malloc0 (knowledge->n_spots);
  islands = list_closed (knowledge, counter, marks, max_layouts, budget);
  for (guint i = 0; i < islands->len; i++)
    {
      const SaperIsland *island = g_ptr_array_index (islands, i);

      log_count -= log (island->layouts.len);
      total -= __builtin_popcountll (island->layouts.at[0]);
    }
  if (total < 0 || log_count > log (max_layouts + 0.5))
    return NULL;

  for (int spot = 0; spot < knowledge->n_spots; spot++)
    if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && marks[spot] != MARK_CLOSED)
      {
        if (rest.n_cells == SAPER_ISLAND_CELLS)
          return NULL;
        rest.spots[rest.n_cells++] = spot;
      }

  if (rest.n_cells > 0 ? !add_island (islands, &rest, knowledge, total, max_layouts, budget)
                       : total > 0)
    return NULL;

  return g_steal_pointer (&islands);
}
