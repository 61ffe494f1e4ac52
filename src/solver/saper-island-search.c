/* With few layouts left, the game is a search over sets of them. Opening a cell loses the layouts
 * with a mine there. Cells that are then safe cost nothing, and their numbers split the rest until
 * each set is one layout, which is won, or needs a guess. A flood is a case of that.
 *
 * No guess wins more layouts than there are teams of rivals in which it may be safe. So a move
 * starts with the sum of these bounds over its sets, and is dropped as soon as searching them has
 * brought that down to the best so far. */

#include "solver/saper-island-search.h"

#include <string.h>

#include "core/saper-random.h"
#include "solver/saper-rivals.h"

#define LEAST_MEMORY 256
#define MOST_MEMORY (1 << 21)

typedef guint64 Pair __attribute__ ((vector_size (2 * sizeof (guint64))));

/* Layouts that look alike so far, where nothing safe is left to open. */
typedef struct
{
  int first; /* in the stack of members */
  int size;
  guint64 key;  /* the sum of theirs */
  guint64 live; /* the cells that may show more than one number; others are a risk for nothing */
  int bound;    /* no play wins more */
} Set;

typedef struct
{
  guint64 key;
  int bound;
  gboolean exact;
} Memory;

typedef struct
{
  int cell;
  int bound;
} Option;

struct _SaperIslandSearch
{
  SaperBudget *budget;
  guint64 cells;
  guint64 spread[256]; /* a byte for each bit */

  SAPER_POOL (SaperSight) layouts;
  SAPER_POOL (int)
  members; /* a stack of indexes of layouts, which starts with all; teams stay together */
  SAPER_POOL (Set) sets; /* a stack of those still to search */
  SAPER_POOL (Memory) memory;
  int n_remembered;
};

SaperIslandSearch *
saper_island_search_new (void)
{
  SaperIslandSearch *self = g_new0 (SaperIslandSearch, 1);

  for (int bits = 1; bits < 256; bits++)
    self->spread[bits] = self->spread[bits >> 1] << 8 | (bits & 1);

  return self;
}

void
saper_island_search_free (SaperIslandSearch *self)
{
  g_free (self->layouts.at);
  g_free (self->members.at);
  g_free (self->sets.at);
  g_free (self->memory.at);
  g_free (self);
}

static inline Memory *
find_memory (SaperIslandSearch *self, guint64 key)
{
  return &self->memory.at[key & (self->memory.len - 1)];
}

/* The table doubles as it fills. An entry is then in both halves, and is found in the right one. */
static void
remember (SaperIslandSearch *self, Memory memory)
{
  if (++self->n_remembered > self->memory.len / 2 && self->memory.len < MOST_MEMORY)
    {
      saper_pool_reserve (self->memory, self->memory.len);
      memcpy (self->memory.at + self->memory.len, self->memory.at,
              self->memory.len * sizeof memory);
      self->memory.len *= 2;
    }

  *find_memory (self, memory.key) = memory;
}

/* Lists the live cells of @set, each with the count of teams in which it may be safe. */
static int
list_options (SaperIslandSearch *self, const Set *set, Option *options)
{
  const int *members = self->members.at + set->first;
  int n_bytes = (63 - __builtin_clzll (set->live)) / 8 + 1;
  int n_options = 0;
  guint64 counted = 0;
  int team = -1;

  for (guint64 left = set->live; left != 0; left &= left - 1)
    options[n_options++] = (Option){ __builtin_ctzll (left), 0 };

  for (int i = 0; i < set->size;)
    {
      guint64 counts[8] = { 0 };

      for (int end = MIN (set->size, i + 255); i < end; i++)
        {
          const SaperSight *layout = &self->layouts.at[members[i]];
          guint64 safe;

          counted = layout->team == team ? counted : 0;
          team = layout->team;
          safe = ~(layout->mines | counted);
          counted |= safe;

          for (int byte = 0; byte < n_bytes; byte++, safe >>= 8)
            counts[byte] += self->spread[safe & 255];
        }
      for (int o = 0; o < n_options; o++)
        options[o].bound += (int) (counts[options[o].cell >> 3] >> (options[o].cell & 7) * 8 & 255);
    }

  self->budget->steps -= (gint64) set->size * n_bytes + 2 * (gint64) n_options;
  return n_options;
}

