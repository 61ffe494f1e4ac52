/* Where a sweep is wide, the number of open clues is too rough a measure: a half-filled 1 doubles
 * the states, and a half-filled 4 may make five times as many. So an order is rated by the product
 * of what its open clues may still need. The region is swept from each side and each corner, a set
 * of orders that is the same however the board is turned. Then each group is moved to the place
 * nearby where it costs least. */

#include "solver/saper-wide-order.h"

#include <math.h>
#include <string.h>

#define CHEAP_STATES 300 /* for each group; sweeping them costs less than the search */
#define HOPELESS_STATES 1e10
#define MAX_GROUPS 5000
#define MAX_SHIFT 24
#define MAX_PASSES 6

/* Each is the weight of x and y in a first key, and in a second. */
static const int directions[][4] = {
  { 1, 0, 0, 1 }, { 1, 0, 0, -1 }, { 0, 1, 1, 0 },  { 0, 1, -1, 0 },
  { 1, 1, 1, 0 }, { 1, 1, 0, 1 },  { 1, -1, 1, 0 }, { 1, -1, 0, -1 },
};

typedef struct
{
  int group;
  int keys[2];
} Place;

/* While a region is rated, a clue's slot holds its size, and cells_left those not yet placed. */
static void
reset (SaperFrontier *frontier, const int *order, int n, gboolean to_rate)
{
  for (int i = 0; i < n; i++)
    for (int c = 0; c < frontier->groups.at[order[i]].n_clues; c++)
      {
        SaperClue *clue = &frontier->clues.at[frontier->groups.at[order[i]].clues[c]];

        clue->cells_left = 0;
        for (int g = 0; to_rate && g < clue->n_groups; g++)
          clue->cells_left += frontier->groups.at[clue->groups[g]].size;
        clue->slot = clue->cells_left;
      }
}

static int
count_needs (const SaperClue *clue)
{
  return MIN (clue->need, clue->cells_left) - MAX (clue->need - (clue->slot - clue->cells_left), 0)
         + 1;
}

/* Places @group, or with a @sign of -1 takes it back. Returns the factor by which states grow. */
static double
place (SaperFrontier *frontier, int group, int sign)
{
  const SaperGroup *placed = &frontier->groups.at[group];
  int before = 1, after = 1;

  for (int c = 0; c < placed->n_clues; c++)
    {
      SaperClue *clue = &frontier->clues.at[placed->clues[c]];

      before *= count_needs (clue);
      clue->cells_left -= sign * placed->size;
      after *= count_needs (clue);
    }

  return (double) after / before;
}

/* Returns a bound on the states of the whole sweep. */
static double
rate (SaperFrontier *frontier, const int *order, int n)
{
  double states = 1, sum = 0;

  reset (frontier, order, n, TRUE);
  for (int i = 0; i < n; i++)
    {
      states *= place (frontier, order[i], 1);
      sum += states;
    }

  return sum;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *one = a, *other = b;

  for (int k = 0; k < 2; k++)
    if (one->keys[k] != other->keys[k])
      return one->keys[k] < other->keys[k] ? -1 : 1;

  return one->group - other->group;
}

/* A group lies at the centre of its clues. */
static void
sort_along (const SaperFrontier *frontier, int *order, int n, int stride, const int direction[4])
{
  g_autofree Place *places = g_new (Place, n);

  for (int i = 0; i < n; i++)
    {
      const SaperGroup *group = &frontier->groups.at[order[i]];
      int scale = 840 / group->n_clues; /* a whole number for 1 to 8 clues */
      int x = 0, y = 0;

      for (int c = 0; c < group->n_clues; c++)
        {
          x += scale * (frontier->clues.at[group->clues[c]].spot % stride);
          y += scale * (frontier->clues.at[group->clues[c]].spot / stride);
        }
      places[i] =
          (Place){ order[i],
                   { direction[0] * x + direction[1] * y, direction[2] * x + direction[3] * y } };
    }

  qsort (places, n, sizeof *places, compare_places);
  for (int i = 0; i < n; i++)
    order[i] = places[i].group;
}

/* The groups before @order[0] are placed, and leave @states. Moves that group to where it costs
 * least among the next @n. */
static void
delay (SaperFrontier *frontier, int *order, int n, double states)
{
  int group = order[0];
  double gain = 0, best_gain = states * 1e-6;
  int best = 0;

  for (int i = 1; i < n; i++)
    {
      gain += states * place (frontier, group, 1);
      place (frontier, group, -1);
      states *= place (frontier, order[i], 1);
      gain -= states;
      if (gain > best_gain)
        {
          best_gain = gain;
          best = i;
        }
    }
  for (int i = 1; i < n; i++)
    place (frontier, order[i], -1);

  memmove (order, order + 1, best * sizeof *order);
  order[best] = group;
}

/* The rating is the same backwards, so delaying groups in the reverse order brings them forward. */
static void
shift_groups (SaperFrontier *frontier, int *order, int n)
{
  for (int way = 0; way < 2; way++)
    {
      double states = 1;

      reset (frontier, order, n, TRUE);
      for (int i = 0; i < n; i++)
        {
          delay (frontier, order + i, MIN (n - i, MAX_SHIFT), states);
          states *= place (frontier, order[i], 1);
        }

      for (int i = 0; i < n / 2; i++)
        {
          int group = order[i];

          order[i] = order[n - 1 - i];
          order[n - 1 - i] = group;
        }
    }
}

/* Returns the new rating. It stops once a pass would cost more than it is likely to save. */
static double
polish (SaperFrontier *frontier, int *order, int n, double cost)
{
  double before = INFINITY;

  for (int pass = 0; pass < MAX_PASSES && before - cost > (double) CHEAP_STATES * n; pass++)
    {
      before = cost;
      shift_groups (frontier, order, n);
      cost = rate (frontier, order, n);
    }

  return cost;
}

void
saper_order_wide_region (SaperFrontier *frontier, const SaperRegion *region, int stride)
{
  int *order = &frontier->order.at[region->first];
  int n = region->n_groups;
  g_autofree int *trial = NULL;
  double best;

  if (n > MAX_GROUPS)
    return;

  best = rate (frontier, order, n);
  if (best <= (double) CHEAP_STATES * n)
    {
      reset (frontier, order, n, FALSE);
      return;
    }

  trial = g_memdup2 (order, n * sizeof *order);
  if (best < HOPELESS_STATES)
    best = polish (frontier, order, n, best);

  for (gsize d = 0; d < G_N_ELEMENTS (directions) && best > (double) CHEAP_STATES * n; d++)
    {
      double cost;

      sort_along (frontier, trial, n, stride, directions[d]);
      cost = rate (frontier, trial, n);
      if (cost < HOPELESS_STATES && cost < 8 * best && best > 16.0 * CHEAP_STATES * n)
        cost = polish (frontier, trial, n, cost);
      if (cost < best)
        {
          best = cost;
          memcpy (order, trial, n * sizeof *order);
        }
    }

  reset (frontier, order, n, FALSE);
}
