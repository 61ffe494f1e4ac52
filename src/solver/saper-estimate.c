/* A cell's odds depend less on a clue the further away it is. So a hard region is covered with
 * overlapping patches, each counted exactly, and belief propagation stands in for the clues beyond
 * a patch's rim. A cell trusts most the patches in which it lies deepest. Patches grow where they
 * last moved the odds most, until the odds are at rest or the budget ends.
 *
 * The total of mines becomes a weight on every mine, tuned until the expected total is right. */

#include "solver/saper-estimate.h"

#include <math.h>

#include "solver/saper-patch.h"

#define MAX_TILT 12.0
#define MIN_UPDATES 6 /* of the first belief, whatever the budget: fewer say too little */
#define MAX_UPDATES 25
#define SETTLED_BELIEF 0.002
#define FIRST_UNREST 0.03
#define CALMING 0.3 /* what is left of a clue's unrest after a deeper patch that moved nothing */
#define SETTLED_ODDS 0.003
#define LEAST_ESTIMATE 1e-6
#define TRUST_PER_LINK 30.0
#define STEPS_PER_CLUE 100
#define STEPS_PER_REGION 100

typedef struct
{
  double trust;
  double sum; /* of the patches' odds, each times its trust */

  double skew; /* how far the patches were above the belief, each times its trust */
} Votes;

typedef struct
{
  SaperFrontier *frontier;
  int stride;
  SaperBelief *belief;
  SaperPatch patch;
  Votes *votes;   /* for each group */
  guint8 *depths; /* for each clue, the deepest that it has been in a patch */
  double *unrest; /* for each clue, how far the last patches moved the odds around it */
  gboolean impossible;
} Estimator;

static void
estimator_init (Estimator *self, SaperFrontier *frontier, int stride)
{
  *self = (Estimator){ frontier, stride, saper_belief_new (frontier) };
  self->votes = g_new0 (Votes, frontier->groups.len);
  self->depths = g_new0 (guint8, frontier->clues.len);
  self->unrest = g_new (double, frontier->clues.len);

  for (int c = 0; c < frontier->clues.len; c++)
    self->unrest[c] = FIRST_UNREST;
}

