#pragma once

#include "solver/saper-knowledge.h"
#include "solver/saper-pool.h"

G_BEGIN_DECLS

/* A number that still has unknown neighbours. */
typedef struct
{
  int spot;
  int need;
  int n_groups;
  int groups[8];

  /* For whoever walks a region: */
  int groups_left;
  int cells_left;
  int slot;
} SaperClue;

/* Unknown cells that see the same clues, and so have the same odds. */
typedef struct
{
  int size;
  int n_clues;
  int clues[8];
  int spot; /* one of its cells */
  int region;
  double odds;

  int split_by;    /* while the groups form: the last clue that took cells from it, */
  int split_to;    /* and the group to which they went */
  gboolean placed; /* while its region is ordered */
} SaperGroup;

/* Groups that are joined by clues: a stretch of the frontier's order. */
typedef struct
{
  int first;
  int n_groups;
  gboolean hard; /* to count exactly; whoever tried says so */
} SaperRegion;

/* Group 0 is the interior: the unknown cells that see no clue. Other groups may be empty. */
typedef struct
{
  SAPER_POOL (SaperClue) clues;
  SAPER_POOL (SaperGroup) groups;
  SAPER_POOL (SaperRegion) regions;
  SAPER_POOL (int) order;    /* the groups, region by region, breadth first until ordered */
  SAPER_POOL (int) spots;    /* the unknown cells that see a clue */
  SAPER_POOL (int) group_of; /* for each spot */
} SaperFrontier;

/* Start with all zero. Building again uses the same memory. */
void saper_frontier_build (SaperFrontier *self, const SaperKnowledge *knowledge);
void saper_frontier_clear (SaperFrontier *self);

/* Sets in @knowledge the cells whose odds are 0 or 1. Returns whether there were any. */
gboolean saper_frontier_teach (const SaperFrontier *self, SaperKnowledge *knowledge);

static inline gboolean
saper_odds_are_proven (double odds)
{
  return odds == 0 || odds == 1;
}

static inline gboolean
saper_frontier_is_hard (const SaperFrontier *self, int group)
{
  return self->groups.at[group].region >= 0 && self->regions.at[self->groups.at[group].region].hard;
}

G_END_DECLS
