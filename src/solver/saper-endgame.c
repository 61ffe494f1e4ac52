/* With few layouts left, the game is a search over sets of them. Opening a cell loses the layouts
 * with a mine there and splits the rest by its number; a set of one is won. Cells are tried safest
 * first, since none can win more layouts than it is safe in, and sets already solved are kept. */

#include "solver/saper-endgame.h"

#include <string.h>

#include "core/saper-random.h"

#define MINE 9
#define MEMORY_SIZE (1 << 15)

typedef guint16 Layout; /* its index */

typedef struct
{
  guint64 key;
  int n_wins;
} Memory;

typedef struct
{
  SaperKnowledge *knowledge;
  SaperBudget *budget;
  int n_cells;
  int spots[SAPER_ENDGAME_CELLS];
  guint64 neighbours[SAPER_ENDGAME_CELLS];

  int n_layouts;
  guint64 mines[SAPER_ENDGAME_LAYOUTS];
  guint64 keys[SAPER_ENDGAME_LAYOUTS]; /* the key of a set is the sum of these */
  guint8 shows[SAPER_ENDGAME_CELLS][SAPER_ENDGAME_LAYOUTS];
  Layout sets[SAPER_ENDGAME_CELLS + 2][SAPER_ENDGAME_LAYOUTS]; /* one for each depth */
  Memory memory[MEMORY_SIZE];
} Search;

typedef struct
{
  int cell;
  int n_safe;
} Option;

/* The cells beside numbers come first, so that dead ends show early. */
static void
list_cells (Search *self, const SaperFrontier *frontier)
{
  const SaperKnowledge *knowledge = self->knowledge;

  for (int interior = 0; interior < 2; interior++)
    for (int spot = 0; spot < knowledge->n_spots; spot++)
      if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN
          && (frontier->group_of.at[spot] == 0) == interior)
        self->spots[self->n_cells++] = spot;

  for (int i = 0; i < self->n_cells; i++)
    {
      self->neighbours[i] = 0;
      for (int j = 0; j < self->n_cells; j++)
        for (int a = 0; a < 8; a++)
          self->neighbours[i] |= (guint64) (self->spots[i] + knowledge->around[a] == self->spots[j])
                                 << j;
    }
}

static gboolean
list_layouts (Search *self, int cell, guint64 mines)
{
  SaperKnowledge *knowledge = self->knowledge;
  int mark = knowledge->n_trail;
  gboolean done = TRUE;

  if (knowledge->mines_left < 0 || knowledge->mines_left > knowledge->n_unknown)
    return TRUE;

  for (; cell < self->n_cells; cell++)
    {
      SaperFact fact = knowledge->facts[self->spots[cell]];

      if (fact == SAPER_FACT_UNKNOWN && knowledge->mines_left > 0)
        break;
      if (fact == SAPER_FACT_UNKNOWN)
        {
          /* No mine is left, so no number may need one. */
          for (int a = 0; a < 8; a++)
            if (knowledge->facts[self->spots[cell] + knowledge->around[a]] == SAPER_FACT_NUMBER)
              return TRUE;
        }
      mines |= (guint64) (fact == SAPER_FACT_MINE) << cell;
    }

  if (cell == self->n_cells)
    {
      if (self->n_layouts == SAPER_ENDGAME_LAYOUTS)
        return FALSE;
      self->mines[self->n_layouts++] = mines;
      return TRUE;
    }

  for (SaperFact fact = SAPER_FACT_MINE; done && fact <= SAPER_FACT_SAFE; fact++)
    {
      saper_knowledge_set (knowledge, self->spots[cell], fact);
      done = saper_budget_spend (self->budget, 40)
             && (!saper_knowledge_propagate (knowledge) || list_layouts (self, cell, mines));
      saper_knowledge_rewind (knowledge, mark);
    }

  return done;
}

/* Lists those of @cells whose number would tell something, safest first. One that is safe in the
 * whole set costs nothing, and is the only option. */
