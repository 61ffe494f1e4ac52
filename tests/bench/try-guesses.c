/* Writes trials for fit-guess: at each guess of a game, several finalists are played out on the
 * same layout. What they have in common then cancels, and what is left is the worth of the choice.
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/saper-random.h"
#include "self-play.h"
#include "solver/saper-third-ply.h"
#include "trials.h"

#define MAX_TRIALS 6
#define N_LEADERS 3         /* are always tried, and the others by lot */
#define LEAST_REACH 0.2     /* a fork that fewer games live to see is not worth its trials */
#define FEWEST_LAYOUTS 1000 /* below this, the endgame search chooses */

static const SaperRules boards[] = { { 30, 16, 99 }, { 30, 16, 99 }, { 30, 16, 99 },
                                     { 30, 16, 99 }, { 16, 16, 40 }, { 9, 9, 10 } };

static const SaperGuessOptions main_line = {
  .region_layouts = 200, .search_steps = 100000, .max_candidates = 20, .margin = 0.05
};
static const SaperGuessOptions rollout = { .endgame_layouts = 200,
                                           .search_steps = 1000000,
                                           .max_candidates = 3 };

/* Without @replies the trials get no third ply, and cost half as much. */
static void
try_finalists (SelfPlay *play, const Fork *fork, const SaperGuesser *guesser,
               SaperShortlist *replies, SaperCounter *scratch, SaperRandom *random)
{
  int n, n_tried = 0;
  const SaperProspect *listed = saper_guesser_get_finalists (guesser, &n);
  g_autofree SaperProspect *finalists = g_memdup2 (listed, n * sizeof *listed);

  for (int i = 0; n > 1 && i < n; i++)
    {
      Trial trial = { (float) i };
      g_autoptr (Fork) next = NULL;

      if (i >= N_LEADERS && saper_random_below (random, n - i) >= MAX_TRIALS - n_tried)
        continue;

      if (replies != NULL)
        saper_add_third_ply (&finalists[i], fork->knowledge, fork->counter, scratch, replies,
                             &(SaperBudget){ SAPER_SOLVER_STEPS });
      next = self_play_guess (play, fork, finalists[i].spot);
      trial.value = (float) (finalists[i].safety * self_play_finish (play, next, &rollout));
      self_play_return (play, fork);

      for (int t = 0; t < SAPER_N_TRAITS; t++)
        trial.traits[t] =
            t < SAPER_N_SHALLOW_TRAITS || replies != NULL ? (float) finalists[i].traits[t] : NAN;
      fwrite (&trial, sizeof trial, 1, stdout);
      n_tried++;
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (SelfPlay) play = self_play_new ();
  g_autoptr (SaperCounter) scratch = saper_counter_new ();
  g_autoptr (SaperShortlist) replies = NULL;

  if (argc != 4 || !g_strv_contains ((const char *[]){ "2", "3", NULL }, argv[1]))
    {
      g_printerr ("Usage: try-guesses 2|3 FIRST-SEED GAMES > TRIALS\n");
      return EXIT_FAILURE;
    }
  if (g_str_equal (argv[1], "3"))
    replies = saper_shortlist_new ();

  for (guint64 seed = g_ascii_strtoull (argv[2], NULL, 10),
               end = seed + g_ascii_strtoull (argv[3], NULL, 10);
       seed < end; seed++)
    {
      SaperRules rules = boards[seed / 2 % G_N_ELEMENTS (boards)];
      SaperRandom random = saper_random_start (seed, G_MAXINT);
      g_autoptr (Fork) fork = NULL;
      double reach = 1;

      rules.first_click = seed % 2 ? SAPER_FIRST_CLICK_OPENING : SAPER_FIRST_CLICK_SAFE;
      fork = self_play_start (play, &rules, seed, saper_guess_first (&rules, NULL));

      while (fork != NULL && reach > LEAST_REACH && fork->counter->log_count > log (FEWEST_LAYOUTS))
        {
          g_autoptr (Fork) here = g_steal_pointer (&fork);
          int spot;
          const SaperGuesser *guesser = self_play_choose (play, here, &main_line, &spot);

          try_finalists (play, here, guesser, replies, scratch, &random);
          reach *= fork_get_safety (here, spot);
          fork = self_play_guess (play, here, spot);
        }
    }

  return EXIT_SUCCESS;
}
