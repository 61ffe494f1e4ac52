/* Counts the board again for each number that a guess could show, and sums up what is then known:
 * as a score set by hand, and as traits for weights that are fitted to self-play. */

#include "solver/saper-look-ahead.h"

#include <math.h>
#include <string.h>

#define PROGRESS_BONUS (SAPER_PERFECT_SCORE - 1)
#define SECOND_BEST_SHARE 0.2
#define ENOUGH_SAFE 6
#define NEARLY_BEST 0.05
#define WAY_OUT_CHANCE 0.6 /* that a safe cell with no mine among its strangers proves them */
#define TINY 1e-9

/* The choice after a number has shown. Dead cells do not count, as opening them leads nowhere. */
typedef struct
{
  int n_safe;
  int safe[ENOUGH_SAFE];
  int n_dead_safe;
  int n_mines;
  double best; /* the safety of the safest guess, and of the next in another group; or 0 */
  double second;
} NextMove;

int
saper_count_strangers (const SaperKnowledge *knowledge, const SaperFrontier *frontier, int spot)
{
  int n = 0;

  for (int a = 0; a < 8; a++)
    n += (knowledge->facts[spot + knowledge->around[a]] == SAPER_FACT_UNKNOWN)
         & (frontier->group_of.at[spot + knowledge->around[a]] == 0);

  return n;
}

static void
find_safe (NextMove *next, const SaperKnowledge *knowledge, int mark, int enough)
{
  for (int spot; (spot = saper_knowledge_next_settled (knowledge, &mark)) != 0;)
    {
      if (knowledge->facts[spot] == SAPER_FACT_NUMBER)
        continue;

      if (knowledge->facts[spot] == SAPER_FACT_MINE)
        next->n_mines++;
      else if (next->n_safe < enough && saper_knowledge_is_dead (knowledge, spot))
        next->n_dead_safe++;
      else if (next->n_safe < enough)
        next->safe[next->n_safe++] = spot;
    }
}

static void
find_safest (NextMove *next, const SaperKnowledge *knowledge, const SaperFrontier *frontier)
{
  const SaperGroup *groups = frontier->groups.at;
  int best_group = 0;

  next->best = next->second = groups[0].size > 0 && groups[0].odds > 0 ? 1 - groups[0].odds : 0;
  for (int i = 0; i < frontier->spots.len; i++)
    {
      int spot = frontier->spots.at[i];
      int group = frontier->group_of.at[spot];
      double safety = 1 - groups[group].odds;

      if (safety <= next->second || group == best_group
          || knowledge->facts[spot] != SAPER_FACT_UNKNOWN
          || saper_knowledge_is_dead (knowledge, spot))
        continue;

      next->second = MIN (next->best, safety);
      best_group = safety > next->best ? group : best_group;
      next->best = MAX (next->best, safety);
    }
}

/* The second best cell counts a little, as one good move is often not enough. */
static double
rate_next_move (const NextMove *next, const SaperKnowledge *knowledge)
{
  double best = next->n_safe == 1 ? 1 : next->best;
  double second = next->n_safe == 1 ? next->best : next->second;

  if (next->n_safe > 1 || knowledge->n_unknown == 0)
    return 1;
  if (best == 0)
    return 0.5;

  return second > 0 ? best + SECOND_BEST_SHARE * (second - best) : best;
}

/* Roughly, since it takes the neighbours as independent. */
static double
estimate_blank (const SaperKnowledge *knowledge, const SaperCounter *counter, int spot)
{
  double chance = 1;

  for (int a = 0; a < 8; a++)
    if (knowledge->facts[spot + knowledge->around[a]] == SAPER_FACT_UNKNOWN)
      chance *= 1 - saper_counter_get_odds (counter, knowledge, spot + knowledge->around[a]);

  return chance;
}

static void
describe_cell (SaperProspect *prospect, const SaperKnowledge *knowledge,
               const SaperCounter *counter)
{
  double *traits = prospect->traits;
  int n_walls = 0;

  for (int a = 0; a < 8; a++)
    n_walls += knowledge->facts[prospect->spot + knowledge->around[a]] == SAPER_FACT_WALL;

  traits[SAPER_TRAIT_SCORE] = log (prospect->score);
  traits[SAPER_TRAIT_RISK] = -log (prospect->safety);
  traits[SAPER_TRAIT_INTERIOR] = counter->frontier.group_of.at[prospect->spot] == 0;
  traits[SAPER_TRAIT_UNKNOWN] = knowledge->unknown[prospect->spot];
  traits[SAPER_TRAIT_STRANGERS] = prospect->n_strangers;
  traits[SAPER_TRAIT_ENCLOSED] = prospect->n_strangers == 0;
  traits[SAPER_TRAIT_EDGE] = n_walls > 0;
  traits[SAPER_TRAIT_CORNER] = n_walls > 3;
}

