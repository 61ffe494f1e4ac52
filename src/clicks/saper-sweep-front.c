/* A state outdoes another if its lead in clicks pays for all that the other could still save and
 * it could not. Then no best line needs the other. Nearly all the time goes into looking for such
 * a state, so the kept ones are also stored bit by bit in blocks, and a whole block is sifted at
 * once. */

#include "clicks/saper-sweep-front.h"

#include "clicks/saper-bits.h"

/* A state's level is its cost above the best. Levels and riches are told apart up to these. */
#define LEVEL_BITS 4
#define N_LEVELS (1 << LEVEL_BITS)
#define N_RICHES 48

/* A bit for each state of a block. */
#define BLOCK_SIZE 128
typedef guint64 Lanes __attribute__ ((vector_size (BLOCK_SIZE / 8), aligned (8)));

/* A number for each state of a block, in binary. */
typedef struct
{
  Lanes digits[LEVEL_BITS];
  Lanes fits;
} Counts;

typedef struct SaperSweepBlock
{
  Lanes has[SAPER_LINE_SLOTS];     /* an asset */
  Lanes reaches[SAPER_LINE_SLOTS]; /* a port */
  Counts levels;
} Block;

SaperSweepFront *
saper_sweep_front_new (void)
{
  SaperSweepFront *self = g_new0 (SaperSweepFront, 1);

  self->states = g_new0 (SaperSweepState, 1);
  self->n_states = 1;
  return self;
}

void
saper_sweep_front_free (SaperSweepFront *self)
{
  g_free (self->states);
  g_free (self->blocks);
  g_free (self->order);
  g_free (self);
}

/* Bounds the clicks saved by a group that reaches @ports. Ports that all join each other can save
 * only one between them, and none if each of them would also cash one of the @spare assets. */
static inline int
bound_joins (const SaperSweepLine *line, guint64 ports, guint64 *spare)
{
  int saved = 0;

  while (ports != 0)
    {
      int port = saper_bits_first (ports);
      guint64 payers = *spare & line->touched[port];
      guint64 clique = ports & line->joined[port];

      ports &= ports - 1;
      if (payers != 0)
        {
          clique &= line->touchers[saper_bits_first (payers)];
          *spare &= ~(payers & -payers);
        }
      else
        saved++;

      while (clique != 0)
        {
          ports &= ~(clique & -clique);
          clique &= line->joined[saper_bits_first (clique)];
        }
    }
  return saved;
}

/* Returns the group of @state that reaches most of @ports, or -1. One that is @taken counts less.
 */
static inline int
match_group (const SaperSweepState *state, guint64 ports, guint64 taken)
{
  int least = G_MAXINT;
  int match = -1;

  for (int i = 0; i < state->n_groups && least > 0; i++)
    if (state->groups[i] & ports)
      {
        int lack = saper_bits_count (ports & ~state->groups[i]) + 3 * (int) (taken >> i & 1);

        if (lack < least)
          {
            least = lack;
            match = i;
          }
      }
  return match;
}

static inline gboolean
outdoes (const SaperSweepLine *line, const SaperSweepState *self, const SaperSweepState *other)
{
  int lead = other->cost - self->cost;
  guint64 spare = self->assets & ~other->assets;
  guint64 taken = 0;

  /* An asset that we lack is made up for by one that is cashed whenever it is. */
  for (guint64 rest = other->assets & ~self->assets; rest != 0; rest &= rest - 1)
    {
      guint64 payers = spare & line->wider[saper_bits_first (rest)];

      spare &= ~(payers & -payers);
      lead -= payers == 0;
    }

  /* Each of the other's groups is set against one of ours, and counts for the ports that ours
   * lacks. Two that share one can save a click more, by being joined. */
  for (int i = 0; i < other->n_groups && lead >= 0; i++)
    {
      guint64 ports = other->groups[i];
      int match = match_group (self, ports, taken);

      if (match >= 0 && (taken >> match & 1))
        {
          guint64 unspent = spare;

          if (bound_joins (line, ports, &unspent) <= 1)
            match = -1;
          else
            lead--;
        }
      if (match >= 0)
        {
          taken |= SAPER_BIT (match);
          ports &= ~self->groups[match];
        }
      lead -= bound_joins (line, ports, &spare);
    }

  return lead >= 0;
}

static inline void
add_one (Counts *self, Lanes which)
{
#pragma GCC unroll 4
  for (int i = 0; i < LEVEL_BITS; i++)
    {
      Lanes carry = self->digits[i] & which;

      self->digits[i] ^= which;
      which = carry;
    }
  self->fits &= ~which;
}

static inline Lanes
list_at_most (const Counts *self, int limit)
{
  Lanes above = { 0 };

#pragma GCC unroll 4
  for (int i = 0; i < LEVEL_BITS; i++)
    above = limit >> i & 1 ? above & self->digits[i] : above | self->digits[i];
  return self->fits & ~above;
}

/* Returns the states of @block that might outdo @offer. It counts the assets as outdoes() does,
 * and at most one click for each group. */
