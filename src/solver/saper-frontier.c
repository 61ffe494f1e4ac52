#include "solver/saper-frontier.h"

#include <string.h>

#define NO_REGION (-1)

static void
start_over (SaperFrontier *self, const SaperKnowledge *knowledge)
{
  for (int i = 0; i < self->spots.len; i++)
    self->group_of.at[self->spots.at[i]] = 0;

  if (self->group_of.len < knowledge->n_spots)
    {
      g_free (self->group_of.at);
      self->group_of.at = g_new0 (int, knowledge->n_spots);
      self->group_of.len = knowledge->n_spots;
    }

  self->clues.len = self->groups.len = self->regions.len = self->order.len = self->spots.len = 0;
  saper_pool_reserve (self->groups, 1);
  self->groups.at[self->groups.len++] =
      (SaperGroup){ .size = knowledge->n_unknown, .split_by = -1, .region = NO_REGION };
}

/* Each clue splits every group that it sees into the cells that it sees and the rest. */
static void
add_clue (SaperFrontier *self, const SaperKnowledge *knowledge, int spot)
{
  int clue = self->clues.len;

  saper_pool_reserve (self->clues, 1);
  saper_pool_reserve (self->groups, 8);
  saper_pool_reserve (self->spots, 8);
  self->clues.at[self->clues.len++] =
      (SaperClue){ .spot = spot, .need = (int) knowledge->need[spot] };

  for (int i = 0; i < 8; i++)
    {
      int cell = spot + knowledge->around[i];
      SaperGroup *from, *to;

      if (knowledge->facts[cell] != SAPER_FACT_UNKNOWN)
        continue;

      if (self->group_of.at[cell] == 0)
        self->spots.at[self->spots.len++] = cell;

      from = &self->groups.at[self->group_of.at[cell]];
      if (from->split_by != clue)
        {
          from->split_by = clue;
          from->split_to = self->groups.len++;
          to = &self->groups.at[from->split_to];
          *to = *from;
          to->size = 0;
          to->clues[to->n_clues++] = clue;
        }

      from->size--;
      self->groups.at[from->split_to].size++;
      self->group_of.at[cell] = from->split_to;
    }
}

static void
link_groups (SaperFrontier *self)
{
  for (int i = 0; i < self->spots.len; i++)
    self->groups.at[self->group_of.at[self->spots.at[i]]].spot = self->spots.at[i];

  for (int g = 1; g < self->groups.len; g++)
    {
      const SaperGroup *group = &self->groups.at[g];

      for (int i = 0; group->size > 0 && i < group->n_clues; i++)
        {
          SaperClue *clue = &self->clues.at[group->clues[i]];

          clue->groups[clue->n_groups++] = g;
        }
    }
}

static void
add_region (SaperFrontier *self, int seed)
{
  SaperGroup *groups = self->groups.at;
  int *order = self->order.at;
  int region = self->regions.len;
  int first = self->order.len;
  int end = first;

  order[end++] = seed;
  groups[seed].region = region;

  for (int next = first; next < end; next++)
    for (int i = 0; i < groups[order[next]].n_clues; i++)
      {
        SaperClue *clue = &self->clues.at[groups[order[next]].clues[i]];

        for (; clue->groups_left < clue->n_groups; clue->groups_left++)
          {
            int g = clue->groups[clue->groups_left];

            if (groups[g].region == NO_REGION)
              order[end++] = g;
            groups[g].region = region;
          }
      }

  self->order.len = end;
  saper_pool_reserve (self->regions, 1);
  self->regions.at[self->regions.len++] = (SaperRegion){ first, end - first };
}

void
saper_frontier_build (SaperFrontier *self, const SaperKnowledge *knowledge)
{
  start_over (self, knowledge);

  for (int i = 0; i < knowledge->n_numbers; i++)
    if (knowledge->unknown[knowledge->numbers[i]] > 0)
      add_clue (self, knowledge, knowledge->numbers[i]);
  link_groups (self);

  saper_pool_reserve (self->order, self->groups.len);
  for (int g = 1; g < self->groups.len; g++)
    if (self->groups.at[g].size > 0 && self->groups.at[g].region == NO_REGION)
      add_region (self, g);
}

gboolean
saper_frontier_teach (const SaperFrontier *self, SaperKnowledge *knowledge)
{
  const SaperGroup *groups = self->groups.at;
  gboolean everywhere = groups[0].size > 0 && saper_odds_are_proven (groups[0].odds);
  int before = knowledge->n_trail;

  for (int i = 0; i < (everywhere ? knowledge->n_spots : self->spots.len); i++)
    {
      int spot = everywhere ? i : self->spots.at[i];
      double odds = groups[self->group_of.at[spot]].odds;

      if (knowledge->facts[spot] == SAPER_FACT_UNKNOWN && saper_odds_are_proven (odds))
        saper_knowledge_set (knowledge, spot, odds == 0 ? SAPER_FACT_SAFE : SAPER_FACT_MINE);
    }

  return knowledge->n_trail > before;
}

void
saper_frontier_clear (SaperFrontier *self)
{
  g_free (self->clues.at);
  g_free (self->groups.at);
  g_free (self->regions.at);
  g_free (self->order.at);
  g_free (self->spots.at);
  g_free (self->group_of.at);
  memset (self, 0, sizeof *self);
}
