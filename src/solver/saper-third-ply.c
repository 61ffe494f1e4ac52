/* A look-ahead knows how safe the next move is, but not whether that move leads anywhere. Scoring
 * the next move by a look-ahead of its own tells. With many safe cells it is not needed. */

#include "solver/saper-third-ply.h"

#define FEW 3
#define N_REPLIES 3
#define RARE 0.03 /* a number less likely than this gets a typical score */
#define TYPICAL_SAFE_SCORE 0.97
#define TYPICAL_STUCK_SCORE 0.77
#define DEAD_END_SCORE 0.85
#define COIN_TOSS_SCORE 0.45

/* Lists the cells that became safe after @mark and are not dead. Returns how many, or more than
 * FEW. */
static int
list_safe (const SaperKnowledge *knowledge, int mark, int safe[FEW + 1])
{
  int n = 0;

  for (int spot; n <= FEW && (spot = saper_knowledge_next_safe (knowledge, &mark)) != 0;)
    if (!saper_knowledge_is_dead (knowledge, spot))
      safe[n++] = spot;

  return n;
}

static double
score_safe_cells (const int *safe, int n_safe, SaperKnowledge *knowledge,
                  const SaperCounter *counter, SaperCounter *scratch, SaperBudget *budget)
{
  double best = 0;

  for (int i = 0; i < n_safe; i++)
    {
      SaperProspect reply = { .spot = safe[i], .safety = 1 };

      saper_look_ahead (&reply, knowledge, counter, scratch, best, FALSE, budget);
      best = MAX (best, reply.score);
    }

  return best > SAPER_DEAD_SCORE ? best : DEAD_END_SCORE;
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
          int safe[FEW + 1];
          int n_safe = list_safe (knowledge, mark, safe);
          double score = SAPER_PERFECT_SCORE;

          traits[SAPER_TRAIT_INTERIOR_MINES] +=
              share * interior->size * (interior->odds - counter->frontier.groups.at[0].odds);

          if (n_safe > 0 && n_safe <= FEW)
            score = chance > RARE ? score_safe_cells (safe, n_safe, knowledge, scratch,
                                                      replies->scratch, budget)
                                  : TYPICAL_SAFE_SCORE;
          else if (n_safe == 0 && knowledge->n_unknown > 0)
            score = chance > RARE ? score_best_guess (knowledge, scratch, replies, budget)
                                  : TYPICAL_STUCK_SCORE;
          traits[SAPER_TRAIT_STUCK_SCORE + MIN (n_safe, 2)] +=
              share * (score - SAPER_PERFECT_SCORE);
          traits[SAPER_TRAIT_FEW_SAFE] += n_safe > 1 && n_safe <= FEW ? share : 0;
        }

      saper_knowledge_rewind (knowledge, mark);
    }

  return budget->steps > 0;
}
