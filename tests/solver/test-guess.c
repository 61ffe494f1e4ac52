#include "common/pictures.h"
#include "core/saper-flood.h"
#include "deal/saper-classic.h"
#include "solver/saper-best-guess.h"
#include "solver/saper-coin-toss.h"
#include "solver/saper-guess.h"
#include "solver/saper-odds.h"
#include "solver/saper-win-odds.h"

/* Returns the cell of the coin toss after a click at @x, @y, or SAPER_NO_CELL. */
static int
find_toss (const char *picture, int x, int y)
{
  g_autoptr (SaperBoard) board = board_from_picture (picture);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (SaperKnowledge) knowledge = NULL;
  SaperBudget budget = { SAPER_SOLVER_STEPS };
  int spot;

  saper_board_reveal (board, x, y);
  knowledge = saper_knowledge_new (saper_board_get_position (board), 0);
  g_assert_cmpint (saper_solve (counter, knowledge, &budget), ==, SAPER_COUNT_EXACT);
  spot = saper_find_coin_toss (knowledge, &counter->frontier);

  return spot != 0 ? saper_knowledge_get_cell (knowledge, spot) : SAPER_NO_CELL;
}

static void
test_coin_toss (void)
{
  g_assert_cmpint (find_toss ("...*\n"
                              "....\n",
                              0, 0),
                   ==, 3);
  /* Further cells see both alike. */
  g_assert_cmpint (find_toss ("...*..\n"
                              ".....*\n",
                              0, 0),
                   ==, 3);
  /* Here a third row can tell them apart. */
  g_assert_cmpint (find_toss (".*..\n"
                              "....\n"
                              "...*\n",
                              0, 0),
                   ==, SAPER_NO_CELL);
}

static int
choose (const SaperPosition *position, const SaperGuessOptions *options)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (SaperGuesser) guesser = saper_guesser_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS };

  saper_solve (counter, knowledge, &budget);
  saper_guesser_set_options (guesser, options);
  return saper_knowledge_get_cell (knowledge,
                                   saper_guesser_choose (guesser, knowledge, counter, &budget));
}

/* As in the middle of a large game, where no search finishes. */
static int
choose_by_look_ahead (const SaperPosition *position)
{
  SaperGuessOptions options = saper_guess_strong;

  options.endgame_layouts = options.region_layouts = 0;
  return choose (position, &options);
}

/* Returns the first of the safest hidden cells, and sets @risk to its odds. */
static int
find_safest (const SaperPosition *position, double *risk)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);
  int safest = SAPER_NO_CELL;

  *risk = 1;
  for (int cell = 0; cell < position->width * position->height; cell++)
    if (!saper_cell_is_open (position->cells[cell]) && odds->cells[cell] < *risk - SAPER_SAME_ODDS)
      {
        *risk = odds->cells[cell];
        safest = cell;
      }

  return safest;
}

static SaperWinOdds *
search (const SaperPosition *position)
{
  return saper_win_odds_new (position, FALSE, SAPER_FIRST_CLICK_ANY,
                             &(SaperBudget){ SAPER_SOLVER_STEPS / 100 });
}

/* Returns (transfer full) a small game at its first guess, or at its end. */
static SaperPosition *
play_to_a_guess (int seed)
{
  SaperRules rules = { 7, 5, 8, SAPER_FIRST_CLICK_OPENING };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
  SaperPosition *position = saper_position_new (rules.width, rules.height, rules.n_mines);
  double risk = 0;

  for (int cell = 0; risk == 0; cell = find_safest (position, &risk))
    saper_flood (position, layout, cell, NULL);

  return position;
}

static void
test_known_best_moves (void)
{
  static const struct
  {
    const char *picture;
    int x, y;
  } rows[] = {
    { "000001#\n"
      "000112#\n"
      "1122#32\n"
      "2#3#4##\n"
      "#######\n",
      6, 4 },
    { "00001##\n"
      "00123##\n"
      "001##4#\n"
      "1123###\n"
      "##1####\n",
      5, 0 },
    { "0001###\n"
      "0002###\n"
      "0002###\n"
      "1113###\n"
      "##1####\n",
      4, 1 },
    { "0001###\n"
      "1101#2#\n"
      "#32211#\n"
      "#####2#\n"
      "#######\n",
      6, 3 },
    { "001####\n"
      "013####\n"
      "02#####\n"
      "13#####\n"
      "##3####\n",
      4, 2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SaperPosition) position = position_from_picture (rows[i].picture, 8);
      g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);
      g_autoptr (SaperWinOdds) wins = search (position);
      int best = rows[i].y * position->width + rows[i].x;
      double least_risk;

      /* The move is the best, though another is safer. */
      find_safest (position, &least_risk);
      g_assert_cmpfloat (wins->cells[best], ==, wins->best);
      g_assert_cmpfloat (odds->cells[best], >, least_risk + 0.01);

      g_assert_cmpint (choose (position, &saper_guess_quick), ==, best);
      g_assert_cmpint (choose (position, &saper_guess_strong), ==, best);
      g_assert_cmpint (choose_by_look_ahead (position), ==, best);
    }
}

/* What a choice gives away is known exactly here, and the look-ahead is not told. */
static void
test_look_ahead_beats_safety (void)
{
  double by_look_ahead = 0, by_safety = 0;
  int n_guesses = 0;

  for (int seed = 0; seed < 1500; seed++)
    {
      g_autoptr (SaperPosition) position = play_to_a_guess (seed);
      double risk;
      int safest = find_safest (position, &risk);
      g_autoptr (SaperWinOdds) wins = risk < 1 ? search (position) : NULL;

      if (wins == NULL)
        continue;

      n_guesses++;
      by_safety += wins->best - wins->cells[safest];
      by_look_ahead += wins->best - wins->cells[choose_by_look_ahead (position)];
      g_assert_cmpfloat (wins->cells[choose (position, &saper_guess_strong)], ==, wins->best);
    }

  g_test_message ("%d guesses: %.2f against %.2f", n_guesses, by_look_ahead, by_safety);
  g_assert_cmpint (n_guesses, >, 400);
  g_assert_cmpfloat (by_look_ahead, <, 0.75 * by_safety);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guess/coin-toss", test_coin_toss);
  g_test_add_func ("/guess/known-best-moves", test_known_best_moves);
  g_test_add_func ("/guess/look-ahead-beats-safety", test_look_ahead_beats_safety);

  return g_test_run ();
}
