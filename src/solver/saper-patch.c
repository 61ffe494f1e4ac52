/* A patch is swept like a region, but without totals, and with a weight for each count of mines in
 * each group. Leaving out clues only allows more layouts, and no weight sinks to 0 unless that is
 * proven, so what no layout of the patch has, no layout of the board has. */

#include "solver/saper-patch.h"

#include <string.h>

#include "solver/saper-order.h"

#define FLOOR 1e-80 /* a product of three is still a normal double */
#define LINK 4      /* the length of a full link */
#define STEPS_PER_GROUP 300
#define STEPS_PER_EDGE 6

void
saper_patch_clear (SaperPatch *self)
{
  g_free (self->clues.at);
  g_free (self->groups.at);
  g_free (self->clue_places.at);
  g_free (self->group_places.at);
  g_free (self->depths.at);
  g_free (self->weights.at);
  saper_frontier_clear (&self->part);
  saper_sweep_clear (&self->sweep);
  memset (self, 0, sizeof *self);
}

static void
add_clue (SaperPatch *self, int clue)
{
  saper_pool_reserve (self->clues, 1);
  self->clues.at[self->clues.len++] = clue;
  self->clue_places.at[clue] = self->clues.len;
}

void
saper_patch_start (SaperPatch *self, const SaperFrontier *frontier, int clue)
{
  if (self->clue_places.at == NULL)
    {
      self->clue_places.at = g_new0 (int, frontier->clues.len);
      self->depths.at = g_new (int, frontier->clues.len);
      self->group_places.at = g_new0 (int, frontier->groups.len);
    }

  while (self->clues.len > 0)
    self->clue_places.at[self->clues.at[--self->clues.len]] = 0;
  while (self->groups.len > 0)
    self->group_places.at[self->groups.at[--self->groups.len]] = 0;
  add_clue (self, clue);
}

/* Lists the clues that share a cell with @clue, some more than once. Returns how many. */
static int
list_linked (const SaperFrontier *frontier, int clue, int linked[64])
{
  int n = 0;

  for (int g = 0; g < frontier->clues.at[clue].n_groups; g++)
    {
      const SaperGroup *group = &frontier->groups.at[frontier->clues.at[clue].groups[g]];

      for (int c = 0; c < group->n_clues; c++)
        if (group->clues[c] != clue)
          linked[n++] = group->clues[c];
    }

  return n;
}

/* A clue of few groups is a short link: it passes on nearly all that it hears, so a long ring of
 * them still sways the odds, and it hardly widens a sweep. */
static int
get_length (const SaperClue *clue)
{
  return CLAMP (clue->n_groups - 1, 1, LINK);
}

void
saper_patch_grow (SaperPatch *self, const SaperFrontier *frontier, int reach, const guint8 *barred)
{
  int *distances = self->depths.at; /* free until the count */

  memset (distances, 0, sizeof (int) * self->clues.len);

  for (int distance = 0; distance < reach * LINK; distance++)
    for (int c = 0; c < self->clues.len; c++)
      {
        int linked[64];
        int n = distances[c] == distance ? list_linked (frontier, self->clues.at[c], linked) : 0;

        for (int i = 0; i < n; i++)
          if (self->clue_places.at[linked[i]] == 0 && (barred == NULL || !barred[linked[i]]))
            {
              distances[self->clues.len] = distance + get_length (&frontier->clues.at[linked[i]]);
              add_clue (self, linked[i]);
            }
      }
}

static int
copy_group (SaperPatch *self, const SaperFrontier *frontier, int index)
{
  const SaperGroup *group = &frontier->groups.at[index];
  SaperGroup copy = { .size = group->size, .spot = group->spot };

  if (self->group_places.at[index] == 0)
    {
      for (int c = 0; c < group->n_clues; c++)
        if (self->clue_places.at[group->clues[c]] != 0)
          copy.clues[copy.n_clues++] = self->clue_places.at[group->clues[c]] - 1;

      self->part.order.at[self->part.order.len++] = self->part.groups.len;
      self->part.groups.at[self->part.groups.len++] = copy;
      self->groups.at[self->groups.len++] = index;
      self->group_places.at[index] = self->groups.len;
    }

  return self->group_places.at[index] - 1;
}

static void
copy_part (SaperPatch *self, const SaperFrontier *frontier)
{
  SaperFrontier *part = &self->part;

  part->clues.len = part->groups.len = part->order.len = 0;
  saper_pool_reserve (part->clues, self->clues.len);
  saper_pool_reserve (part->groups, 8 * self->clues.len);
  saper_pool_reserve (part->order, 8 * self->clues.len);
  saper_pool_reserve (self->groups, 8 * self->clues.len);

  for (int c = 0; c < self->clues.len; c++)
    {
      SaperClue copy = frontier->clues.at[self->clues.at[c]];

      copy.cells_left = 0;
      for (int g = 0; g < copy.n_groups; g++)
        copy.groups[g] = copy_group (self, frontier, copy.groups[g]);
      part->clues.at[part->clues.len++] = copy;
    }
}