static void
estimator_clear (Estimator *self)
{
  saper_belief_free (self->belief);
  saper_patch_clear (&self->patch);
  g_free (self->votes);
  g_free (self->depths);
  g_free (self->unrest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Estimator, estimator_clear)

static void
take_votes (Estimator *self)
{
  const SaperPatch *patch = &self->patch;

  for (int c = 0; c < patch->clues.len; c++)
    if (patch->depths.at[c] > self->depths[patch->clues.at[c]])
      {
        self->unrest[patch->clues.at[c]] *= patch->depths.at[c] > 1 ? CALMING : 1;
        self->depths[patch->clues.at[c]] = (guint8) patch->depths.at[c];
      }

  for (int i = 0; i < patch->groups.len; i++)
    {
      const SaperGroup *counted = &patch->part.groups.at[i];
      SaperGroup *group = &self->frontier->groups.at[patch->groups.at[i]];
      Votes *votes = &self->votes[patch->groups.at[i]];
      double believed = saper_belief_get_odds (self->belief, patch->groups.at[i]);
      double before = votes->trust > 0 ? votes->sum / votes->trust : believed;
      double depth = 0, trust;

      for (int c = 0; c < counted->n_clues; c++)
        depth += patch->depths.at[counted->clues[c]];
      trust = pow (TRUST_PER_LINK, depth / group->n_clues);

      votes->trust += trust;
      votes->sum += trust * counted->odds;
      votes->skew += trust * (counted->odds - believed);
      for (int c = 0; c < group->n_clues; c++)
        self->unrest[group->clues[c]] =
            fmax (self->unrest[group->clues[c]], fabs (votes->sum / votes->trust - before));
      if (saper_odds_are_proven (counted->odds))
        group->odds = counted->odds;
    }
}

static int
compare_unrest (gconstpointer a, gconstpointer b, gpointer data)
{
  double one = ((const double *) data)[*(const int *) a];
  double other = ((const double *) data)[*(const int *) b];

  return (one < other) - (one > other);
}

/* Gives each clue that is not at rest a patch that reaches @margin links beyond it, the most
 * restless first. Those within @core links share it. Returns whether any patch was counted. */
static gboolean
cover (Estimator *self, int core, int margin, SaperBudget *budget)
{
  const SaperBelief *belief = self->belief;
  g_autofree guint8 *covered = g_new0 (guint8, self->frontier->clues.len);
  g_autofree int *waiting = g_new (int, belief->n_clues);
  gboolean any = FALSE;
  int n_waiting = 0;

  for (int i = 0; i < belief->n_clues; i++)
    if (self->depths[belief->clues[i]] > margin || self->unrest[belief->clues[i]] < SETTLED_ODDS)
      covered[belief->clues[i]] = TRUE;
    else
      waiting[n_waiting++] = belief->clues[i];
  g_qsort_with_data (waiting, n_waiting, sizeof *waiting, compare_unrest, self->unrest);

  for (int i = 0; i < n_waiting && !self->impossible && saper_budget_spend (budget, 1); i++)
    {
      /* One knot may not use up what the rest of the region needs. */
      gint64 kept = budget->steps - budget->steps / 3;
      int n_core, result;

      if (covered[waiting[i]] || self->depths[waiting[i]] > margin)
        continue;

      saper_patch_start (&self->patch, self->frontier, waiting[i]);
      saper_patch_grow (&self->patch, self->frontier, core, covered);
      n_core = self->patch.clues.len;
      for (int c = 0; c < n_core; c++)
        covered[self->patch.clues.at[c]] = TRUE;
      saper_patch_grow (&self->patch, self->frontier, margin, NULL);

      budget->steps -= kept;
      result = saper_patch_count (&self->patch, belief, self->stride, budget);
      budget->steps += kept;

      self->impossible = result == SAPER_SWEEP_IMPOSSIBLE;
      if (result >= 0)
        take_votes (self);
      any = any || result >= 0;

      /* A larger patch here would fail too. */
      for (int c = 0; result < 0 && c < n_core; c++)
        self->unrest[self->patch.clues.at[c]] = 0;
    }

  return any;
}

gboolean
saper_estimate_prove (SaperFrontier *frontier, int stride, SaperBudget *budget)
{
  g_auto (Estimator) self = { 0 };

  estimator_init (&self, frontier, stride);
  cover (&self, 2, 1, budget);
  return !self.impossible;
}

/* The patches were counted under an earlier tilt. If @follow_tilt, the result moves with the belief
 * since then, which is right on average but less so for each group. */
static double
get_odds (const Estimator *self, int group, gboolean follow_tilt)
{
  const Votes *votes = &self->votes[group];
  double odds = self->frontier->groups.at[group].odds;

  if (saper_odds_are_proven (odds))
    return odds;

  odds = saper_belief_get_odds (self->belief, group);
  if (votes->trust > 0)
    odds = follow_tilt ? odds + votes->skew / votes->trust : votes->sum / votes->trust;
  return CLAMP (odds, LEAST_ESTIMATE, 1 - LEAST_ESTIMATE);
}

/* Returns a step of Newton's method for the tilt, a short one, as the slope is only a bound. */
static double
correct_tilt (const Estimator *self, SaperJoin *join, int n_mines, double tilt, SaperBudget *budget)
{
  const SaperFrontier *frontier = self->frontier;
  double mean = saper_join_get_mean (join, frontier->groups.at[0].size, tilt);
  double slope = 10 * (saper_join_get_mean (join, frontier->groups.at[0].size, tilt + 0.1) - mean);

  for (int g = 1; g < frontier->groups.len; g++)
    if (saper_frontier_is_hard (frontier, g))
      {
        double odds = get_odds (self, g, TRUE);

        mean += frontier->groups.at[g].size * odds;
        slope += 0.4 * frontier->groups.at[g].size * odds * (1 - odds);
      }
  saper_budget_spend (budget, (gint64) STEPS_PER_CLUE * self->belief->n_clues + frontier->groups.len
                                  + (gint64) STEPS_PER_REGION * join->n_regions);

  return CLAMP ((n_mines - mean) / (slope + 0.1), -0.5, 0.5);
}

/* Brings the belief and the tilt to rest, in at least @min_updates, and then within @steps. */
static void
settle (Estimator *self, SaperJoin *join, int n_mines, double *tilt, int min_updates, gint64 steps,
        SaperBudget *budget)
{
  SaperBudget share = { steps, budget->cancellable };

  for (int i = 0; i < MAX_UPDATES && (saper_budget_spend (&share, 0) || i < min_updates); i++)
    {
      /* The belief needs two updates to answer a change of the tilt. */
      gboolean tilts = i > 0 && i % 2 == 0;
      double step = tilts ? correct_tilt (self, join, n_mines, *tilt, &share) : 0;

      *tilt = CLAMP (*tilt + step, -MAX_TILT, MAX_TILT);
      self->belief->per_mine = exp (*tilt);
      if (fmax (saper_belief_update (self->belief, &share), fabs (step)) < SETTLED_BELIEF && tilts)
        break;
    }

  budget->steps -= steps - share.steps;
}

gboolean
saper_estimate_odds (SaperFrontier *frontier, int stride, SaperJoin *join, int n_mines,
                     double *tilt, SaperBudget *budget)
{
  g_auto (Estimator) self = { 0 };
  gint64 kept = budget->steps / 16; /* to settle after each round of patches */
  gint64 last_round = 0;

  estimator_init (&self, frontier, stride);
  settle (&self, join, n_mines, tilt, MIN_UPDATES, budget->steps / 2, budget);

  for (int margin = 1; margin < SAPER_PATCH_MAX_DEPTH && budget->steps > kept;
       margin += 1 + margin / 3)
    {
      /* Short of steps, small patches around the most restless clues do the most good. */
      int core = 4 * last_round > budget->steps ? 1 : MAX (margin, 2);
      gboolean any;

      budget->steps -= kept;
      last_round = budget->steps;
      any = cover (&self, core, margin, budget);
      last_round -= budget->steps;
      budget->steps += kept;

      if (self.impossible)
        return FALSE;
      if (any)
        settle (&self, join, n_mines, tilt, 0, MIN (kept, budget->steps), budget);
    }

  for (int g = 1; g < frontier->groups.len; g++)
    if (saper_frontier_is_hard (frontier, g))
      frontier->groups.at[g].odds = get_odds (&self, g, FALSE);

  return TRUE;
}
