#include "common/pictures.h"
#include "solver/saper-coin-toss.h"
#include "solver/saper-guess.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guess/coin-toss", test_coin_toss);

  return g_test_run ();
}
