/* Two layouts are rivals if every cell that is safe in both shows the same number in both. Play
 * goes alike in them until it opens a mine of one, so only one can be won: a coin toss of any
 * shape, whether or not it has shown yet. Counting teams of mutual rivals in place of layouts gives
 * the search a bound close to the truth.
 *
 * Rivals are found 64 layouts at a time. For each cell and number, a word says which layouts of a
 * block allow it, and a second level says which blocks hold any that do. */

#include "solver/saper-rivals.h"

#define N_SIGNS 4 /* a sign is a cell with the last two digits of its number */

typedef struct
{
  int n_signs;
  int n_blocks;
  SaperSight *sights;
  guint64 *allowed;     /* by block and sign, a bit for each layout */
  guint64 *any_allowed; /* by 64 blocks and sign, a bit for each block */
  guint64 *left;        /* by block, the layouts without a team */
  gint64 steps;
} Index;

static SaperSight
describe (const SaperIsland *island, guint64 mines)
{
  SaperSight sight = { .mines = mines };

  for (guint64 left = mines; left != 0; left &= left - 1)
    {
      guint64 carry = island->neighbours[__builtin_ctzll (left)] & ~mines;

#pragma GCC unroll 4
      for (int d = 0; d < SAPER_N_DIGITS; d++)
        {
          sight.digits[d] ^= carry;
          carry &= ~sight.digits[d];
        }
    }

  return sight;
}

static gboolean
are_rivals (const SaperSight *one, const SaperSight *other)
{
  guint64 differ = 0;

  for (int d = 0; d < SAPER_N_DIGITS; d++)
    differ |= one->digits[d] ^ other->digits[d];

  return (differ & ~(one->mines | other->mines)) == 0;
}

static inline int
get_sign (const SaperSight *sight, int cell)
{
  return cell * N_SIGNS
         + (int) ((sight->digits[0] >> cell & 1) + 2 * (sight->digits[1] >> cell & 1));
}

/* Turns 64 words of 64 bits about their diagonal. */
static void
transpose (guint64 rows[64])
{
  guint64 mask = G_MAXUINT32;

  for (int step = 32; step > 0; step /= 2, mask ^= mask << step)
    for (int first = 0; first < 64; first += 2 * step)
      for (int i = first; i < first + step; i++)
        {
          guint64 swap = (rows[i] >> step ^ rows[i + step]) & mask;

          rows[i] ^= swap << step;
          rows[i + step] ^= swap;
        }
}

static void
index_block (Index *self, const SaperIsland *island, int block)
{
  int size = CLAMP (island->layouts.len - 64 * block, 1, 64);
  guint64 mines[64] = { 0 }, ones[64] = { 0 }, twos[64] = { 0 };

  for (int i = 0; i < size; i++)
    {
      SaperSight sight = describe (island, island->layouts.at[64 * block + i]);

      self->sights[64 * block + i] = sight;
      mines[i] = sight.mines;
      ones[i] = sight.digits[0];
      twos[i] = sight.digits[1];
    }
  transpose (mines);
  transpose (ones);
  transpose (twos);

  self->left[block] = G_MAXUINT64 >> (64 - size);
  for (int sign = 0; sign < self->n_signs; sign++)
    {
      int cell = sign / N_SIGNS;
      guint64 allowed =
          mines[cell]
          | ((sign & 1 ? ones[cell] : ~ones[cell]) & (sign & 2 ? twos[cell] : ~twos[cell]));

      self->allowed[block * self->n_signs + sign] = allowed;
      self->any_allowed[block / 64 * self->n_signs + sign] |= (guint64) (allowed != 0)
                                                              << block % 64;
    }
}

/* Returns those of @bits that are in the word of each of @signs, which come in fours. */
static inline guint64
sift (Index *self, guint64 bits, const guint64 *words, const int *signs, int n_signs)
{
  for (int i = 0; i < n_signs && bits != 0; i += 4, self->steps += 4)
    bits &= words[signs[i]] & words[signs[i + 1]] & words[signs[i + 2]] & words[signs[i + 3]];

  return bits;
}

/* Adds to @team each of @found in @block that is a rival of all its members. Returns its size. */
static int
recruit (Index *self, int block, guint64 found, SaperSight *team, int size)
{
  for (; found != 0; found &= found - 1)
    {
      const SaperSight *sight = &self->sights[64 * block + __builtin_ctzll (found)];
      int n = 0;

      while (n < size && are_rivals (sight, &team[n]))
        n++;
      self->steps += 5 * (gint64) n + 5;

      if (n == size)
        {
          self->left[block] &= ~(found & -found);
          team[size] = *sight;
          team[size++].team = team[0].team;
        }
    }

  return size;
}

/* Makes a @team around the layout @first, the first that has none. Returns its size. */
static int
form_team (Index *self, int first, guint64 cells, SaperSight *team)
{
  int signs[SAPER_ISLAND_CELLS + 3];
  int n_signs = 0;
  int size = 1;

  team[0] = self->sights[first];
  team[0].team = first;
  self->left[first / 64] &= ~saper_bit (first % 64);

  for (guint64 safe = cells & ~team->mines; safe != 0; safe &= safe - 1)
    signs[n_signs++] = get_sign (team, __builtin_ctzll (safe));
  for (; n_signs % 4 != 0; n_signs++)
    signs[n_signs] = signs[0];
  self->steps += 2 * (gint64) n_signs;

  for (int row = first / 4096; 64 * row < self->n_blocks; row++)
    {
      guint64 blocks = G_MAXUINT64 << MAX (first / 64 - 64 * row, 0)
                       & G_MAXUINT64 >> MAX (64 * (row + 1) - self->n_blocks, 0);

      blocks = sift (self, blocks, self->any_allowed + (gsize) row * self->n_signs, signs, n_signs);
      for (; blocks != 0; blocks &= blocks - 1)
        {
          int block = 64 * row + __builtin_ctzll (blocks);
          const guint64 *words = self->allowed + (gsize) block * self->n_signs;

          size = recruit (self, block, sift (self, self->left[block], words, signs, n_signs), team,
                          size);
        }
    }

  return size;
}

void
saper_list_rivals (const SaperIsland *island, SaperSight *sights, SaperBudget *budget)
{
  int n_layouts = island->layouts.len;
  Index index = { N_SIGNS * island->n_cells, (n_layouts + 63) / 64 };
  g_autofree SaperSight *unsorted = g_new (SaperSight, n_layouts);
  g_autofree guint64 *allowed = g_new (guint64, (gsize) index.n_blocks * index.n_signs);
  g_autofree guint64 *any_allowed =
      g_new0 (guint64, (gsize) (index.n_blocks / 64 + 1) * index.n_signs);
  g_autofree guint64 *left = g_new0 (guint64, index.n_blocks);

  index.sights = unsorted;
  index.allowed = allowed;
  index.any_allowed = any_allowed;
  index.left = left;
  if (!saper_budget_spend (budget, (gint64) n_layouts * (island->n_cells + 30)))
    return;

  for (int block = 0; block < index.n_blocks; block++)
    index_block (&index, island, block);

  for (int block = 0; block < index.n_blocks && budget->steps >= 0; block++)
    {
      index.steps = 0;
      while (left[block] != 0)
        sights += form_team (&index, 64 * block + __builtin_ctzll (left[block]),
                             saper_island_get_cells (island), sights);
      saper_budget_spend (budget, index.steps);
    }
}
