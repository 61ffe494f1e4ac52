/* Walks the count backwards, choosing at each fork in proportion to the layouts behind it: a total
 * for the regions together, its split down the join's tree, and each region's edges. */

#include "solver/saper-sample.h"

/* Chooses among options that are offered one at a time. */
typedef struct
{
  SaperRandom *random;
  double total;
  int chosen;
} Lottery;

static void
offer (Lottery *lottery, int option, double weight)
{
  double ticket = (double) (saper_random_next (lottery->random) >> 11) * 0x1p-53;

  lottery->total += weight;
  if (ticket * lottery->total < weight)
    lottery->chosen = option;
}

/* Returns (transfer full) the mines of each part above its least. */
static int *
choose_totals (const SaperJoin *join, SaperRandom *random)
{
  const SaperPart *parts = join->parts.at;
  const double *inside = join->inside.at;
  int *totals = g_new0 (int, join->parts.len);
  int root = join->parts.len - 1;
  Lottery lottery = { random };

  for (int k = 0; k < parts[root].length; k++)
    offer (&lottery, k, inside[parts[root].at + k] * join->outside.at[parts[root].at + k]);
  totals[root] = lottery.chosen;

  for (int i = root; i >= join->n_regions; i--)
    {
      int left = 2 * (i - join->n_regions);
      const SaperPart *pair = &parts[left];

      lottery = (Lottery){ random };
      for (int k = MAX (totals[i] - pair[1].length + 1, 0);
           k <= MIN (totals[i], pair[0].length - 1); k++)
        offer (&lottery, k, inside[pair[0].at + k] * inside[pair[1].at + totals[i] - k]);
      totals[left] = lottery.chosen;
      totals[left + 1] = totals[i] - lottery.chosen;
    }

  return totals;
}

static void
fill_region (const SaperCounter *counter, const SaperRegion *region, int node, int total,
             int *group_mines, SaperRandom *random)
{
  const SaperSweep *sweep = &counter->sweep;

  for (int place = region->first + region->n_groups - 1; place >= region->first; place--)
    {
      int group = counter->frontier.order.at[place];
      Lottery lottery = { random };

      for (int e = sweep->first_edge.at[place]; e < sweep->first_edge.at[place + 1]; e++)
        {
          const SaperEdge *edge = &sweep->edges.at[e];
          const SaperNode *from = &sweep->nodes.at[edge->from];
          int before = total - edge->n_mines;

          if (edge->to == node && before >= from->least && before <= from->most)
            offer (&lottery, e,
                   saper_ways[counter->frontier.groups.at[group].size][edge->n_mines]
                       * sweep->counts.at[from->counts + before - from->least]);
        }

      group_mines[group] = sweep->edges.at[lottery.chosen].n_mines;
      node = sweep->edges.at[lottery.chosen].from;
      total -= group_mines[group];
    }
}

SaperLayout *
saper_sample_layout (const SaperCounter *counter, const SaperKnowledge *knowledge,
                     SaperRandom *random)
{
  const SaperFrontier *frontier = &counter->frontier;
  int area = knowledge->width * knowledge->height;
  g_autofree int *totals = choose_totals (&counter->join, random);
  g_autofree int *group_mines = g_new0 (int, frontier->groups.len);
  g_autofree int *group_cells_done = g_new0 (int, frontier->groups.len);
  g_autofree guint8 *mines = g_malloc (area);

  group_mines[0] = knowledge->mines_left;
  for (int r = 0, n_joined = 0; r < frontier->regions.len; r++)
    {
      const SaperNode *last = &counter->sweep.nodes.at[counter->last_nodes.at[r]];
      int total = last->least + (last->most > last->least ? totals[n_joined++] : 0);

      fill_region (counter, &frontier->regions.at[r], counter->last_nodes.at[r], total, group_mines,
                   random);
      group_mines[0] -= total;
    }

  for (int cell = 0; cell < area; cell++)
    {
      int spot = saper_knowledge_get_spot (knowledge, cell);
      int group = frontier->group_of.at[spot];

      if (knowledge->facts[spot] != SAPER_FACT_UNKNOWN)
        {
          mines[cell] = knowledge->facts[spot] == SAPER_FACT_MINE;
          continue;
        }

      mines[cell] =
          saper_random_below (random, frontier->groups.at[group].size - group_cells_done[group]++)
          < group_mines[group];
      group_mines[group] -= mines[cell];
    }

  return saper_layout_new (knowledge->width, knowledge->height, mines);
}