/* Returns the bound of @set, and stacks it unless that is known to be reached. */
static int
add_set (SaperIslandSearch *self, Set set)
{
  const Memory *memory = find_memory (self, set.key);
  Option options[SAPER_ISLAND_CELLS];

  if (memory->key == set.key && memory->exact)
    return memory->bound;

  if (memory->key == set.key)
    set.bound = memory->bound;
  else
    for (int i = list_options (self, &set, options) - 1; i >= 0; i--)
      set.bound = MAX (set.bound, options[i].bound);

  /* Any live cell tells two layouts apart. */
  if (set.bound > 2)
    {
      saper_pool_reserve (self->sets, 1);
      self->sets.at[self->sets.len++] = set;
    }
  return set.bound;
}

/* Returns the cells that may show more than one number, which @differ gets digit by digit. Also
 * finds the key of @set and the cells that may be @mines. */
static inline guint64
survey (SaperIslandSearch *self, Set *set, guint64 *mines, guint64 differ[SAPER_N_DIGITS])
{
  const int *members = self->members.at + set->first;
  Pair ones[2] = { 0 };
  Pair no_zeros[2] = { ~ones[0], ~ones[0] };
  guint64 live = 0, key = 0, any = 0;

  for (int i = 0; i < set->size; i++)
    {
      const SaperSight *layout = &self->layouts.at[members[i]];
      Pair low = { layout->digits[0], layout->digits[1] };
      Pair high = { layout->digits[2], layout->digits[3] };

      any |= layout->mines;
      key += layout->key;
      ones[0] |= low;
      ones[1] |= high;
      no_zeros[0] &= low | layout->mines;
      no_zeros[1] &= high | layout->mines;
    }

  for (int d = 0; d < SAPER_N_DIGITS; d++)
    live |= differ[d] = ones[d / 2][d % 2] & ~no_zeros[d / 2][d % 2];

  self->budget->steps -= 4 * (gint64) set->size + 10;
  set->key = key;
  *mines = any;
  return live;
}

/* Opens all that is safe in some members, and stacks the sets that are left. Returns their bound.
 */
static int
split (SaperIslandSearch *self, int first, int size)
{
  int *members = self->members.at + first;
  int *spare = self->members.at + self->members.len;
  Set set = { first, size };
  guint64 differ[SAPER_N_DIGITS];
  guint64 mines;
  int digit = 0, cell, n_ones = 0;

  if (size <= 1)
    return size;

  set.live = survey (self, &set, &mines, differ);
  if (set.live == 0)
    return 1;
  if (size == 2)
    return 2;
  if ((set.live & ~mines) == 0)
    return size == 3 ? 2 : add_set (self, set);

  while ((differ[digit] & ~mines) == 0)
    digit++;
  cell = __builtin_ctzll (differ[digit] & ~mines);

  for (int i = 0; i < size; i++)
    {
      int member = members[i];

      members[n_ones] = spare[i - n_ones] = member;
      n_ones += (int) (self->layouts.at[member].digits[digit] >> cell & 1);
    }
  memcpy (members + n_ones, spare, (size - n_ones) * sizeof *spare);
  self->budget->steps -= 2 * (gint64) size;

  return split (self, first, n_ones) + split (self, first + n_ones, size - n_ones);
}

static int search (SaperIslandSearch *self, const Set *set, int to_beat, int *best_cell);

/* Returns the wins after opening @cells, or a bound of at most @to_beat. Returns 0 if a cell of
 * @tried is safe whenever they are: that was as good a move, since they could have followed it. */
