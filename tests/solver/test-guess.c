#include <math.h>

#include "common/pictures.h"
#include "core/saper-flood.h"
#include "deal/saper-classic.h"
#include "solver/saper-coin-toss.h"
#include "solver/saper-endgame.h"
#include "solver/saper-guess.h"
#include "solver/saper-odds.h"

#define SMALL_AREA 12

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

/* Plays every move in every order, with no pruning and no memory. */
static int
count_wins_naively (SaperLayout **layouts, int n, guint opened)
{
  int best = 1;

  for (int cell = 0; n > 1 && cell < SMALL_AREA; cell++)
    {
      g_autofree SaperLayout **part = g_new (SaperLayout *, n);
      int wins = 0;

      for (int number = 0; !(opened >> cell & 1) && number <= 8; number++)
        {
          int n_part = 0;

          for (int i = 0; i < n; i++)
            if (layouts[i]->cells[cell] == number)
              part[n_part++] = layouts[i];
          if (n_part > 0 && n_part < n)
            wins += count_wins_naively (part, n_part, opened | 1u << cell);
        }
      best = MAX (best, wins);
    }

  return best;
}

static GPtrArray *
list_layouts (const SaperPosition *position)
{
  GPtrArray *layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) saper_layout_unref);

  for (guint bits = 0; bits < 1u << SMALL_AREA; bits++)
    {
      g_autoptr (SaperLayout) layout = NULL;
      guint8 mines[SMALL_AREA];
      gboolean fits = TRUE;

      if (__builtin_popcount (bits) != position->n_mines)
        continue;

      for (int i = 0; i < SMALL_AREA; i++)
        mines[i] = bits >> i & 1;
      layout = saper_layout_new (position->width, position->height, mines);
      for (int i = 0; i < SMALL_AREA; i++)
        fits =
            fits
            && (!saper_cell_is_open (position->cells[i]) || position->cells[i] == layout->cells[i]);
      if (fits)
        g_ptr_array_add (layouts, g_steal_pointer (&layout));
    }

  return layouts;
}

static gboolean
open_a_safe_cell (SaperPosition *position, const SaperLayout *layout)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);

  for (int cell = 0; cell < SMALL_AREA; cell++)
    if (odds->cells[cell] == 0 && saper_flood (position, layout, cell, NULL) > 0)
      return TRUE;

  return FALSE;
}

static void
test_endgame_against_plain_search (void)
{
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperRules rules = { 4, 3, 3, SAPER_FIRST_CLICK_SAFE };
  int n_searched = 0;

  for (int seed = 0; seed < 400; seed++)
    {
      g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
      g_autoptr (SaperPosition) position = saper_position_new (4, 3, 3);
      g_autoptr (SaperKnowledge) knowledge = NULL;
      g_autoptr (GPtrArray) layouts = NULL;
      SaperBudget budget = { SAPER_SOLVER_STEPS };
      int n_wins = 0;

      for (int cell = 0; cell < SMALL_AREA; cell += 12 - seed % 5)
        if (!saper_layout_has_mine (layout, cell))
          saper_flood (position, layout, cell, NULL);

      while (open_a_safe_cell (position, layout))
        continue;

      layouts = list_layouts (position);
      if (layouts->len < 2 || layouts->len > 30)
        continue;

      knowledge = saper_knowledge_new (position, 0);
      saper_solve (counter, knowledge, &budget);
      g_assert_cmpfloat_with_epsilon (exp (counter->log_count), layouts->len, 1e-6);
      saper_endgame_search (knowledge, &counter->frontier, &budget, &n_wins);
      g_assert_cmpint (n_wins, ==,
                       count_wins_naively ((SaperLayout **) layouts->pdata, layouts->len, 0));
      n_searched++;
    }

  g_assert_cmpint (n_searched, >, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guess/coin-toss", test_coin_toss);
  g_test_add_func ("/guess/endgame-against-plain-search", test_endgame_against_plain_search);

  return g_test_run ();
}
