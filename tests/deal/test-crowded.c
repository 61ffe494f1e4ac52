/* Boards too crowded for repair. The solver plays each one from the first click, and sees only what
 * a player would. `-m thorough` starts from every cell. */

#include "core/saper-board.h"
#include "deal/saper-dealer.h"
#include "deal/saper-grader.h"
#include "solver/saper-odds.h"

static void
assert_solver_wins (SaperLayout *layout, int first)
{
  g_autoptr (SaperBoard) board = saper_board_new_for_layout (layout);
  int width = layout->width;

  saper_board_reveal (board, first % width, first / width);
  while (saper_board_get_state (board) == SAPER_STATE_PLAYING)
    {
      g_autoptr (SaperOdds) odds =
          saper_odds_new (saper_board_get_position (board), FALSE, NULL, NULL);
      int n_open = saper_board_get_n_open (board);

      for (int cell = 0; cell < width * layout->height; cell++)
        if (odds->cells[cell] == 0)
          saper_board_reveal (board, cell % width, cell / width);
      g_assert_cmpint (saper_board_get_n_open (board), >, n_open);
    }
  g_assert_cmpint (saper_board_get_state (board), ==, SAPER_STATE_WON);
}

/* Returns (transfer full) a board that was checked. */
static SaperLayout *
deal (int width, int height, int n_mines, SaperGrade grade, int first)
{
  SaperRules rules = { width, height, n_mines, .mode = SAPER_MODE_NO_GUESS, .grade = grade };
  SaperLayout *layout = saper_deal (&rules, first, first, NULL, NULL);

  g_assert_nonnull (layout);
  g_assert_cmpint (layout->n_mines, ==, n_mines);
  g_assert_cmpint (layout->cells[first], ==, 0);
  if (grade != SAPER_GRADE_ANY)
    g_assert_cmpint (saper_grade_layout (layout, first, NULL), ==, grade);
  assert_solver_wins (layout, first);
  return layout;
}

/* Counts the mines that no number touches. */
static int
count_buried (const SaperLayout *layout)
{
  int n_buried = 0;

  for (int cell = 0; cell < layout->width * layout->height; cell++)
    {
      int around[8];
      int n = saper_list_neighbours (layout->width, layout->height, cell, around);

      while (n > 0 && saper_layout_has_mine (layout, around[n - 1]))
        n--;
      n_buried += n == 0 && saper_layout_has_mine (layout, cell);
    }
  return n_buried;
}

/* One cave in solid mines would bury about three mines in four. */
static void
test_any_first_cell (void)
{
  int n_mines = 0;
  int n_buried = 0;

  for (int first = 0; first < 256; first += g_test_thorough () ? 1 : 15)
    {
      g_autoptr (SaperLayout) layout = deal (16, 16, 150, SAPER_GRADE_ANY, first);

      n_mines += layout->n_mines;
      n_buried += count_buried (layout);
    }
  g_assert_cmpint (n_buried, <, n_mines / 3);
}

static void
test_sizes_and_grades (void)
{
  static const int boards[][3] = { { 9, 9, 66 },    { 16, 16, 150 }, { 16, 16, 240 },
                                   { 30, 16, 400 }, { 60, 4, 150 },  { 50, 50, 2300 } };

  for (gsize b = 0; b < G_N_ELEMENTS (boards); b++)
    for (SaperGrade grade = SAPER_GRADE_ANY; grade <= SAPER_GRADE_HARD; grade++)
      {
        int first = (boards[b][0] * boards[b][1] - 1) * (int) grade / SAPER_GRADE_HARD;

        saper_layout_unref (deal (boards[b][0], boards[b][1], boards[b][2], grade, first));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crowded/any-first-cell", test_any_first_cell);
  g_test_add_func ("/crowded/sizes-and-grades", test_sizes_and_grades);
  return g_test_run ();
}