static int
open_cells (SaperIslandSearch *self, const Set *set, guint64 cells, guint64 tried, int to_beat)
{
  int first = self->members.len;
  int first_set = self->sets.len;
  guint64 mines = 0;
  int size = 0;
  int bound;

  saper_pool_reserve (self->members, 2 * set->size);
  for (int i = 0, *members = self->members.at; i < set->size; i++)
    {
      int member = members[set->first + i];
      guint64 its_mines = self->layouts.at[member].mines;
      gboolean survives = (its_mines & cells) == 0;

      members[first + size] = member;
      size += survives;
      mines |= survives ? its_mines : 0;
    }
  self->budget->steps -= 2 * (gint64) set->size + 10;
  if ((tried & ~mines) != 0)
    return 0;

  self->members.len += size;
  bound = split (self, first, size);

  for (int i = first_set; i < self->sets.len && bound > to_beat; i++)
    {
      Set next = self->sets.at[i];

      bound -= next.bound - search (self, &next, next.bound - (bound - to_beat), NULL);
    }

  self->members.len = first;
  self->sets.len = first_set;
  return bound;
}

/* Returns the wins in @set, or a bound of at most @to_beat. */
static int
search (SaperIslandSearch *self, const Set *set, int to_beat, int *best_cell)
{
  Option options[SAPER_ISLAND_CELLS];
  int n_options;
  guint64 tried = 0;
  int best = 0;

  if (self->budget->steps < 0)
    return 0;

  n_options = list_options (self, set, options);
  while (n_options > 0 && best < set->bound && self->budget->steps >= 0)
    {
      Option *top = options;
      Option option;
      int wins;

      for (int i = 1; i < n_options; i++)
        top = options[i].bound > top->bound ? &options[i] : top;
      option = *top;
      *top = options[--n_options];

      if (option.bound <= MAX (best, to_beat))
        {
          best = MAX (best, option.bound);
          break;
        }

      wins = open_cells (self, set, saper_bit (option.cell), tried, MAX (best, to_beat));
      tried |= saper_bit (option.cell);
      if (wins > best && best_cell != NULL)
        *best_cell = option.cell;
      best = MAX (best, wins);
    }

  best = MIN (best, set->bound);
  remember (self, (Memory){ set->key, best, best > to_beat });
  if (self->n_remembered % 256 == 0)
    saper_budget_spend (self->budget, 0);

  return best;
}

void
saper_island_search_start (SaperIslandSearch *self, const SaperIsland *island, SaperBudget *budget)
{
  SaperRandom random = saper_random_start (0, 0);
  int n_layouts = island->layouts.len;

  self->budget = budget;
  self->cells = saper_island_get_cells (island);
  self->layouts.len = self->members.len = self->memory.len = self->n_remembered = 0;
  saper_pool_reserve (self->layouts, n_layouts);
  saper_pool_reserve (self->members, n_layouts);
  saper_pool_reserve (self->memory, LEAST_MEMORY);
  self->layouts.len = self->members.len = n_layouts;
  self->memory.len = LEAST_MEMORY;
  memset (self->memory.at, 0, LEAST_MEMORY * sizeof (Memory));

  saper_list_rivals (island, self->layouts.at, budget);
  for (int i = 0; i < n_layouts; i++)
    {
      self->layouts.at[i].key = saper_random_next (&random);
      self->members.at[i] = i;
    }
}

int
saper_island_search_count_wins (SaperIslandSearch *self, guint64 cells)
{
  Set all = { 0, self->layouts.len };

  return self->budget->steps >= 0 ? open_cells (self, &all, cells, 0, -1) : 0;
}

int
saper_island_search_find_best (SaperIslandSearch *self, int *cell)
{
  Set all = { 0, self->layouts.len, .bound = self->layouts.len };
  guint64 differ[SAPER_N_DIGITS];
  guint64 mines, safe;

  *cell = -1;
  if (self->budget->steps < 0)
    return 0;

  all.live = survey (self, &all, &mines, differ);
  safe = ~mines & self->cells;
  if (all.live != 0 && safe == 0)
    return search (self, &all, 0, cell);

  /* Where no number can tell anything, any one layout is all that can be won. */
  if (safe == 0)
    safe = ~self->layouts.at[0].mines & self->cells;
  if (safe != 0)
    *cell = __builtin_ctzll (safe);
  return saper_island_search_count_wins (self, 0);
}
