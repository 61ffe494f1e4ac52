/* Two cells side by side, or a square of four, become a coin toss if half of them are mines and so
 * are all the cells that could tell the halves apart. Half of those layouts are lost whatever the
 * player does, so a guess that dies in them gives up less than its odds say. */

#include "solver/saper-toss-risk.h"

#include <math.h>

#define TOSS_SIZE 8
#define MAX_UNKNOWN_WATCHERS 2 /* with more, the toss is too unlikely to be worth a count */

typedef struct
{
  int n_cells; /* the first spots, by turns safe and mine; the rest are the watchers */
  int spots[TOSS_SIZE];
} Toss;

/* A quick test that most corners fail. */
static gboolean
is_by_frontier (const SaperKnowledge *knowledge, const SaperCounter *counter, int corner)
{
  const int *group_of = counter->frontier.group_of.at + corner;
  int s = knowledge->stride;

  return knowledge->facts[corner] == SAPER_FACT_UNKNOWN
         && (group_of[0] | group_of[1] | group_of[s] | group_of[s + 1]) != 0;
}

static gboolean
is_likely (const SaperKnowledge *knowledge, const SaperFrontier *frontier, int corner,
           const Toss *toss)
{
  gboolean seen = FALSE;
  int n_unknown = 0;

  for (int i = 0; i < TOSS_SIZE; i++)
    {
      SaperFact fact = knowledge->facts[corner + toss->spots[i]];

      if (fact == SAPER_FACT_SAFE || fact == SAPER_FACT_NUMBER
          || (i < toss->n_cells && fact != SAPER_FACT_UNKNOWN))
        return FALSE;

      seen = seen || (i < toss->n_cells && frontier->group_of.at[corner + toss->spots[i]] != 0);
      n_unknown += fact == SAPER_FACT_UNKNOWN;
    }

  return seen && n_unknown <= toss->n_cells + MAX_UNKNOWN_WATCHERS;
}

/* Returns the chance of one of the toss's two ways. */
static double
measure (SaperKnowledge *knowledge, double log_count, SaperCounter *scratch, int corner,
         const Toss *toss, SaperBudget *budget)
{
  int mark = knowledge->n_trail;
  double chance = 0;

  for (int i = 0; i < TOSS_SIZE; i++)
    if (knowledge->facts[corner + toss->spots[i]] == SAPER_FACT_UNKNOWN)
      saper_knowledge_set (knowledge, corner + toss->spots[i],
                           i < toss->n_cells && i % 2 == 0 ? SAPER_FACT_SAFE : SAPER_FACT_MINE);

  if (saper_knowledge_propagate (knowledge)
      && saper_counter_run (scratch, knowledge, TRUE, budget) == SAPER_COUNT_EXACT)
    chance = exp (scratch->log_count - log_count);

  saper_knowledge_rewind (knowledge, mark);
  return chance;
}

int
saper_weigh_toss_risks (SaperKnowledge *knowledge, const SaperCounter *counter,
                        SaperCounter *scratch, double *credits, SaperBudget *budget)
{
  int s = knowledge->stride;
  const Toss tosses[] = {
    { 2, { 0, 1, -s - 1, -1, s - 1, -s + 2, 2, s + 2 } },
    { 2, { 0, s, -s - 1, -s, -s + 1, 2 * s - 1, 2 * s, 2 * s + 1 } },
    { 4, { 0, 1, s + 1, s, -s - 1, -s + 2, 2 * s - 1, 2 * s + 2 } },
  };

  for (int corner = 0; corner < knowledge->n_spots && budget->steps > 0; corner++)
    for (gsize t = 0; t < G_N_ELEMENTS (tosses) && is_by_frontier (knowledge, counter, corner); t++)
      {
        const Toss *toss = &tosses[t];
        double chance = is_likely (knowledge, &counter->frontier, corner, toss)
                            ? measure (knowledge, counter->log_count, scratch, corner, toss, budget)
                            : 0;

        for (int i = 0; chance > 0 && i < TOSS_SIZE; i++)
          {
            int spot = corner + toss->spots[i];

            credits[spot] += chance;
            if (i < toss->n_cells
                && saper_counter_get_odds (counter, knowledge, spot) < chance * (1 + 1e-9))
              return spot;
          }
      }

  return 0;
}
