/* Compares guessers on the same games. They share a game until they first differ, and lines that
 * meet again share the rest, so only real differences add noise. */

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "self-play.h"

#define MAX_PLAYERS 16

typedef struct
{
  const char *name;
  SaperGuessOptions options;
  int first;
  double value; /* of the game in hand */
  double sum, sum_of_squares, lead, lead_of_squares, seconds;
} Player;

static double
get_cpu_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

/* @players is a set of bits. */
static void
play_together (SelfPlay *play, const Fork *fork, Player *all, guint players, double reach)
{
  int spots[MAX_PLAYERS] = { 0 };

  for (int i = 0; i < MAX_PLAYERS; i++)
    if (players >> i & 1)
      {
        double start = get_cpu_seconds ();
        double chance = fork == NULL ? 1
                                     : saper_guesser_get_win_chance (
                                         self_play_choose (play, fork, &all[i].options, &spots[i]));

        all[i].seconds += reach * (get_cpu_seconds () - start);
        all[i].value = reach * chance;
        spots[i] = chance > 0 ? 0 : spots[i];
      }

  for (int i = 0; i < MAX_PLAYERS; i++)
    if (spots[i] != 0)
      {
        int spot = spots[i];
        guint alike = 0;
        g_autoptr (Fork) next = NULL;
        double safety;

        for (int j = i; j < MAX_PLAYERS; j++)
          if (spots[j] == spot)
            {
              alike |= 1u << j;
              spots[j] = 0;
            }

        self_play_return (play, fork);
        safety = fork_get_safety (fork, spot);
        next = self_play_guess (play, fork, spot);
        play_together (play, next, all, alike, reach * safety);
      }
}

static void
play_game (SelfPlay *play, const SaperRules *rules, guint64 seed, Player *all, int n_players)
{
  for (guint left = (1u << n_players) - 1; left != 0;)
    {
      int first = all[g_bit_nth_lsf (left, -1)].first;
      g_autoptr (Fork) fork = self_play_start (play, rules, seed, first);
      guint alike = 0;

      for (int i = 0; i < n_players; i++)
        alike |= (guint) (all[i].first == first) << i;
      play_together (play, fork, all, alike, 1);
      left &= ~alike;
    }

  for (int i = 0; i < n_players; i++)
    {
      all[i].sum += all[i].value;
      all[i].sum_of_squares += all[i].value * all[i].value;
      all[i].lead += all[i].value - all[0].value;
      all[i].lead_of_squares += pow (all[i].value - all[0].value, 2);
    }
}

static gboolean
set_option (Player *player, const char *word)
{
  SaperGuessOptions *options = &player->options;
  const struct
  {
    const char *prefix;
    int *value;
  } numbers[] = {
    { "first=", &player->first },
    { "endgame=", &options->endgame_layouts },
    { "region=", &options->region_layouts },
    { "steps=", &options->search_steps },
    { "candidates=", &options->max_candidates },
    { "deep=", &options->n_deep },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (g_str_has_prefix (word, numbers[i].prefix))
      {
        *numbers[i].value = (int) g_ascii_strtod (strchr (word, '=') + 1, NULL);
        return TRUE;
      }

  if (g_str_has_prefix (word, "margin="))
    options->margin = g_ascii_strtod (strchr (word, '=') + 1, NULL);
  else if (g_str_equal (word, "quick") || g_str_equal (word, "strong"))
    *options = word[0] == 'q' ? saper_guess_quick : saper_guess_strong;
  else
    return FALSE;

  return TRUE;
}

static void
print_mean (const char *name, double sum, double sum_of_squares, double n)
{
  g_print ("%s %6.3f%% +-%.3f  ", name, 100 * sum / n,
           196 * sqrt (MAX (sum_of_squares - sum * sum / n, 0)) / n);
}

int
main (int argc, char **argv)
{
  SaperRules rules = { 30, 16, 99, SAPER_FIRST_CLICK_SAFE };
  gboolean opening = FALSE;
  gint64 seed = 0, n_games = 2000;
  const GOptionEntry entries[] = {
    { "width", 0, 0, G_OPTION_ARG_INT, &rules.width },
    { "height", 0, 0, G_OPTION_ARG_INT, &rules.height },
    { "mines", 0, 0, G_OPTION_ARG_INT, &rules.n_mines },
    { "opening", 0, 0, G_OPTION_ARG_NONE, &opening },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed },
    { "games", 0, 0, G_OPTION_ARG_INT64, &n_games },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("PLAYER...");
  g_autoptr (SelfPlay) play = self_play_new ();
  g_autoptr (GError) error = NULL;
  Player players[MAX_PLAYERS] = { 0 };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc < 2 || argc > MAX_PLAYERS + 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Name from 1 to 16 players");
      return EXIT_FAILURE;
    }
  if (opening)
    rules.first_click = SAPER_FIRST_CLICK_OPENING;

  /* Each player starts as a copy of the first. */
  players[0] = (Player){ .options = saper_guess_strong, .first = saper_guess_first (&rules, NULL) };
  for (int i = 0; i < argc - 1; i++)
    {
      g_auto (GStrv) words = g_strsplit (argv[i + 1], ",", -1);

      players[i] = players[0];
      players[i].name = argv[i + 1];
      for (char **word = words; *word != NULL; word++)
        if (!set_option (&players[i], *word))
          {
            g_printerr ("No such option: %s\n", *word);
            return EXIT_FAILURE;
          }
    }

  for (gint64 game = 0; game < n_games; game++)
    play_game (play, &rules, seed + game, players, argc - 1);

  for (const Player *player = players; player < players + argc - 1; player++)
    {
      print_mean ("wins", player->sum, player->sum_of_squares, (double) n_games);
      print_mean ("lead", player->lead, player->lead_of_squares, (double) n_games);
      g_print ("guessing %.2f ms  %s\n", 1000 * player->seconds / (double) n_games, player->name);
    }

  return EXIT_SUCCESS;
}
