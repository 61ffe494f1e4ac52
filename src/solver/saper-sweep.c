/* The sweep fills a region group by group. All that the future needs to know of the past is how
 * many mines each open clue still lacks, so fillings that agree on that merge into one state, which
 * counts them by their total of mines. The pass back gives each state the weight of all that can
 * follow it; an edge's share of all layouts is then count times weight.
 *
 * Counts are whole numbers, at most MAX_COUNT, and the last weights are at least 1e-300. Only sums
 * and products of those occur, so a result is 0 exactly when no layout is behind it. */

#include "solver/saper-sweep.h"

#include <string.h>

#define MAX_COUNT 1e280
#define MAX_EDGES 3000000
#define MAX_NODES 1500000
#define MAX_COUNTS 10000000
#define STEPS_PER_EDGE 30
#define FEW_STATES 8 /* quicker to search than to hash */

const double saper_ways[9][9] = {
  { 1 },
  { 1, 1 },
  { 1, 2, 1 },
  { 1, 3, 3, 1 },
  { 1, 4, 6, 4, 1 },
  { 1, 5, 10, 10, 5, 1 },
  { 1, 6, 15, 20, 15, 6, 1 },
  { 1, 7, 21, 35, 35, 21, 7, 1 },
  { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

/* What a group does to a state. */
typedef struct
{
  int size;
  SaperNeeds opened; /* the needs of the clues that it begins */
  SaperNeeds unit;   /* 1 for each of its clues */
  int n_clues;
  int slots[8];
  int room[8]; /* the cells that each clue has after this group */
} Step;

void
saper_sweep_start (SaperSweep *self, const SaperFrontier *frontier, gboolean by_total)
{
  self->nodes.len = self->edges.len = self->counts.len = 0;
  self->per_mine = by_total ? 1 : 0;
  saper_pool_reserve (self->first_edge, frontier->order.len + 1);
}

void
saper_sweep_clear (SaperSweep *self)
{
  g_free (self->nodes.at);
  g_free (self->edges.at);
  g_free (self->counts.at);
  g_free (self->weights.at);
  g_free (self->first_edge.at);
  g_free (self->table.at);
  memset (self, 0, sizeof *self);
}

static void
add_at_slot (SaperNeeds *needs, int slot, int amount)
{
  needs->words[slot >> 4] += (guint64) amount << (4 * (slot & 15));
}

/* A finished clue needs 0, so its slot is free for another. Returns FALSE if none is. */
static gboolean
plan_step (SaperFrontier *frontier, const SaperGroup *group, guint32 *used_slots, Step *step)
{
  guint32 freed = 0;

  step->size = group->size;
  step->n_clues = group->n_clues;
  step->opened = step->unit = (SaperNeeds){ { 0, 0 } };

  for (int i = 0; i < group->n_clues; i++)
    {
      SaperClue *clue = &frontier->clues.at[group->clues[i]];

      if (clue->cells_left == 0)
        {
          if (*used_slots == G_MAXUINT32)
            return FALSE;

          clue->slot = __builtin_ctz (~*used_slots);
          *used_slots |= 1u << clue->slot;
          add_at_slot (&step->opened, clue->slot, clue->need);
          for (int g = 0; g < clue->n_groups; g++)
            clue->cells_left += frontier->groups.at[clue->groups[g]].size;
        }

      clue->cells_left -= group->size;
      if (clue->cells_left == 0)
        freed |= 1u << clue->slot;
      add_at_slot (&step->unit, clue->slot, 1);
      step->slots[i] = clue->slot;
      step->room[i] = clue->cells_left;
    }

  *used_slots &= ~freed;
  return TRUE;
}

static gboolean
has_needs (const SaperNode *node, SaperNeeds needs)
{
  return node->needs.words[0] == needs.words[0] && node->needs.words[1] == needs.words[1];
}

/* Finds or adds a node in the layer that starts at @layer. Without a @mask it searches in turn. */
static inline int
find_node (SaperSweep *self, int layer, guint mask, SaperNeeds needs)
{
  if (mask == 0)
    {
      for (int i = layer; i < self->nodes.len; i++)
        if (has_needs (&self->nodes.at[i], needs))
          return i;
    }
  else
    {
      guint64 mixed = needs.words[0] ^ needs.words[1] * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
      guint i =
          (guint) (((mixed ^ mixed >> 32) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> 38) & mask;

      for (; self->table.at[i] != 0; i = (i + 1) & mask)
        if (has_needs (&self->nodes.at[self->table.at[i]], needs))
          return self->table.at[i];
      self->table.at[i] = self->nodes.len;
    }

  self->nodes.at[self->nodes.len] = (SaperNode){ needs, G_MAXINT, 0 };
  return self->nodes.len++;
}

/* Adds the layer after the one that starts at @before. Returns the steps that its counts take. */
static gint64
add_layer (SaperSweep *self, int before, const Step *step)
{
  int layer = self->nodes.len;
  int most_edges = (layer - before) * (step->size + 1);
  gint64 steps = 0;
  guint mask = 0;

  saper_pool_reserve (self->nodes, most_edges);
  saper_pool_reserve (self->edges, most_edges);
  if (layer - before > FEW_STATES)
    {
      mask = (2u << g_bit_storage (most_edges)) - 1;
      saper_pool_reserve (self->table, (int) mask + 1);
      memset (self->table.at, 0, (mask + 1) * sizeof (int));
    }

  for (int from = before; from < layer; from++)
    {
      const SaperNode node = self->nodes.at[from];
      SaperNeeds needs = { { node.needs.words[0] + step->opened.words[0],
                             node.needs.words[1] + step->opened.words[1] } };
      int least = 0;
      int most = step->size;

      for (int i = 0; i < step->n_clues; i++)
        {
          int need = (int) (needs.words[step->slots[i] >> 4] >> (4 * (step->slots[i] & 15)) & 15);

          least = MAX (least, need - step->room[i]);
          most = MIN (most, need);
        }

      for (int n = least; n <= most; n++)
        {
          int to = find_node (self, layer, mask,
                              (SaperNeeds){ { needs.words[0] - n * step->unit.words[0],
                                              needs.words[1] - n * step->unit.words[1] } });
          SaperNode *next = &self->nodes.at[to];

          next->least = MIN (next->least, node.least + n * self->per_mine);
          next->most = MAX (next->most, node.most + n * self->per_mine);
          self->edges.at[self->edges.len++] = (SaperEdge){ from, to, n };
          steps += STEPS_PER_EDGE + 3 * (node.most - node.least);
        }
    }

  return steps;
}

/* Where in the pool the count of the edge's end lies that matches the first of its start. */
static int
find_target (const SaperSweep *self, const SaperEdge *edge)
{
  const SaperNode *to = &self->nodes.at[edge->to];

  return to->counts + self->nodes.at[edge->from].least + edge->n_mines * self->per_mine - to->least;
}

static gboolean
count_layer (SaperSweep *self, int layer, int first_edge, int size)
{
  gint64 end = self->counts.len;
  int first = self->counts.len;
  gboolean too_many = FALSE;

  for (int i = layer; i < self->nodes.len && end <= MAX_COUNTS; i++)
    {
      self->nodes.at[i].counts = (int) end;
      end += self->nodes.at[i].most - self->nodes.at[i].least + 1;
    }
  if (end > MAX_COUNTS)
    return FALSE;

  saper_pool_reserve (self->counts, (int) end - first);
  self->counts.len = (int) end;
  memset (self->counts.at + first, 0, (end - first) * sizeof (double));

  for (int e = first_edge; e < self->edges.len; e++)
    {
      const SaperEdge *edge = &self->edges.at[e];
      const SaperNode *from = &self->nodes.at[edge->from];
      const double *source = self->counts.at + from->counts;
      double *target = self->counts.at + find_target (self, edge);

      for (int k = 0; k <= from->most - from->least; k++)
        {
          target[k] += saper_ways[size][edge->n_mines] * source[k];
          too_many |= target[k] > MAX_COUNT;
        }
    }

  return !too_many;
}

static int
sweep (SaperSweep *self, SaperFrontier *frontier, const SaperRegion *region, SaperBudget *budget)
{
  int layer = self->nodes.len;
  guint32 used_slots = 0;

  saper_pool_reserve (self->nodes, 1);
  saper_pool_reserve (self->counts, 1);
  self->nodes.at[self->nodes.len++] = (SaperNode){ .counts = self->counts.len };
  self->counts.at[self->counts.len++] = 1;

  for (int place = region->first; place < region->first + region->n_groups; place++)
    {
      int before = layer;
      Step step;

      layer = self->nodes.len;
      self->first_edge.at[place] = self->edges.len;

      if (!plan_step (frontier, &frontier->groups.at[frontier->order.at[place]], &used_slots, &step)
          || self->nodes.len + (layer - before) * (step.size + 1) > MAX_NODES
          || self->edges.len > MAX_EDGES
          || !saper_budget_spend (budget, add_layer (self, before, &step))
          || !count_layer (self, layer, self->first_edge.at[place], step.size))
        return SAPER_SWEEP_TOO_HARD;

      if (self->nodes.len == layer)
        return SAPER_SWEEP_IMPOSSIBLE;
    }

  return layer;
}

int
saper_sweep_forward (SaperSweep *self, SaperFrontier *frontier, const SaperRegion *region,
                     SaperBudget *budget)
{
  int n_nodes = self->nodes.len;
  int n_counts = self->counts.len;
  int last = sweep (self, frontier, region, budget);

  /* Other regions get the memory back. */
  if (last < 0)
    {
      self->nodes.len = n_nodes;
      self->counts.len = n_counts;
      self->edges.len = self->first_edge.at[region->first];
    }

  self->first_edge.at[region->first + region->n_groups] = self->edges.len;
  return last;
}

double *
saper_sweep_start_back (SaperSweep *self)
{
  saper_pool_reserve (self->weights, self->counts.len + 1);
  return memset (self->weights.at, 0, self->counts.len * sizeof (double));
}

void
saper_sweep_back (SaperSweep *self, SaperFrontier *frontier, const SaperRegion *region)
{
  for (int place = region->first + region->n_groups - 1; place >= region->first; place--)
    {
      SaperGroup *group = &frontier->groups.at[frontier->order.at[place]];
      double mine = 0;
      double safe = 0;

      for (int e = self->first_edge.at[place]; e < self->first_edge.at[place + 1]; e++)
        {
          const SaperEdge *edge = &self->edges.at[e];
          const SaperNode *from = &self->nodes.at[edge->from];
          const double *ahead = self->weights.at + find_target (self, edge);
          double share = 0;

          for (int k = 0; k <= from->most - from->least; k++)
            {
              double weight = saper_ways[group->size][edge->n_mines] * ahead[k];

              self->weights.at[from->counts + k] += weight;
              share += self->counts.at[from->counts + k] * weight;
            }

          mine += share * edge->n_mines;
          safe += share * (group->size - edge->n_mines);
        }

      group->odds = saper_odds_from_weights (mine, safe);
    }
}