static int
list_options (Search *self, const Layout *set, int size, guint64 *cells, Option *options)
{
  int n_options = 0;

  for (guint64 left = *cells; left != 0; left &= left - 1)
    {
      Option option = { __builtin_ctzll (left), size };
      const guint8 *shows = self->shows[option.cell];
      guint seen = 0;
      int place;

      for (int i = 0; i < size; i++)
        {
          seen |= 1u << shows[set[i]];
          option.n_safe -= shows[set[i]] == MINE;
        }
      self->budget->steps -= size + 4;

      seen &= ~(1u << MINE);
      if ((seen & (seen - 1)) == 0)
        {
          *cells &= ~((guint64) 1 << option.cell);
          continue;
        }
      if (option.n_safe == size)
        {
          options[0] = option;
          return 1;
        }

      for (place = n_options++; place > 0 && options[place - 1].n_safe < option.n_safe; place--)
        options[place] = options[place - 1];
      options[place] = option;
    }

  return n_options;
}

static int count_wins (Search *self, const Layout *set, int size, guint64 cells, int depth,
                       int *best_cell);

/* Returns the wins after @option, or no more than @to_beat once it cannot beat that. */
static int
try_option (Search *self, const Layout *set, int size, guint64 cells, int depth, Option option,
            int to_beat)
{
  const guint8 *shows = self->shows[option.cell];
  Layout *sorted = self->sets[depth + 1];
  int ends[MINE + 2] = { 0 };
  int possible = option.n_safe;

  for (int i = 0; i < size; i++)
    ends[shows[set[i]] + 1]++;
  for (int number = 1; number <= MINE; number++)
    ends[number] += ends[number - 1];
  for (int i = 0; i < size; i++)
    sorted[ends[shows[set[i]]]++] = set[i];
  self->budget->steps -= 2 * size + 20;

  for (int number = 0, start = 0; number < MINE && possible > to_beat; start = ends[number++])
    if (ends[number] - start > 1)
      possible -= ends[number] - start
                  - count_wins (self, sorted + start, ends[number] - start,
                                cells & ~((guint64) 1 << option.cell), depth + 1, NULL);

  return possible;
}

static int
count_wins (Search *self, const Layout *set, int size, guint64 cells, int depth, int *best_cell)
{
  Option options[SAPER_ENDGAME_CELLS];
  guint64 key = 0;
  Memory *memory;
  int n_options;
  int best = 0;

  for (int i = 0; i < size; i++)
    key += self->keys[set[i]];
  memory = &self->memory[key % MEMORY_SIZE];
  if (memory->key == key)
    return memory->n_wins;
  if (self->budget->steps < 0)
    return 0;

  n_options = list_options (self, set, size, &cells, options);
  for (int i = 0; i < n_options && options[i].n_safe > best; i++)
    {
      int n_wins = try_option (self, set, size, cells, depth, options[i], best);

      if (n_wins > best && best_cell != NULL)
        *best_cell = options[i].cell;
      best = MAX (best, n_wins);
    }

  /* Where no number can tell anything, one layout is all that can be won. */
  *memory = (Memory){ key, MAX (best, 1) };
  return memory->n_wins;
}

int
saper_endgame_search (SaperKnowledge *knowledge, const SaperFrontier *frontier, SaperBudget *budget,
                      int *n_wins)
{
  g_autofree Search *self = NULL;
  SaperRandom random = saper_random_start (0, 0);
  int best_cell = -1;
  int wins;

  if (knowledge->n_unknown > SAPER_ENDGAME_CELLS)
    return 0;

  self = g_new (Search, 1);
  self->knowledge = knowledge;
  self->budget = budget;
  self->n_cells = self->n_layouts = 0;
  list_cells (self, frontier);
  if (!list_layouts (self, 0, 0) || self->n_layouts == 0 || self->n_cells == 0)
    return 0;

  memset (self->memory, 0, sizeof self->memory);
  for (int i = 0; i < self->n_layouts; i++)
    {
      self->sets[0][i] = i;
      self->keys[i] = saper_random_next (&random);
      for (int cell = 0; cell < self->n_cells; cell++)
        self->shows[cell][i] = self->mines[i] >> cell & 1
                                   ? MINE
                                   : __builtin_popcountll (self->mines[i] & self->neighbours[cell]);
    }

  wins = count_wins (self, self->sets[0], self->n_layouts, G_MAXUINT64 >> (64 - self->n_cells), 0,
                     &best_cell);
  if (n_wins != NULL)
    *n_wins = wins;

  return best_cell >= 0 && budget->steps >= 0 ? self->spots[best_cell] : 0;
}