static inline Lanes
sift (const Block *block, const SaperSweepLine *line, const SaperSweepState *offer, int level)
{
  Counts costs = block->levels;
  Lanes spare[SAPER_LINE_SLOTS];
  Lanes left;

  for (guint64 rest = line->items & ~offer->assets; rest != 0; rest &= rest - 1)
    spare[saper_bits_first (rest)] = block->has[saper_bits_first (rest)];

  for (guint64 rest = offer->assets; rest != 0; rest &= rest - 1)
    {
      Lanes lacking = ~block->has[saper_bits_first (rest)];

      for (guint64 payers = line->wider[saper_bits_first (rest)] & ~offer->assets; payers != 0;
           payers &= payers - 1)
        {
          Lanes paid = lacking & spare[saper_bits_first (payers)];

          spare[saper_bits_first (payers)] ^= paid;
          lacking ^= paid;
        }
      add_one (&costs, lacking);
    }

  left = list_at_most (&costs, level);
  if ((left[0] | left[1]) == 0)
    return left;

  for (int i = 0; i < offer->n_groups; i++)
    {
      Lanes lacking = { 0 };

      for (guint64 rest = offer->groups[i]; rest != 0; rest &= rest - 1)
        {
          Lanes spared = block->reaches[saper_bits_first (rest)];

          for (guint64 payers = line->touched[saper_bits_first (rest)] & ~offer->assets;
               payers != 0; payers &= payers - 1)
            spared |= spare[saper_bits_first (payers)];
          lacking |= ~spared;
        }
      add_one (&costs, lacking);
    }
  return list_at_most (&costs, level);
}

static gboolean
is_outdone (const SaperSweepFront *self, const SaperSweepLine *line, const SaperSweepState *offer,
            int level, gint64 *steps)
{
  for (int first = 0; first < self->n_states; first += BLOCK_SIZE)
    {
      Lanes rivals = sift (&self->blocks[first / BLOCK_SIZE], line, offer, level);

      *steps += 4;
      for (int word = 0; word < BLOCK_SIZE / 64; word++)
        for (guint64 rest = rivals[word]; rest != 0; rest &= rest - 1)
          {
            ++*steps;
            if (outdoes (line, &self->states[first + 64 * word + saper_bits_first (rest)], offer))
              return TRUE;
          }
    }
  return FALSE;
}

static void
keep (SaperSweepFront *self, const SaperSweepState *offer, int level)
{
  Block *block = &self->blocks[self->n_states / BLOCK_SIZE];
  int lane = self->n_states % BLOCK_SIZE;
  Lanes bit = { 0 };

  if (lane == 0)
    memset (block, 0, sizeof *block);
  bit[lane / 64] = SAPER_BIT (lane % 64);

  for (guint64 rest = offer->assets; rest != 0; rest &= rest - 1)
    block->has[saper_bits_first (rest)] |= bit;
  for (guint64 rest = offer->reach; rest != 0; rest &= rest - 1)
    block->reaches[saper_bits_first (rest)] |= bit;
  for (guint64 rest = level; rest != 0; rest &= rest - 1)
    block->levels.digits[saper_bits_first (rest)] |= bit;
  block->levels.fits |= bit;
  self->states[self->n_states++] = *offer;
}

static inline int
rank (const SaperSweepState *state, int best)
{
  int riches = saper_bits_count (state->assets) + saper_bits_count (state->reach);

  return MIN (state->cost - best, N_LEVELS - 1) * N_RICHES + MAX (N_RICHES - 1 - riches, 0);
}

gboolean
saper_sweep_front_select (SaperSweepFront *self, const SaperSweepLine *line,
                          const SaperSweepState *offers, int n_offers, int width, gint64 *steps)
{
  int starts[N_LEVELS * N_RICHES + 1] = { 0 };
  int best = G_MAXINT;
  int n_ranks = 0;
  int *ranks;

  if (n_offers > self->capacity)
    {
      self->capacity = 2 * n_offers;
      self->states = g_renew (SaperSweepState, self->states, self->capacity);
      self->blocks = g_renew (Block, self->blocks, self->capacity / BLOCK_SIZE + 1);
      self->order = g_renew (int, self->order, 2 * (gsize) self->capacity);
    }

  /* A counting sort puts a state before those that it could outdo. */
  ranks = self->order + n_offers;
  for (int i = 0; i < n_offers; i++)
    best = MIN (best, offers[i].cost);
  for (int i = 0; i < n_offers; i++)
    {
      ranks[i] = rank (&offers[i], best);
      starts[ranks[i] + 1]++;
      n_ranks = MAX (n_ranks, ranks[i] + 1);
    }
  for (int i = 1; i < n_ranks; i++)
    starts[i] += starts[i - 1];
  for (int i = 0; i < n_offers; i++)
    self->order[starts[ranks[i]]++] = i;

  self->n_states = 0;
  for (int i = 0; i < n_offers; i++)
    {
      const SaperSweepState *offer = &offers[self->order[i]];
      int level = MIN (offer->cost - best, N_LEVELS - 1);

      if (is_outdone (self, line, offer, level, steps))
        continue;
      if (self->n_states == width)
        return FALSE;
      keep (self, offer, level);
    }
  return TRUE;
}
