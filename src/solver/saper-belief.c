/* Belief propagation. It would be exact if clues and groups formed no rings, and is cheap however
 * wide a region is. Rings make it hear its own echo and grow too sure, so messages change
 * gradually and never fall below a floor. */

#include "solver/saper-belief.h"

#include <math.h>

#include "solver/saper-sweep.h"

#define FLOOR 1e-4
#define DAMPING 0.3
#define STEPS_PER_MESSAGE 60

SaperBelief *
saper_belief_new (const SaperFrontier *frontier)
{
  SaperBelief *self = g_new0 (SaperBelief, 1);
  int length = 0;

  self->frontier = frontier;
  self->per_mine = 1;
  self->clues = g_new (int, frontier->clues.len);
  self->starts = g_malloc_n (frontier->groups.len, sizeof *self->starts);

  for (int c = 0; c < frontier->clues.len; c++)
    if (saper_frontier_is_hard (frontier, frontier->clues.at[c].groups[0]))
      self->clues[self->n_clues++] = c;

  for (int g = 1; g < frontier->groups.len; g++)
    for (int i = 0; saper_frontier_is_hard (frontier, g) && i < frontier->groups.at[g].n_clues; i++)
      {
        self->starts[g][i] = length;
        length += frontier->groups.at[g].size + 1;
      }

  self->messages = g_new (double, length);
  for (int i = 0; i < length; i++)
    self->messages[i] = 0.5;

  return self;
}

void
saper_belief_free (SaperBelief *self)
{
  g_free (self->clues);
  g_free (self->starts);
  g_free (self->messages);
  g_free (self);
}

void
saper_belief_weigh (const SaperBelief *self, int group, guint ignored, double weights[9])
{
  const SaperGroup *weighed = &self->frontier->groups.at[group];
  double power = 1, sum = 0;

  for (int n = 0; n <= weighed->size; n++)
    {
      weights[n] = saper_ways[weighed->size][n] * power;
      power *= self->per_mine;
      for (int i = 0; i < weighed->n_clues; i++)
        if (!(ignored >> i & 1))
          weights[n] *= self->messages[self->starts[group][i] + n];

      if ((weighed->odds == 0 && n > 0) || (weighed->odds == 1 && n < weighed->size))
        weights[n] = 0;
      sum += weights[n];
    }

  for (int n = 0; n <= weighed->size; n++)
    weights[n] /= sum;
}

double
saper_belief_get_odds (const SaperBelief *self, int group)
{
  int size = self->frontier->groups.at[group].size;
  double weights[9], mines = 0;

  saper_belief_weigh (self, group, 0, weights);
  for (int n = 1; n <= size; n++)
    mines += n * weights[n];

  return mines / size;
}

/* Returns the largest change. */
static double
send (double *message, const double *fresh, int size)
{
  double sum = 1e-300, change = 0;

  for (int n = 0; n <= size; n++)
    sum += fresh[n];
  for (int n = 0; n <= size; n++)
    {
      double step = (1 - DAMPING) * (MAX (fresh[n] / sum, FLOOR) - message[n]);

      message[n] += step;
      change = MAX (change, fabs (step));
    }

  return change;
}

static double
update_clue (SaperBelief *self, int index)
{
  const SaperClue *clue = &self->frontier->clues.at[index];
  int n_groups = clue->n_groups;
  double heard[8][9] = { { 0 } };
  double before[9][9] = { { 1 } }; /* the weight of each total in the groups before one */
  double after[9] = { 1 };         /* and in those after it */
  double *messages[8];
  double change = 0;

  for (int g = 0; g < n_groups; g++)
    {
      const SaperGroup *group = &self->frontier->groups.at[clue->groups[g]];
      int own = 0;

      while (group->clues[own] != index)
        own++;
      messages[g] = &self->messages[self->starts[clue->groups[g]][own]];
      saper_belief_weigh (self, clue->groups[g], 1u << own, heard[g]);

      for (int total = 0; total <= clue->need; total++)
        for (int n = 0; n <= MIN (group->size, total); n++)
          before[g + 1][total] += before[g][total - n] * heard[g][n];
    }

  for (int g = n_groups; g-- > 0;)
    {
      int size = self->frontier->groups.at[clue->groups[g]].size;
      double fresh[9] = { 0 };

      for (int n = 0; n <= size; n++)
        for (int k = 0; k <= clue->need - n; k++)
          fresh[n] += before[g][k] * after[clue->need - n - k];
      change = fmax (change, send (messages[g], fresh, size));

      for (int total = clue->need; total >= 0; total--)
        {
          after[total] *= heard[g][0];
          for (int n = 1; n <= MIN (size, total); n++)
            after[total] += after[total - n] * heard[g][n];
        }
    }

  return change;
}

double
saper_belief_update (SaperBelief *self, SaperBudget *budget)
{
  double change = 0;

  for (int i = 0; i < self->n_clues; i++)
    {
      int n_groups = self->frontier->clues.at[self->clues[i]].n_groups;

      if (!saper_budget_spend (budget, (gint64) STEPS_PER_MESSAGE * n_groups)
          && g_cancellable_is_cancelled (budget->cancellable))
        break;
      change = fmax (change, update_clue (self, self->clues[i]));
    }

  return change;
}