static void
find_depths (SaperPatch *self, const SaperFrontier *frontier)
{
  int *depths = self->depths.at;
  int deepest = LINK;

  for (int c = 0; c < self->clues.len; c++)
    {
      const SaperClue *clue = &self->part.clues.at[c];

      depths[c] = SAPER_PATCH_MAX_DEPTH * LINK;
      for (int g = 0; g < clue->n_groups; g++)
        if (self->part.groups.at[clue->groups[g]].n_clues
            < frontier->groups.at[self->groups.at[clue->groups[g]]].n_clues)
          depths[c] = get_length (clue);
    }

  for (int depth = 1; depth <= deepest; depth++)
    for (int c = 0; c < self->clues.len; c++)
      {
        int linked[64];
        int n = depths[c] == depth ? list_linked (&self->part, c, linked) : 0;

        for (int i = 0; i < n; i++)
          {
            int further = depth + get_length (&self->part.clues.at[linked[i]]);

            if (further < depths[linked[i]])
              {
                depths[linked[i]] = further;
                deepest = MAX (deepest, further);
              }
          }
      }

  for (int c = 0; c < self->clues.len; c++)
    depths[c] = (depths[c] + LINK - 1) / LINK;
}

static double
keep_positive (double value, double scale)
{
  return value > 0 ? MAX (value * scale, FLOOR) : 0;
}

static void
weigh_group (const SaperPatch *self, const SaperBelief *belief, int index, double weights[9])
{
  const SaperGroup *group = &belief->frontier->groups.at[self->groups.at[index]];
  guint inside = 0;

  for (int c = 0; c < group->n_clues; c++)
    inside |= (guint) (self->clue_places.at[group->clues[c]] != 0) << c;
  saper_belief_weigh (belief, self->groups.at[index], inside, weights);
  for (int n = 0; n <= group->size; n++)
    weights[n] = keep_positive (weights[n], 1);
}

/* Scales the nodes from @first to @last, which have a @sum. */
static void
scale_layer (double *values, int first, int last, double sum)
{
  for (int i = first; sum > 0 && i <= last; i++)
    values[i] = keep_positive (values[i], 1 / sum);
}

/* Returns whether any layout has a weight. */
static gboolean
pass_forward (SaperPatch *self, const SaperBelief *belief, double *reach)
{
  const SaperSweep *sweep = &self->sweep;
  int last = 0;

  reach[0] = 1;
  for (int place = 0; place < self->part.order.len; place++)
    {
      int first = last + 1;
      double weights[9], sum = 0;

      weigh_group (self, belief, self->part.order.at[place], weights);
      for (int e = sweep->first_edge.at[place]; e < sweep->first_edge.at[place + 1]; e++)
        {
          const SaperEdge *edge = &sweep->edges.at[e];
          double weight = reach[edge->from] * weights[edge->n_mines];

          reach[edge->to] += weight;
          sum += weight;
          last = MAX (last, edge->to);
        }
      scale_layer (reach, first, last, sum);
    }

  return reach[last] > 0;
}

static void
pass_back (SaperPatch *self, const SaperBelief *belief, const double *reach, double *ahead)
{
  const SaperSweep *sweep = &self->sweep;

  ahead[sweep->nodes.len - 1] = 1;
  for (int place = self->part.order.len - 1; place >= 0; place--)
    {
      SaperGroup *group = &self->part.groups.at[self->part.order.at[place]];
      const SaperEdge *first = &sweep->edges.at[sweep->first_edge.at[place]];
      const SaperEdge *end = &sweep->edges.at[sweep->first_edge.at[place + 1]];
      double weights[9], sum = 0, mine = 0, safe = 0;

      weigh_group (self, belief, self->part.order.at[place], weights);
      for (const SaperEdge *edge = first; edge < end; edge++)
        {
          double weight = weights[edge->n_mines] * ahead[edge->to];

          ahead[edge->from] += weight;
          sum += weight;
          mine += reach[edge->from] * weight * edge->n_mines;
          safe += reach[edge->from] * weight * (group->size - edge->n_mines);
        }
      scale_layer (ahead, first->from, end[-1].from, sum);
      group->odds = saper_odds_from_weights (mine, safe);
    }
}

int
saper_patch_count (SaperPatch *self, const SaperBelief *belief, int stride, SaperBudget *budget)
{
  SaperRegion region = { 0 };
  int last, n_nodes;

  copy_part (self, belief->frontier);
  region.n_groups = self->groups.len;
  if (!saper_budget_spend (budget, (gint64) STEPS_PER_GROUP * region.n_groups))
    return SAPER_SWEEP_TOO_HARD;

  saper_order_region (&self->part, &region, stride);
  saper_sweep_start (&self->sweep, &self->part, FALSE);
  last = saper_sweep_forward (&self->sweep, &self->part, &region, budget);
  if (last < 0)
    return last;

  saper_budget_spend (budget, (gint64) STEPS_PER_EDGE * self->sweep.edges.len);
  n_nodes = self->sweep.nodes.len;
  saper_pool_reserve (self->weights, 2 * n_nodes);
  memset (self->weights.at, 0, sizeof (double) * 2 * n_nodes);
  if (!pass_forward (self, belief, self->weights.at))
    return SAPER_SWEEP_IMPOSSIBLE;

  pass_back (self, belief, self->weights.at, self->weights.at + n_nodes);
  find_depths (self, belief->frontier);
  return last;
}
