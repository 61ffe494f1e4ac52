#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-frontier.h"

G_BEGIN_DECLS

/* What each clue of the hard regions tells each of its groups: how well every count of mines in
 * the group suits the clue, given what its other groups hear from their other clues. */
typedef struct
{
  const SaperFrontier *frontier;
  int *clues; /* of the hard regions */
  int n_clues;
  int (*starts)[8]; /* for each group and each of its clues, where the message starts */
  double *messages;
  double per_mine; /* the weight of a mine, which stands in for the total; the caller sets it */
} SaperBelief;

/* Returns (transfer full) a belief in which no clue has spoken. @frontier must outlive it. */
SaperBelief *saper_belief_new (const SaperFrontier *frontier);
void saper_belief_free (SaperBelief *self);

/* Lets each clue speak once, even if that overdraws @budget. Returns the largest change in a
 * message. */
double saper_belief_update (SaperBelief *self, SaperBudget *budget);

/* Sets a weight for each count of mines in @group, from the clues whose bits, in the order of the
 * group's own list, are not in @ignored. They add up to 1, and are 0 only against proven odds. */
void saper_belief_weigh (const SaperBelief *self, int group, guint ignored, double weights[9]);

/* Returns the chance of a mine in a cell of @group. */
double saper_belief_get_odds (const SaperBelief *self, int group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperBelief, saper_belief_free)

G_END_DECLS
