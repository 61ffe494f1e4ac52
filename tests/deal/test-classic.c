#include <math.h>
#include <stdlib.h>

#include "common/pictures.h"
#include "deal/saper-classic.h"

#define DEALS_PER_LAYOUT 40

/* Small boards are sets of bits. */
static guint
find_forbidden (const SaperRules *rules, int first)
{
  int area = rules->width * rules->height;
  guint block = 0;

  for (int cell = 0; cell < area; cell++)
    if (abs (cell % rules->width - first % rules->width) <= 1
        && abs (cell / rules->width - first / rules->width) <= 1)
      block |= 1U << cell;

  if (rules->first_click == SAPER_FIRST_CLICK_ANY)
    return 0;
  if (rules->first_click == SAPER_FIRST_CLICK_OPENING
      && rules->n_mines + __builtin_popcount (block) <= area)
    return block;
  return 1U << first;
}

static guint
deal_bits (const SaperRules *rules, guint64 seed, int first)
{
  g_autoptr (SaperLayout) layout = saper_deal_classic (rules, seed, first);
  guint bits = 0;

  for (int cell = 0; cell < rules->width * rules->height; cell++)
    bits |= (guint) saper_layout_has_mine (layout, cell) << cell;
  return bits;
}

static gboolean
is_allowed (const SaperRules *rules, guint forbidden, guint bits)
{
  return (bits & forbidden) == 0 && __builtin_popcount (bits) == rules->n_mines;
}

/* Every allowed layout must come, no other, and all about as often. */
static void
check_uniform (const SaperRules *rules, int first)
{
  guint n_sets = 1U << (rules->width * rules->height);
  guint forbidden = find_forbidden (rules, first);
  g_autofree int *counts = g_new0 (int, n_sets);
  double chi_square = 0;
  int n_allowed = 0;

  for (guint bits = 0; bits < n_sets; bits++)
    n_allowed += is_allowed (rules, forbidden, bits);
  for (int seed = 0; seed < n_allowed * DEALS_PER_LAYOUT; seed++)
    counts[deal_bits (rules, seed, first)]++;

  for (guint bits = 0; bits < n_sets; bits++)
    {
      g_assert_cmpint (counts[bits] > 0, ==, is_allowed (rules, forbidden, bits));
      if (counts[bits] > 0)
        chi_square += pow (counts[bits] - DEALS_PER_LAYOUT, 2) / DEALS_PER_LAYOUT;
    }

  /* The bound of Laurent and Massart: a fair dealer passes it less than once in e^10 times. */
  g_assert_cmpfloat (chi_square, <, n_allowed - 1 + 2 * sqrt (10.0 * (n_allowed - 1)) + 20);
}

static void
check_rule (SaperFirstClick first_click)
{
  static const int firsts[] = { 0, 3, 5, 6, 8, 9, 11 };
  SaperRules rules = { .width = 4, .height = 3, .first_click = first_click };

  for (rules.n_mines = 0; rules.n_mines < 12; rules.n_mines++)
    for (gsize i = 0; i < G_N_ELEMENTS (firsts); i++)
      check_uniform (&rules, firsts[i]);
}

static void
test_uniform_with_opening (void)
{
  check_rule (SAPER_FIRST_CLICK_OPENING);
}

static void
test_uniform_with_safe_cell (void)
{
  check_rule (SAPER_FIRST_CLICK_SAFE);
}

static void
test_uniform_with_any_cell (void)
{
  check_rule (SAPER_FIRST_CLICK_ANY);
}

static void
test_every_small_shape (void)
{
  for (int shape = 0; shape < 25; shape++)
    {
      SaperRules rules = { .width = shape % 5 + 1, .height = shape / 5 + 1 };
      int area = rules.width * rules.height;

      for (rules.n_mines = 0; rules.n_mines < area; rules.n_mines++)
        for (int first = 0; first < area; first++)
          g_assert_true (is_allowed (&rules, find_forbidden (&rules, first),
                                     deal_bits (&rules, first, first)));
    }
}

static void
test_largest_and_densest (void)
{
  SaperRules rules = { .width = 1000, .height = 1000, .n_mines = 999996 };
  g_autoptr (SaperLayout) with_room = saper_deal_classic (&rules, 1, 999999);
  g_autoptr (SaperLayout) without = NULL;

  g_assert_cmpint (with_room->n_mines, ==, 999996);
  g_assert_cmpint (with_room->cells[999999], ==, 0);

  rules.n_mines = 999999;
  without = saper_deal_classic (&rules, 1, 500500);
  g_assert_cmpint (without->n_mines, ==, 999999);
  g_assert_cmpint (without->cells[500500], ==, 8);
}

/* Players share seeds. If this fails, mend the dealer and leave the pictures alone. */
static void
test_seeds_never_change (void)
{
  static const struct
  {
    SaperRules rules;
    guint64 seed;
    int first;
    const char *picture;
  } rows[] = {
    { { 9, 9, 10, SAPER_FIRST_CLICK_OPENING },
      1,
      40,
      "...*.....\n"
      ".*.......\n"
      "..*...*..\n"
      "*........\n"
      ".......*.\n"
      "........*\n"
      "...*....*\n"
      ".....*...\n"
      ".........\n" },
    { { 20, 4, 5, SAPER_FIRST_CLICK_OPENING },
      G_MAXUINT64,
      0,
      "....................\n"
      ".................*..\n"
      ".*..................\n"
      ".........**.......*.\n" },
    { { 6, 4, 13, SAPER_FIRST_CLICK_SAFE },
      0,
      7,
      "*.*...\n"
      "*.***.\n"
      "**..*.\n"
      "***..*\n" },
    { { 6, 2, 4, SAPER_FIRST_CLICK_ANY },
      42,
      0,
      "*..*..\n"
      ".*.*..\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (SaperLayout) layout =
          saper_deal_classic (&rows[i].rules, rows[i].seed, rows[i].first);

      assert_layout_is (layout, rows[i].picture);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/classic/uniform-with-opening", test_uniform_with_opening);
  g_test_add_func ("/classic/uniform-with-safe-cell", test_uniform_with_safe_cell);
  g_test_add_func ("/classic/uniform-with-any-cell", test_uniform_with_any_cell);
  g_test_add_func ("/classic/every-small-shape", test_every_small_shape);
  g_test_add_func ("/classic/largest-and-densest", test_largest_and_densest);
  g_test_add_func ("/classic/seeds-never-change", test_seeds_never_change);

  return g_test_run ();
}
