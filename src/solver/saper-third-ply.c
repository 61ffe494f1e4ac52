/* A look-ahead knows how safe the next move is, but not whether that move leads anywhere. Scoring
 * the next move by a look-ahead of its own tells. With two safe cells or more it is not needed. */

#include "solver/saper-third-ply.h"

#define N_REPLIES 3
#define RARE 0.03 /* a number less likely than this gets a typical score */
#define TYPICAL_SAFE_SCORE 0.97
#define TYPICAL_STUCK_SCORE 0.77
#define DEAD_END_SCORE 0.85
#define COIN_TOSS_SCORE 0.45

/* Returns how many cells that are not dead became safe after @mark, and sets @safe to one. */
static int
count_safe (const SaperKnowledge *knowledge, int mark, int *safe)
{
  int n = 0;

  for (int spot; n < 2 && (spot = saper_knowledge_next_safe (knowledge, &mark)) != 0;)
    if (!saper_knowledge_is_dead (knowledge, spot))
      {
        *safe = spot;
        n++;
      }

  return n;
}

static double
score_safe_cell (int spot, SaperKnowledge *knowledge, const SaperCounter *counter,
                 SaperCounter *scratch, SaperBudget *budget)
{
  SaperProspect reply = { .spot = spot, .safety = 1 };

  saper_look_ahead (&reply, knowledge, counter, scratch, 0, FALSE, budget);
  return reply.score > SAPER_DEAD_SCORE ? reply.score : DEAD_END_SCORE;
}

static double
score_best_guess (SaperKnowledge *knowledge, const SaperCounter *counter, SaperShortlist *replies,
                  SaperBudget *budget)
{
  saper_shortlist_draw_up (replies, knowledge, counter, NULL, N_REPLIES, 0, budget);
  return MAX (replies->finalists.len > 0 ? replies->finalists.at[0].score : 0, COIN_TOSS_SCORE);
}

gboolean
saper_add_third_ply (SaperProspect *prospect, SaperKnowledge *knowledge,
                     const SaperCounter *counter, SaperCounter *scratch, SaperShortlist *replies,
                     SaperBudget *budget)
{
  int least = -knowledge->need[prospect->spot];
  int most = least + knowledge->unknown[prospect->spot];
  int mark = knowledge->n_trail;
  double *traits = prospect->traits;

  for (int number = least; number <= most; number++)
    {
      double chance =
          saper_suppose_number (knowledge, counter, scratch, prospect->spot, number, budget);
      double share = chance / prospect->safety;

      if (chance > 0 && saper_knowledge_propagate (knowledge))
        {
          const SaperGroup *interior = &scratch->frontier.groups.at[0];
          int safe = 0;
          int n_safe = count_safe (knowledge, mark, &safe);
          double score = SAPER_PERFECT_SCORE;

          traits[SAPER_TRAIT_INTERIOR_MINES] +=
              share * interior->size * (interior->odds - counter->frontier.groups.at[0].odds);

          if (n_safe == 1)
            score = chance > RARE
                        ? score_safe_cell (safe, knowledge, scratch, replies->scratch, budget)
                        : TYPICAL_SAFE_SCORE;
          else if (n_safe == 0 && knowledge->n_unknown > 0)
            score = chance > RARE
                        ? score_best_guess (knowledge, scratch, replies, budget)
                        : TYPICAL_STUCK_SCORE;
          traits[n_safe == 0 ? SAPER_TRAIT_STUCK_SCORE : SAPER_TRAIT_ONE_SAFE_SCORE] +=
              share * (score - SAPER_PERFECT_SCORE);
        }

      saper_knowledge_rewind (knowledge, mark);
    }

  return budget->steps > 0;
}
