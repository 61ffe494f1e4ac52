/* The safest cell is often a poor guess, since it may tell nothing. In order of preference: a coin
 * toss that cannot be avoided, the best move of an endgame searched to its end, and otherwise the
 * cell that is likeliest to survive both this move and the next, with a bonus for progress. */

#include "solver/saper-guess.h"

#include <math.h>

#include "solver/saper-coin-toss.h"
#include "solver/saper-endgame.h"
#include "solver/saper-toss-risk.h"
#include "solver/saper-win-odds.h"

#define NEARLY_AS_SAFE 0.85
#define PROGRESS_BONUS 0.04
#define SECOND_BEST_SHARE 0.2
#define ENDGAME_LAYOUTS 10000
#define ENDGAME_STEPS 12000000
#define MAX_CANDIDATES 24
#define MANY_STRANGERS 5
#define LOOK_AHEAD_STEPS 20000000
#define FIRST_CLICK_STEPS 100000000
#define TINY_BOARD 36
#define TINY 1e-9

typedef struct
{
  int spot;
  double safety;
  int n_strangers; /* neighbours that no number sees; the fewer, the more its number tells */
} Candidate;

struct _SaperGuesser
{
  SaperCounter *counter; /* for what might be */
  SaperEndgame *endgame;
  GArray *candidates;
};

SaperGuesser *
saper_guesser_new (void)
{
  SaperGuesser *self = g_new (SaperGuesser, 1);

  self->counter = saper_counter_new ();
  self->endgame = saper_endgame_new ();
  self->candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  return self;
}

void
saper_guesser_free (SaperGuesser *self)
{
  saper_counter_free (self->counter);
  saper_endgame_free (self->endgame);
  g_array_unref (self->candidates);
  g_free (self);
}

/* A tiny board is searched to its end. Elsewhere a corner is likeliest to be a 0; and where a 0 is
 * certain, a cell further in opens more. */
