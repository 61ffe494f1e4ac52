/* Cells are looked into safest first, since none can score much more than its safety, and each is
 * given up as soon as it falls out of reach of the best. */

#include "solver/saper-shortlist.h"

#include <math.h>

#define NEARLY_AS_SAFE 0.85
#define FEW_STRANGERS 4
#define TINY 1e-9

typedef struct
{
  int spot;
  int n_strangers;
  double safety;
} Candidate;

SaperShortlist *
saper_shortlist_new (void)
{
  SaperShortlist *self = g_new0 (SaperShortlist, 1);

  self->scratch = saper_counter_new ();
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  return self;
}

void
saper_shortlist_free (SaperShortlist *self)
{
  saper_counter_free (self->scratch);
  g_array_unref (self->candidates);
  g_free (self->finalists.at);
  g_free (self);
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  const Candidate *one = a;
  const Candidate *other = b;
  long difference = lround (other->safety / TINY) - lround (one->safety / TINY);

  if (difference != 0)
    return difference > 0 ? 1 : -1;
  return one->n_strangers != other->n_strangers ? one->n_strangers - other->n_strangers
                                                : one->spot - other->spot;
}

/* Of the interior, which is all equally safe, only cells by a wall or near numbers count. */
static void
list_candidates (SaperShortlist *self, const SaperKnowledge *knowledge, const SaperCounter *counter,
                 int most_strangers)
{
  const int *group_of = counter->frontier.group_of.at;
  gboolean has_interior = FALSE;

  g_array_set_size (self->candidates, 0);
  for (int spot = 0; spot < knowledge->n_spots; spot++)
    {
      Candidate candidate = { spot };

      if (knowledge->facts[spot] != SAPER_FACT_UNKNOWN)
        continue;

      candidate.n_strangers = saper_count_strangers (knowledge, &counter->frontier, spot);
      if (group_of[spot] == 0 && has_interior && candidate.n_strangers > most_strangers)
        continue;

      has_interior = has_interior || group_of[spot] == 0;
      candidate.safety = 1 - saper_counter_get_odds (counter, knowledge, spot);
      g_array_append_val (self->candidates, candidate);
    }

  g_array_sort (self->candidates, compare_candidates);
}

/* Among equals, the first to come stays ahead. */
static void
add_finalist (SaperShortlist *self, const SaperProspect *prospect)
{
  int place;

  saper_pool_reserve (self->finalists, 1);
  for (place = self->finalists.len++;
       place > 0 && prospect->score > self->finalists.at[place - 1].score * (1 + TINY); place--)
    self->finalists.at[place] = self->finalists.at[place - 1];
  self->finalists.at[place] = *prospect;
}

int
saper_shortlist_draw_up (SaperShortlist *self, SaperKnowledge *knowledge,
                         const SaperCounter *counter, const double *credits, int max_candidates,
                         double margin, SaperBudget *budget)
{
  const Candidate *candidates;
  double to_beat = 0;

  /* The hand-set score seldom prefers a cell with more strangers, but the fitted weights may. */
  list_candidates (self, knowledge, counter, FEW_STRANGERS + (margin > 0));
  candidates = &g_array_index (self->candidates, Candidate, 0);
  self->finalists.len = 0;

  for (int i = 0, n_tried = 0;
       i < (int) self->candidates->len && n_tried < max_candidates && budget->steps > 0; i++)
    {
      SaperProspect prospect; /* its traits are too many to clear for each cell */

      prospect.spot = candidates[i].spot;
      prospect.safety = candidates[i].safety;
      prospect.credit = credits != NULL ? credits[prospect.spot] : 0;
      prospect.n_strangers = candidates[i].n_strangers;
      if (saper_prospect_get_bound (&prospect) <= to_beat
          || (to_beat > SAPER_DEAD_SCORE
              && prospect.safety + prospect.credit < NEARLY_AS_SAFE * candidates[0].safety))
        continue;

      saper_look_ahead (&prospect, knowledge, counter, self->scratch, to_beat, margin > 0, budget);
      n_tried++;
      if (prospect.score > to_beat * (1 + TINY))
        add_finalist (self, &prospect);
      to_beat = MAX (to_beat, prospect.score * (1 - margin));
    }

  /* Where no cell can tell anything, the safest is all that counts. */
  while (self->finalists.len > 1
         && self->finalists.at[self->finalists.len - 1].score <= MAX (to_beat, SAPER_DEAD_SCORE))
    self->finalists.len--;

  return self->finalists.len > 0 ? self->finalists.at[0].spot : candidates[0].spot;
}
