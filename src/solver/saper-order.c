/* A sweep has a state for each way to fill the clues that it has begun and not finished, so its
 * cost is exponential in how many those are. Most regions are thin and branch like trees, and a
 * greedy walk suits them. A region that covers an area may do better by rows or by columns. */

#include "solver/saper-order.h"

#include <math.h>
#include <string.h>

#include "solver/saper-wide-order.h"

#define SMALL_REGION 8 /* groups; any order will do */
#define CHEAP_WIDTH 8  /* open clues; no other order is worth trying */
#define NARROW_WIDTH 5 /* open clues; what they need is not worth weighing */
#define N_GREEDY_TRIES 6

static void
reset (SaperFrontier *frontier, const int *order, int n)
{
  for (int i = 0; i < n; i++)
    {
      SaperGroup *group = &frontier->groups.at[order[i]];

      group->placed = FALSE;
      for (int c = 0; c < group->n_clues; c++)
        frontier->clues.at[group->clues[c]].groups_left =
            frontier->clues.at[group->clues[c]].n_groups;
    }
}

/* Lower is better: first the clues opened less those closed, then how near one is to closing. */
static int
rate_group (const SaperFrontier *frontier, const SaperGroup *group)
{
  int growth = 0;
  int nearest = 8;

  for (int c = 0; c < group->n_clues; c++)
    {
      const SaperClue *clue = &frontier->clues.at[group->clues[c]];

      growth += (clue->groups_left == clue->n_groups) - (clue->groups_left == 1);
      if (clue->groups_left < clue->n_groups)
        nearest = MIN (nearest, clue->groups_left);
    }

  return 16 * growth + nearest;
}

static int
choose_next (const SaperFrontier *frontier, const int *open, int n_open)
{
  int best = 0;
  int best_rating = G_MAXINT;

  for (int i = 0; i < n_open; i++)
    {
      const SaperClue *clue = &frontier->clues.at[open[i]];

      for (int g = 0; g < clue->n_groups; g++)
        {
          const SaperGroup *group = &frontier->groups.at[clue->groups[g]];
          int rating = group->placed ? G_MAXINT : rate_group (frontier, group);

          if (rating < best_rating)
            {
              best = clue->groups[g];
              best_rating = rating;
            }
        }
    }

  return best;
}

/* Places the groups of @order in turn if @start is negative, or else greedily from that one, into
 * @result. Returns a measure of the cost, infinite if too many clues are open. */
static double
walk (SaperFrontier *frontier, const int *order, int n, int start, int *result)
{
  int open[SAPER_MAX_OPEN_CLUES + 8];
  int n_open = 0;
  double cost = 0;

  reset (frontier, order, n);
  for (int i = 0; i < n; i++)
    {
      int next = start < 0 ? order[i] : i == 0 ? start : choose_next (frontier, open, n_open);
      SaperGroup *group = &frontier->groups.at[next];
      int n_kept = 0;

      result[i] = next;
      group->placed = TRUE;
      for (int c = 0; c < group->n_clues; c++)
        {
          SaperClue *clue = &frontier->clues.at[group->clues[c]];

          if (clue->groups_left-- == clue->n_groups)
            open[n_open++] = group->clues[c];
        }
      if (n_open > SAPER_MAX_OPEN_CLUES)
        return INFINITY;

      for (int c = 0; c < n_open; c++)
        if (frontier->clues.at[open[c]].groups_left > 0)
          open[n_kept++] = open[c];
      n_open = n_kept;
      cost += (double) (G_GUINT64_CONSTANT (1) << n_open);
    }

  return cost;
}

typedef struct
{
  const SaperGroup *groups;
  int stride; /* 1 sorts by rows */
} Sorting;

static int
compare_places (gconstpointer a, gconstpointer b, gpointer data)
{
  const Sorting *sorting = data;
  int one = sorting->groups[*(const int *) a].spot;
  int other = sorting->groups[*(const int *) b].spot;
  int across = one % sorting->stride - other % sorting->stride;

  return across != 0 ? across : one - other;
}

void
saper_order_region (SaperFrontier *frontier, const SaperRegion *region, int stride)
{
  int *order = &frontier->order.at[region->first];
  int n = region->n_groups;
  g_autofree int *trial = NULL;
  double best = INFINITY;

  if (n <= SMALL_REGION)
    return;

  trial = g_new (int, n);
  for (int attempt = 0; attempt < N_GREEDY_TRIES + 2 && best > (double) n * (1 << CHEAP_WIDTH);
       attempt++)
    {
      double cost;

      if (attempt < N_GREEDY_TRIES)
        {
          /* The last group found breadth first is at a far end. */
          cost = walk (frontier, order, n, order[n - 1 - attempt * n / N_GREEDY_TRIES], trial);
        }
      else
        {
          Sorting sorting = { frontier->groups.at, attempt == N_GREEDY_TRIES ? 1 : stride };

          memcpy (trial, order, n * sizeof *order);
          g_qsort_with_data (trial, n, sizeof *trial, compare_places, &sorting);
          cost = walk (frontier, trial, n, -1, trial);
        }

      if (cost < best)
        {
          best = cost;
          memcpy (order, trial, n * sizeof *order);
        }
    }

  if (best > (double) n * (1 << NARROW_WIDTH))
    saper_order_wide_region (frontier, region, stride);
}
