#include "solver/saper-knowledge.h"

#include <string.h>

static void
count_unknown (const guint8 *restrict facts, guint8 *restrict unknown, int stride, int n_spots)
{
  for (int i = stride + 1; i < n_spots - stride - 1; i++)
    {
      guint8 above = !facts[i - stride - 1] + !facts[i - stride] + !facts[i - stride + 1];
      guint8 below = !facts[i + stride - 1] + !facts[i + stride] + !facts[i + stride + 1];

      unknown[i] = above + !facts[i - 1] + !facts[i + 1] + below;
    }
}

static void
read_row (const guint8 *restrict cells, guint8 *restrict facts, int width)
{
  for (int x = 0; x < width; x++)
    facts[x] = cells[x] < SAPER_CELL_HIDDEN ? SAPER_FACT_SAFE : SAPER_FACT_UNKNOWN;
}

static void
read_position (SaperKnowledge *self, const SaperPosition *position, SaperKnowFlags flags)
{
  for (int y = 0; y < self->height; y++)
    read_row (&position->cells[y * self->width], &self->facts[(y + 1) * self->stride + 1],
              self->width);
  count_unknown (self->facts, self->unknown, self->stride, self->n_spots);

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++)
      {
        SaperCell cell = position->cells[y * self->width + x];
        int spot = (y + 1) * self->stride + x + 1;

        if (saper_cell_is_open (cell))
          {
            if (!(flags & SAPER_KNOW_NO_NUMBERS)
                && (cell > 0 || self->unknown[spot] > 0 || self->need[spot] != 0))
              saper_knowledge_add_number (self, spot, (int) cell);
            continue;
          }

        self->n_unknown++;
        if (cell == SAPER_CELL_MINE || cell == SAPER_CELL_EXPLODED
            || (cell == SAPER_CELL_FLAG && (flags & SAPER_KNOW_FLAGS)))
          saper_knowledge_set (self, spot, SAPER_FACT_MINE);
      }
}

SaperKnowledge *
saper_knowledge_new (const SaperPosition *position, SaperKnowFlags flags)
{
  SaperKnowledge *self = g_new0 (SaperKnowledge, 1);
  int stride = position->width + 2;
  gsize area = (gsize) position->width * position->height;
  const int around[8] = {
    -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1
  };

  self->width = position->width;
  self->height = position->height;
  self->stride = stride;
  self->n_spots = stride * (position->height + 2);
  memcpy (self->around, around, sizeof around);

  self->facts = g_malloc0_n (self->n_spots, 3);
  self->unknown = self->facts + self->n_spots;
  self->need = (gint8 *) self->unknown + self->n_spots;
  self->numbers = g_new (int, 3 * area);
  self->trail = self->numbers + area;
  self->mines_left = position->n_mines;

  memset (self->facts, SAPER_FACT_WALL, self->n_spots);
  read_position (self, position, flags);

  return self;
}

void
saper_knowledge_free (SaperKnowledge *self)
{
  g_free (self->facts);
  g_free (self->numbers);
  g_free (self);
}

static void
add_around (guint8 *middle, int stride, int amount)
{
  guint8 *above = middle - stride;
  guint8 *below = middle + stride;

  above[-1] += amount;
  above[0] += amount;
  above[1] += amount;
  middle[-1] += amount;
  middle[1] += amount;
  below[-1] += amount;
  below[0] += amount;
  below[1] += amount;
}

/* @step is -1 to learn the fact at @spot, and 1 to forget it. */
static void
account (SaperKnowledge *self, int spot, int step)
{
  self->n_unknown += step;
  add_around (self->unknown + spot, self->stride, step);

  if (self->facts[spot] == SAPER_FACT_MINE)
    {
      self->mines_left += step;
      add_around ((guint8 *) self->need + spot, self->stride, step);
    }
}

void
saper_knowledge_set (SaperKnowledge *self, int spot, SaperFact fact)
{
  self->facts[spot] = fact;
  self->trail[self->n_trail++] = spot;
  account (self, spot, -1);
}

void
saper_knowledge_add_number (SaperKnowledge *self, int spot, int number)
{
  if (self->facts[spot] == SAPER_FACT_UNKNOWN)
    saper_knowledge_set (self, spot, SAPER_FACT_SAFE);

  self->facts[spot] = SAPER_FACT_NUMBER;
  self->need[spot] = (gint8) (self->need[spot] + number);
  self->numbers[self->n_numbers++] = spot;
  self->trail[self->n_trail++] = ~spot;
}

static inline gboolean
follow_number (SaperKnowledge *self, int spot)
{
  int need = (int) self->need[spot];
  int unknown = self->unknown[spot];

  if (need < 0 || need > unknown)
    return FALSE;

  if (unknown > 0 && (need == 0 || need == unknown))
    for (int i = 0; i < 8; i++)
      if (self->facts[spot + self->around[i]] == SAPER_FACT_UNKNOWN)
        saper_knowledge_set (self, spot + self->around[i],
                             need == 0 ? SAPER_FACT_SAFE : SAPER_FACT_MINE);

  return TRUE;
}