static void
describe_next_move (double *traits, const NextMove *next, const SaperKnowledge *knowledge,
                    const SaperCounter *counter)
{
  double risk = knowledge->n_unknown == 0 ? 0 : 1 - MAX (next->best, 0.5);
  double no_blank = 1, no_way_out = 1;
  int n_strangers = 0;

  for (int i = 0; i < next->n_safe; i++)
    {
      int n = saper_count_strangers (knowledge, &counter->frontier, next->safe[i]);
      double clear = WAY_OUT_CHANCE;

      for (int k = 0; k < n; k++)
        clear *= 1 - counter->frontier.groups.at[0].odds;
      no_blank *= 1 - estimate_blank (knowledge, counter, next->safe[i]);
      no_way_out *= 1 - clear;
      n_strangers += n;
    }

  traits[SAPER_TRAIT_ONE_SAFE] = next->n_safe >= 1;
  traits[SAPER_TRAIT_TWO_SAFE] = next->n_safe >= 2;
  traits[SAPER_TRAIT_THREE_SAFE] = next->n_safe >= 3;
  traits[next->n_safe == 0   ? SAPER_TRAIT_STUCK_RISK
         : next->n_safe == 1 ? SAPER_TRAIT_ONE_SAFE_RISK
                             : SAPER_TRAIT_MANY_SAFE_RISK] = risk;
  traits[SAPER_TRAIT_STUCK_SECOND_RISK] = next->n_safe == 0 ? 1 - MAX (next->second, 0.5) : 0;
  traits[SAPER_TRAIT_NO_BLANK] = no_blank;
  traits[SAPER_TRAIT_NO_BLANK_RISK] = no_blank * risk;
  traits[SAPER_TRAIT_NO_WAY_OUT] = no_way_out;
  traits[SAPER_TRAIT_SAFE_STRANGERS] = sqrt (n_strangers);
  traits[SAPER_TRAIT_DEAD_SAFE] = MIN (next->n_dead_safe, 3);
  traits[SAPER_TRAIT_MINES] = sqrt (next->n_mines);
}

static void
describe_frontier (double *traits, const NextMove *next, const SaperKnowledge *knowledge,
                   const SaperCounter *counter)
{
  const SaperFrontier *frontier = &counter->frontier;

  for (int i = 0; i < frontier->spots.len; i++)
    {
      int spot = frontier->spots.at[i];
      double odds = saper_counter_get_odds (counter, knowledge, spot);
      double doubt = odds * (1 - odds);

      if (doubt == 0)
        continue;

      traits[SAPER_TRAIT_DOUBT] += doubt;
      if (saper_count_strangers (knowledge, frontier, spot) == 0)
        traits[SAPER_TRAIT_ENCLOSED_DOUBT] += doubt;
      if (next->n_safe == 0 && 1 - odds > next->best - NEARLY_BEST)
        {
          double blank = estimate_blank (knowledge, counter, spot);

          if (blank > traits[SAPER_TRAIT_STUCK_BLANK] && !saper_knowledge_is_dead (knowledge, spot))
            traits[SAPER_TRAIT_STUCK_BLANK] = blank;
        }
    }

  traits[SAPER_TRAIT_REGIONS] = frontier->regions.len;
  for (int r = 0; r < frontier->regions.len; r++)
    {
      const SaperNode *last = &counter->sweep.nodes.at[counter->last_nodes.at[r]];

      traits[SAPER_TRAIT_FIXED_REGIONS] += last->least == last->most;
    }
}

static void
add_traits (SaperProspect *prospect, double chance, const NextMove *next,
            const SaperKnowledge *knowledge, const SaperCounter *counter)
{
  double traits[SAPER_N_TRAITS] = { 0 };

  describe_next_move (traits, next, knowledge, counter);
  describe_frontier (traits, next, knowledge, counter);
  for (int t = 0; t < SAPER_N_TRAITS; t++)
    prospect->traits[t] += chance / prospect->safety * traits[t];
}

double
saper_suppose_number (SaperKnowledge *knowledge, const SaperCounter *counter, SaperCounter *scratch,
                      int spot, int number, SaperBudget *budget)
{
  saper_knowledge_add_number (knowledge, spot, number);
  if (!saper_knowledge_propagate (knowledge)
      || saper_counter_run (scratch, knowledge, TRUE, budget) != SAPER_COUNT_EXACT)
    return 0;

  saper_counter_teach (scratch, knowledge);
  return exp (scratch->log_count - counter->log_count);
}

static double
score (const SaperProspect *prospect, double survival, double progress)
{
  return (1 + prospect->credit / prospect->safety) * survival * (1 + PROGRESS_BONUS * progress);
}

double
saper_prospect_get_bound (const SaperProspect *prospect)
{
  return score (prospect, prospect->safety, prospect->safety);
}

void
saper_look_ahead (SaperProspect *prospect, SaperKnowledge *knowledge, const SaperCounter *counter,
                  SaperCounter *scratch, double to_beat, gboolean with_traits, SaperBudget *budget)
{
  int least = -knowledge->need[prospect->spot];
  int most = least + knowledge->unknown[prospect->spot];
  int mark = knowledge->n_trail;
  double left = prospect->safety;
  double survival = 0, progress = 0;
  int n_numbers = 0;

  prospect->score = 0;
  memset (prospect->traits, 0, sizeof prospect->traits);

  for (int number = least; number <= most && left > TINY; number++)
    {
      double chance =
          saper_suppose_number (knowledge, counter, scratch, prospect->spot, number, budget);
      NextMove next = { 0 };

      if (chance > 0)
        {
          find_safe (&next, knowledge, mark, with_traits ? ENOUGH_SAFE : 2);
          if (with_traits || next.n_safe < 2)
            find_safest (&next, knowledge, &scratch->frontier);
          if (with_traits)
            add_traits (prospect, chance, &next, knowledge, scratch);

          survival += chance * rate_next_move (&next, knowledge);
          progress += next.n_safe > 0 ? chance : 0;
          left -= chance;
          n_numbers++;
        }

      saper_knowledge_rewind (knowledge, mark);
      if (budget->steps < 0 || score (prospect, survival + left, progress + left) <= to_beat)
        return;
    }

  /* A cell that can show one number only is a risk for nothing. */
  prospect->score =
      n_numbers > 1 ? score (prospect, survival, progress) : SAPER_DEAD_SCORE * prospect->safety;
  if (with_traits)
    describe_cell (prospect, knowledge, counter);
}
