/* What is provable comes from listing every layout of a small board, each as a set of bits. */

#include "common/pictures.h"
#include "deal/saper-classic.h"
#include "deal/saper-fair.h"
#include "solver/saper-odds.h"
#include "solver/saper-sample.h"

#define DRAWS_PER_LAYOUT 60

static guint
get_bits (const SaperLayout *layout)
{
  guint bits = 0;

  for (int cell = 0; cell < layout->width * layout->height; cell++)
    bits |= (guint) saper_layout_has_mine (layout, cell) << cell;
  return bits;
}

static gboolean
agrees (const SaperPosition *position, guint bits)
{
  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      int around[8];
      guint n_mines = 0;

      if (!saper_cell_is_open (position->cells[cell]))
        continue;
      for (int i = saper_list_neighbours (position->width, position->height, cell, around); i > 0;
           i--)
        n_mines += bits >> around[i - 1] & 1;
      if ((bits >> cell & 1) || n_mines != position->cells[cell])
        return FALSE;
    }
  return TRUE;
}

/* Returns (transfer full) the layouts that agree with @position and have no mine in @safe. */
static GArray *
list_layouts (const SaperPosition *position, guint safe)
{
  GArray *layouts = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint bits = 0; bits < 1U << position->width * position->height; bits++)
    if (!(bits & safe) && __builtin_popcount (bits) == position->n_mines && agrees (position, bits))
      g_array_append_val (layouts, bits);
  return layouts;
}

/* Shows the numbers of @layout at each 'o' of @mask, and a flag at each 'F'. */
static SaperPosition *
show (const SaperLayout *layout, const char *mask)
{
  SaperPosition *position = saper_position_new (layout->width, layout->height, layout->n_mines);

  for (int cell = 0; mask[cell] != '\0'; cell++)
    if (mask[cell] != '.')
      position->cells[cell] = mask[cell] == 'o' ? layout->cells[cell] : SAPER_CELL_FLAG;
  return position;
}

static void
tally (GArray *layouts, int *counts, SaperLayout *drawn)
{
  guint bits = get_bits (drawn);
  guint i = 0;

  while (i < layouts->len && g_array_index (layouts, guint, i) != bits)
    i++;
  g_assert_cmpuint (i, <, layouts->len);
  counts[i]++;
  saper_layout_unref (drawn);
}

/* Chi-square may be five standard deviations from its mean. */
static void
assert_uniform (const int *counts, guint n)
{
  double excess = 1.0 - n;

  g_assert_cmpuint (n, >, 20);
  for (guint i = 0; i < n; i++)
    excess +=
        (double) (counts[i] - DRAWS_PER_LAYOUT) * (counts[i] - DRAWS_PER_LAYOUT) / DRAWS_PER_LAYOUT;
  g_assert_cmpfloat (excess * excess, <, 25.0 * 2 * (n - 1));
}

/* In the row, each pair of 1s has one mine between them or two outside, so the regions vie for
 * the mines with each other and with the cells that see no number. */
static void
test_sampler_is_uniform (void)
{
  g_autoptr (SaperLayout) layout = layout_from_picture ("..*..*..*....*.*....*.\n");
  g_autoptr (SaperLayout) wide = layout_from_picture ("*.*...\n.....*\n*...*.\n");
  SaperPosition *positions[] = { show (layout, ".o.o...o.o....o.o"), show (wide, ".......oo.o"),
                                 show (wide, ".o....o..........o") };

  for (gsize p = 0; p < G_N_ELEMENTS (positions); p++)
    {
      g_autoptr (SaperPosition) position = positions[p];
      g_autoptr (GArray) layouts = list_layouts (position, 0);
      g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
      g_autoptr (SaperCounter) counter = saper_counter_new ();
      g_autofree int *counts = g_new0 (int, layouts->len);
      SaperRandom random = saper_random_start (p, 0);
      SaperBudget budget = { SAPER_SOLVER_STEPS };

      g_assert_cmpint (saper_solve (counter, knowledge, &budget), ==, SAPER_COUNT_EXACT);
      for (guint i = 0; i < DRAWS_PER_LAYOUT * layouts->len; i++)
        tally (layouts, counts, saper_sample_layout (counter, knowledge, &random));
      assert_uniform (counts, layouts->len);
    }
}

static void
test_redraw_is_uniform (void)
{
  g_autoptr (SaperLayout) layout = layout_from_picture ("*.....\n..*..*\n....*.\n");
  g_autoptr (SaperPosition) position = show (layout, ".......o.o");
  const int cell = 0;
  g_autoptr (GArray) layouts = list_layouts (position, 1U << cell);
  g_autofree int *counts = g_new0 (int, layouts->len);

  for (guint seed = 0; seed < DRAWS_PER_LAYOUT * layouts->len; seed++)
    tally (layouts, counts, saper_deal_fair (position, layout, &cell, 1, seed, NULL));
  assert_uniform (counts, layouts->len);
}

