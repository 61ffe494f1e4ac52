#include "core/saper-game.h"
#include "play/saper-autoplayer.h"
#include "play/saper-tournament.h"

static void
test_its_games_play_again (void)
{
  g_autoptr (SaperAutoplayer) player = saper_autoplayer_new ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int seed = 0; seed < 400; seed++)
    {
      SaperRules rules = { g_rand_int_range (random, 1, 9), g_rand_int_range (random, 1, 9), 0,
                           seed % 3 };
      g_autoptr (SaperGame) game = NULL;
      SaperRecord *record;
      SaperState ending;

      rules.n_mines = g_rand_int_range (random, 0,
                                        seed % 8 == 0 ? rules.width * rules.height
                                                      : rules.width * rules.height / 4 + 1);
      record = saper_record_new (&rules, seed);
      g_assert_true (saper_autoplayer_play (player, record, NULL));
      ending = record->first_ending;
      game = saper_game_new (record);
      g_assert_cmpint (saper_board_get_state (saper_game_get_board (game)), ==, ending);
      for (guint i = 0; i < record->moves->len; i++)
        g_assert_true (g_array_index (record->moves, SaperMove, i).changed);
    }
}

static void
test_threads_do_not_change_the_score (void)
{
  SaperRules rules = { 30, 16, 99 };
  g_autoptr (SaperAutoplayer) player = saper_autoplayer_new ();
  g_autoptr (SaperRecord) model = saper_record_new (&rules, 500);
  SaperScore score;
  int n_wins = 0;

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (SaperRecord) record = saper_record_new (&rules, 500 + i);

      g_assert_true (saper_autoplayer_play (player, record, NULL));
      n_wins += record->first_ending == SAPER_STATE_WON;
    }

  g_assert_true (saper_tournament_run (model, 300, NULL, NULL, NULL, &score, NULL));
  g_assert_cmpint (score.n_games, ==, 300);
  g_assert_cmpint (score.n_wins, ==, n_wins);
  /* Three standard deviations around 54%. Far more would mean that it sees the mines. */
  g_assert_cmpint (n_wins, >, 136);
  g_assert_cmpint (n_wins, <, 188);
}

static void
test_interval (void)
{
  double low, high;

  saper_score_get_interval (&(SaperScore){ 100, 50 }, &low, &high);
  g_assert_cmpfloat_with_epsilon (low, 0.4038, 1e-4);
  g_assert_cmpfloat_with_epsilon (high, 0.5962, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/autoplayer/its-games-play-again", test_its_games_play_again);
  g_test_add_func ("/autoplayer/threads-do-not-change-the-score",
                   test_threads_do_not_change_the_score);
  g_test_add_func ("/autoplayer/interval", test_interval);

  return g_test_run ();
}