gboolean
saper_knowledge_propagate (SaperKnowledge *self)
{
  for (; self->n_followed < self->n_trail; self->n_followed++)
    {
      int spot = self->trail[self->n_followed];

      if (spot < 0)
        {
          if (!follow_number (self, ~spot))
            return FALSE;
          continue;
        }

      for (int i = 0; i < 8; i++)
        if (self->facts[spot + self->around[i]] == SAPER_FACT_NUMBER
            && !follow_number (self, spot + self->around[i]))
          return FALSE;
    }

  return TRUE;
}

/* Returns the unknown neighbours of @spot as a picture of rows of eight bits, with the first
 * neighbour in bit 0. Pictures of nearby spots compare after a shift. */
static guint64
picture_unknown (const SaperKnowledge *self, int spot)
{
  static const int bits[8] = { 0, 1, 2, 8, 10, 16, 17, 18 };
  guint64 picture = 0;

  for (int i = 0; i < 8; i++)
    picture |= (guint64) (self->facts[spot + self->around[i]] == SAPER_FACT_UNKNOWN) << bits[i];

  return picture;
}

typedef struct
{
  int spot;
  guint64 picture;
} Nearby;

/* Lists the unfinished numbers within two cells of @spot, with pictures in which @spot is bit 27.
 */
static int
list_nearby (const SaperKnowledge *self, int spot, Nearby nearby[25])
{
  int x = spot % self->stride;
  int y = spot / self->stride;
  int n = 0;

  for (int row = MAX (y - 2, 1); row <= MIN (y + 2, self->height); row++)
    for (int column = MAX (x - 2, 1); column <= MIN (x + 2, self->width); column++)
      {
        int other = row * self->stride + column;

        if (self->facts[other] == SAPER_FACT_NUMBER && self->unknown[other] > 0)
          nearby[n++] = (Nearby){ other, picture_unknown (self, other)
                                             << ((row - y + 2) * 8 + column - x + 2) };
      }

  return n;
}

static void
set_picture (SaperKnowledge *self, int corner, guint64 picture, SaperFact fact)
{
  for (; picture != 0; picture &= picture - 1)
    {
      int bit = __builtin_ctzll (picture);

      saper_knowledge_set (self, corner + bit / 8 * self->stride + bit % 8, fact);
    }
}

/* If one number needs as many more mines than another as it has cells of its own, then those are
 * all mines, and the other's own cells are all safe. Nothing else follows from two numbers. */
gboolean
saper_knowledge_compare_pairs (SaperKnowledge *self, int spot)
{
  int corner = spot - 3 * self->stride - 3;
  guint64 ours = picture_unknown (self, spot) << (2 * 8 + 2);
  Nearby nearby[25];
  int n_nearby = list_nearby (self, spot, nearby);

  for (int i = 0; i < n_nearby; i++)
    {
      int other = nearby[i].spot;
      guint64 theirs = nearby[i].picture;
      int shared, excess;

      if (theirs == ours || (theirs & ours) == 0)
        continue;

      shared = __builtin_popcountll (ours & theirs);
      excess = self->need[spot] - self->need[other];
      if (excess == self->unknown[spot] - shared || -excess == self->unknown[other] - shared)
        {
          gboolean ours_are_mines = excess == self->unknown[spot] - shared;

          set_picture (self, corner, ours & ~theirs,
                       ours_are_mines ? SAPER_FACT_MINE : SAPER_FACT_SAFE);
          set_picture (self, corner, theirs & ~ours,
                       ours_are_mines ? SAPER_FACT_SAFE : SAPER_FACT_MINE);
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
saper_knowledge_is_dead (const SaperKnowledge *self, int spot)
{
  guint64 untold = picture_unknown (self, spot) << (2 * 8 + 2);
  Nearby nearby[25];
  int n_nearby = list_nearby (self, spot, nearby);

  for (int i = 0; i < n_nearby; i++)
    {
      guint64 told = nearby[i].picture & ~(G_GUINT64_CONSTANT (1) << (3 * 8 + 3));

      if ((told & ~untold) == 0)
        untold &= ~told;
    }

  return untold == 0;
}

void
saper_knowledge_rewind (SaperKnowledge *self, int mark)
{
  while (self->n_trail > mark)
    {
      int spot = self->trail[--self->n_trail];

      if (spot >= 0)
        {
          account (self, spot, 1);
          self->facts[spot] = SAPER_FACT_UNKNOWN;
          continue;
        }

      spot = ~spot;
      self->n_numbers--;
      self->facts[spot] = SAPER_FACT_SAFE;
      self->need[spot] = 0;
      for (int i = 0; i < 8; i++)
        self->need[spot] =
            (gint8) (self->need[spot] - (self->facts[spot + self->around[i]] == SAPER_FACT_MINE));
    }

  self->n_followed = MIN (self->n_followed, mark);
}
