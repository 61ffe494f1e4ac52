/* The safest cell is often a poor guess, since it may tell nothing. In order of preference: the
 * best move of an endgame searched to its end, a guess that cannot be avoided, and otherwise the
 * finalist of a look-ahead that is worth most by weights fitted to self-play. */

#include "solver/saper-guess.h"

#include <math.h>

#include "solver/saper-coin-toss.h"
#include "solver/saper-endgame.h"
#include "solver/saper-guess-weights.h"
#include "solver/saper-third-ply.h"
#include "solver/saper-toss-risk.h"
#include "solver/saper-win-odds.h"

#define LOOK_AHEAD_STEPS 20000000
#define CLOSE 0.025 /* in worth; a third ply seldom makes up for more */
#define FIRST_CLICK_STEPS 100000000
#define TINY_BOARD 36
#define TINY 1e-9

const SaperGuessOptions saper_guess_quick = {
  .endgame_layouts = 10000,
  .region_layouts = 10000,
  .search_steps = 12000000,
  .max_candidates = 20,
  .margin = 0.05,
  .n_deep = 2,
};

const SaperGuessOptions saper_guess_strong = {
  .endgame_layouts = 20000,
  .region_layouts = 10000,
  .search_steps = 40000000,
  .max_candidates = 20,
  .margin = 0.05,
  .n_deep = 6,
};

struct _SaperGuesser
{
  SaperGuessOptions options;
  SaperEndgame *endgame;
  SaperShortlist *shortlist;
  SaperShortlist *replies;
  double win_chance;
};

SaperGuesser *
saper_guesser_new (void)
{
  SaperGuesser *self = g_new0 (SaperGuesser, 1);

  self->options = saper_guess_quick;
  self->endgame = saper_endgame_new ();
  self->shortlist = saper_shortlist_new ();
  self->replies = saper_shortlist_new ();
  return self;
}

void
saper_guesser_free (SaperGuesser *self)
{
  saper_endgame_free (self->endgame);
  saper_shortlist_free (self->shortlist);
  saper_shortlist_free (self->replies);
  g_free (self);
}

void
saper_guesser_set_options (SaperGuesser *self, const SaperGuessOptions *options)
{
  self->options = *options;
}

double
saper_guesser_get_win_chance (const SaperGuesser *self)
{
  return self->win_chance;
}

const SaperProspect *
saper_guesser_get_finalists (const SaperGuesser *self, int *n_finalists)
{
  *n_finalists = self->shortlist->finalists.len;
  return self->shortlist->finalists.at;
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

/* Returns the index of the most, or of the first among equals. */
static int
find_most (const double *worths, int n)
{
  int best = 0;

  for (int i = 1; i < n; i++)
    if (worths[i] > worths[best] + TINY)
      best = i;

  return best;
}

static int
choose_finalist (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
                 SaperBudget *budget)
{
  SaperProspect *finalists = self->shortlist->finalists.at;
  int n = self->shortlist->finalists.len;
  g_autofree double *worths = g_new0 (double, n);
  double enough, most = -INFINITY;
  int best, n_close = 0;

  for (int i = 0; i < n; i++)
    worths[i] = saper_prospect_get_worth (&finalists[i], FALSE);

  best = find_most (worths, n);
  enough = worths[best] - CLOSE;
  for (int i = 0; i < n; i++)
    n_close += worths[i] > enough;

  for (int turn = 0; n_close > 1 && turn < MIN (n_close, self->options.n_deep); turn++)
    {
      int i = find_most (worths, n);
      double worth;

      if (!saper_add_third_ply (&finalists[i], knowledge, counter, self->shortlist->scratch,
                                self->replies, budget))
        break;

      worths[i] = -INFINITY;
      worth = saper_prospect_get_worth (&finalists[i], TRUE);
      if (worth > most + TINY)
        {
          most = worth;
          best = i;
        }
    }

  return finalists[best].spot;
}

static SaperBudget
share_out (const SaperBudget *budget, gint64 steps)
{
  return (SaperBudget){ MIN (budget->steps, steps), budget->cancellable };
}

/* Returns a spot that no other can beat, or 0. */
static int
search (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
        const SaperBudget *budget)
{
  const SaperGuessOptions *options = &self->options;
  SaperBudget share = share_out (budget, options->search_steps);
  SaperEndgameMove move;
  int spot;

  if (saper_endgame_solve (self->endgame, knowledge, counter, options->endgame_layouts, &share,
                           &move))
    {
      self->win_chance = move.chance;
      return move.spot;
    }

  spot = saper_find_coin_toss (knowledge, &counter->frontier);
  share = share_out (budget, options->search_steps);
  if (spot == 0 && options->region_layouts > 0
      && saper_endgame_solve_region (self->endgame, knowledge, counter, options->region_layouts,
                                     &share, &move))
    spot = move.spot;

  return spot;
}

static int
choose (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
        const SaperBudget *budget)
{
  SaperBudget share = share_out (budget, LOOK_AHEAD_STEPS);
  int spot = search (self, knowledge, counter, budget);
  g_autofree double *credits = NULL;

  if (spot != 0)
    return spot;

  credits = g_new0 (double, knowledge->n_spots);
  spot = saper_weigh_toss_risks (knowledge, counter, self->shortlist->scratch, credits, &share);
  if (spot != 0)
    return spot;

  share = share_out (budget, LOOK_AHEAD_STEPS);
  spot = saper_shortlist_draw_up (self->shortlist, knowledge, counter, credits,
                                  self->options.max_candidates, self->options.margin, &share);

  return self->shortlist->finalists.len > 1 ? choose_finalist (self, knowledge, counter, &share)
                                            : spot;
}

int
saper_guesser_choose (SaperGuesser *self, SaperKnowledge *knowledge, const SaperCounter *counter,
                      SaperBudget *budget)
{
  int mark = knowledge->n_trail;
  int spot;

  self->win_chance = 0;
  self->shortlist->finalists.len = 0;

  saper_counter_teach (counter, knowledge);
  saper_knowledge_propagate (knowledge);
  spot = knowledge->n_unknown > 0 ? choose (self, knowledge, counter, budget) : 0;
  saper_knowledge_rewind (knowledge, mark);

  return spot;
}