int
saper_guess_first (const SaperRules *rules, GCancellable *cancellable)
{
  int area = rules->width * rules->height;
  int inset = rules->first_click != SAPER_FIRST_CLICK_OPENING ? 0
              : MIN (rules->width, rules->height) < 16        ? 2
                                                              : 3;
  int best =
      MIN (inset, (rules->height - 1) / 2) * rules->width + MIN (inset, (rules->width - 1) / 2);
  g_autoptr (SaperPosition) position = NULL;
  g_autoptr (SaperWinOdds) odds = NULL;

  if (rules->mode != SAPER_MODE_CLASSIC || area > TINY_BOARD)
    return best;

  position = saper_position_new (rules->width, rules->height, rules->n_mines);
  odds = saper_win_odds_new (position, FALSE, rules->first_click,
                             &(SaperBudget){ FIRST_CLICK_STEPS, cancellable });
  for (int cell = 0; odds != NULL && cell < area; cell++)
    if (odds->cells[cell] > odds->cells[best])
      best = cell;

  return best;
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

/* Of the interior, which is all equally safe, only cells in a corner or near numbers count. */
static void
list_candidates (SaperGuesser *self, const SaperKnowledge *knowledge, const SaperCounter *counter)
{
  const int *group_of = counter->frontier.group_of.at;
  gboolean has_interior = FALSE;

  g_array_set_size (self->candidates, 0);
  for (int spot = 0; spot < knowledge->n_spots; spot++)
    {
      Candidate candidate = { spot };

      if (knowledge->facts[spot] != SAPER_FACT_UNKNOWN)
        continue;

      for (int a = 0; a < 8; a++)
        candidate.n_strangers += knowledge->facts[spot + knowledge->around[a]] == SAPER_FACT_UNKNOWN
                                 && group_of[spot + knowledge->around[a]] == 0;
      if (group_of[spot] == 0 && has_interior && candidate.n_strangers >= MANY_STRANGERS)
        continue;

      has_interior = has_interior || group_of[spot] == 0;
      candidate.safety = 1 - saper_counter_get_odds (counter, knowledge, spot);
      g_array_append_val (self->candidates, candidate);
    }

  g_array_sort (self->candidates, compare_candidates);
}

/* Returns the chance of surviving the next move, after all that came since @mark on the trail. Dead
 * cells do not count, as opening them leads nowhere; and the second best cell counts a little, as
 * one good move is often not enough. */
static double
rate_next_move (SaperKnowledge *knowledge, const SaperCounter *counter, int mark,
                gboolean *progress)
{
  const SaperFrontier *frontier = &counter->frontier;
  const SaperGroup *groups = frontier->groups.at;
  double best = groups[0].size > 0 && groups[0].odds > 0 ? 1 - groups[0].odds : 0;
  double second = best;
  int best_group = 0;
  int n_safe = 0;

  saper_counter_teach (counter, knowledge);
  for (int i = mark; i < knowledge->n_trail && n_safe < 2; i++)
    n_safe += knowledge->facts[knowledge->trail[i]] == SAPER_FACT_SAFE
              && !saper_knowledge_is_dead (knowledge, knowledge->trail[i]);

  *progress = n_safe > 0;
  if (n_safe > 1 || knowledge->n_unknown == 0)
    return 1;

  for (int i = 0; i < frontier->spots.len; i++)
    {
      int spot = frontier->spots.at[i];
      int group = frontier->group_of.at[spot];
      double safety = 1 - groups[group].odds;

      if (safety <= second || group == best_group || knowledge->facts[spot] != SAPER_FACT_UNKNOWN
          || saper_knowledge_is_dead (knowledge, spot))
        continue;

      second = MIN (best, safety);
      best_group = safety > best ? group : best_group;
      best = MAX (best, safety);
    }

  if (n_safe == 1)
    {
      second = best;
      best = 1;
    }
  if (best == 0)
    return 0.5;

  return second > 0 ? best + SECOND_BEST_SHARE * (second - best) : best;
}

static double
score (double survival, double progress)
{
  return survival * (1 + PROGRESS_BONUS * progress);
}

/* Tries each number that the cell could show. Returns 0 as soon as it cannot beat @to_beat. */
static double
look_ahead (SaperGuesser *self, SaperKnowledge *knowledge, double log_count,
            const Candidate *candidate, double to_beat, SaperBudget *budget)
{
  int least = -knowledge->need[candidate->spot];
  int most = least + knowledge->unknown[candidate->spot];
  int mark = knowledge->n_trail;
  double left = candidate->safety;
  double survival = 0, progress = 0;
  int n_numbers = 0;

  for (int number = least; number <= most && left > TINY; number++)
    {
      saper_knowledge_add_number (knowledge, candidate->spot, number);

      if (saper_knowledge_propagate (knowledge)
          && saper_counter_run (self->counter, knowledge, TRUE, budget) == SAPER_COUNT_EXACT)
        {
          double chance = exp (self->counter->log_count - log_count);
          gboolean progresses;

          survival += chance * rate_next_move (knowledge, self->counter, mark + 2, &progresses);
          progress += progresses ? chance : 0;
          left -= chance;
          n_numbers++;
        }

      saper_knowledge_rewind (knowledge, mark);
      if (budget->steps < 0 || score (survival + left, progress + left) <= to_beat)
        return 0;
    }

  /* A cell that can show one number only is a risk for nothing. */
  return n_numbers > 1 ? score (survival, progress) : TINY * candidate->safety;
}

static int
choose (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
        SaperBudget *budget)
{
  SaperBudget share = { MIN (budget->steps, ENDGAME_STEPS), budget->cancellable };
  int spot = saper_find_coin_toss (knowledge, &counter->frontier);
  g_autofree double *credits = NULL;
  const Candidate *candidates;
  SaperEndgameMove move;
  double best = 0;

  if (saper_endgame_solve (self->endgame, knowledge, counter, ENDGAME_LAYOUTS, &share, &move))
    return move.spot;
  if (spot != 0)
    return spot;

  credits = g_new0 (double, knowledge->n_spots);
  share.steps = MIN (budget->steps, LOOK_AHEAD_STEPS);
  spot = saper_weigh_toss_risks (knowledge, counter, self->counter, credits, &share);
  if (spot != 0)
    return spot;

  list_candidates (self, knowledge, counter);
  candidates = &g_array_index (self->candidates, Candidate, 0);
  spot = candidates[0].spot;
  share.steps = MIN (budget->steps, LOOK_AHEAD_STEPS);

  for (int i = 0, n_tried = 0;
       i < (int) self->candidates->len && n_tried < MAX_CANDIDATES && share.steps > 0; i++)
    {
      double safety = candidates[i].safety;
      double credit = 1 + credits[candidates[i].spot] / safety;
      double value;

      if (credit * score (safety, safety) <= best
          || (best > TINY && credit * safety < NEARLY_AS_SAFE * candidates[0].safety))
        continue;

      value =
          credit
          * look_ahead (self, knowledge, counter->log_count, &candidates[i], best / credit, &share);
      n_tried++;
      if (value > best * (1 + TINY))
        {
          best = value;
          spot = candidates[i].spot;
        }
    }

  return spot;
}

int
saper_guesser_choose (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
                      SaperBudget *budget)
{
  int mark = knowledge->n_trail;
  int spot;

  saper_counter_teach (counter, knowledge);
  saper_knowledge_propagate (knowledge);
  spot = knowledge->n_unknown > 0 ? choose (self, knowledge, counter, budget) : 0;
  saper_knowledge_rewind (knowledge, mark);

  return spot;
}