/* Clicks every hidden cell of random positions, among random flags. */
static void
test_clicks (void)
{
  SaperRandom random = saper_random_start (5, 0);
  int n_saved = 0, n_needless = 0, n_proven = 0;

  for (int seed = 0; seed < 400; seed++)
    {
      SaperRules rules = { 4, 4, 3 + seed % 6, SAPER_FIRST_CLICK_ANY };
      g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
      g_autoptr (SaperPosition) position = show (layout, "");
      g_autoptr (GArray) layouts = NULL;
      guint open = 0, ever = 0, always = ~0U;

      for (int cell = 0; cell < 16; cell++)
        if (!saper_layout_has_mine (layout, cell) && saper_random_below (&random, 8) < seed % 7)
          {
            position->cells[cell] = layout->cells[cell];
            open |= 1U << cell;
          }
        else if (saper_random_below (&random, 4) == 0)
          {
            position->cells[cell] = SAPER_CELL_FLAG;
          }

      layouts = list_layouts (position, open);
      for (guint i = 0; i < layouts->len; i++)
        {
          ever |= g_array_index (layouts, guint, i);
          always &= g_array_index (layouts, guint, i);
        }

      for (int cell = 0; cell < 16; cell++)
        {
          g_autoptr (SaperLayout) after = NULL;
          gboolean mine = saper_layout_has_mine (layout, cell);
          gboolean forced = (ever | open) == 0xffff;
          gboolean proven = (always >> cell & 1) != 0;

          if (position->cells[cell] != SAPER_CELL_HIDDEN)
            continue;

          after = saper_deal_fair (position, layout, &cell, 1, seed, NULL);
          g_assert_cmpint (saper_layout_has_mine (after, cell), ==, mine && (proven || !forced));
          g_assert_cmpint (saper_layout_equal (after, layout), ==, !mine || proven || !forced);
          g_assert_cmpint (after->n_mines, ==, rules.n_mines);
          g_assert_true (agrees (position, get_bits (after)));
          n_saved += mine && forced && !proven;
          n_needless += mine && !forced && !proven;
          n_proven += proven && forced;
        }
    }

  g_assert_cmpint (MIN (n_saved, MIN (n_needless, n_proven)), >, 20);
}

/* The zeros prove cell 4 safe, so the corner is a needless guess, in a chord too. */
static void
test_needless_chord_takes_its_chance (void)
{
  g_autoptr (SaperLayout) layout = layout_from_picture ("*..\n...\n");
  g_autoptr (SaperPosition) position = show (layout, ".ooF.o");
  const int cells[] = { 0, 4 };
  g_autoptr (SaperLayout) clicked = saper_deal_fair (position, layout, cells, 1, 0, NULL);
  g_autoptr (SaperLayout) chorded = saper_deal_fair (position, layout, cells, 2, 0, NULL);

  assert_layout_is (clicked, "*..\n...\n");
  assert_layout_is (chorded, "*..\n...\n");
}

/* Only the flagged cell can take the mine. */
static void
test_chord_is_one_guess (void)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (".*\n..\n");
  g_autoptr (SaperPosition) position = show (layout, "o..F");
  const int cells[] = { 1, 2 };

  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (SaperLayout) after = saper_deal_fair (position, layout, cells, 2, seed, NULL);

      assert_layout_is (after, "..\n.*\n");
    }
}

/* A lattice of numbers is far too tangled to count, and none of them proves a cell safe. */
static void
test_past_the_budget (void)
{
  SaperRules rules = { 61, 61, 1700, SAPER_FIRST_CLICK_ANY };
  g_autoptr (SaperLayout) dealt = saper_deal_classic (&rules, 1, 0);
  g_autoptr (SaperLayout) layout = NULL;
  g_autoptr (SaperLayout) after = NULL;
  g_autoptr (SaperPosition) position = NULL;
  g_autoptr (SaperOdds) odds = NULL;
  guint8 mines[61 * 61];
  int cell;

  for (cell = 0; cell < 61 * 61; cell++)
    mines[cell] = saper_layout_has_mine (dealt, cell) && !(cell % 61 % 2 && cell / 61 % 2);
  layout = saper_layout_new (61, 61, mines);
  position = show (layout, "");
  for (cell = 0; cell < 61 * 61; cell++)
    if (cell % 61 % 2 && cell / 61 % 2 && layout->cells[cell] >= 2 && layout->cells[cell] <= 6)
      position->cells[cell] = layout->cells[cell];
  odds = saper_odds_new (position, FALSE, NULL, NULL);
  g_assert_false (odds->exact);

  /* This mine can leave only if neither too much nor too little is drawn again. */
  cell = 48 * 61 + 45;
  g_assert_true (mines[cell]);
  after = saper_deal_fair (position, layout, &cell, 1, 0, NULL);
  g_assert_false (saper_layout_has_mine (after, cell));
  g_assert_cmpint (after->n_mines, ==, layout->n_mines);
  for (cell = 0; cell < 61 * 61; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      g_assert_cmpint (after->cells[cell], ==, position->cells[cell]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fair/sampler-is-uniform", test_sampler_is_uniform);
  g_test_add_func ("/fair/redraw-is-uniform", test_redraw_is_uniform);
  g_test_add_func ("/fair/clicks", test_clicks);
  g_test_add_func ("/fair/needless-chord-takes-its-chance", test_needless_chord_takes_its_chance);
  g_test_add_func ("/fair/chord-is-one-guess", test_chord_is_one_guess);
  g_test_add_func ("/fair/past-the-budget", test_past_the_budget);
  return g_test_run ();
}
