#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "solver/saper-odds.h"

#define TOLERANCE 1e-9
#define N_SMALL_POSITIONS 20000
#define MAX_HIDDEN 18

/* Certainty must be exact, both ways. */
#define assert_chance(actual, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpfloat_with_epsilon (actual, expected, TOLERANCE);                                  \
    g_assert_cmpint ((actual) == 0, ==, (expected) == 0);                                          \
    g_assert_cmpint ((actual) == 1, ==, (expected) == 1);                                          \
  }                                                                                                \
  G_STMT_END

static int
get_area (const SaperPosition *position)
{
  return position->width * position->height;
}

static SaperOdds *
solve_exactly (const SaperPosition *position)
{
  SaperOdds *odds = saper_odds_new (position, FALSE, NULL, NULL);

  g_assert_nonnull (odds);
  g_assert_true (odds->exact);
  return odds;
}

static void
assert_impossible (const SaperPosition *position, gboolean trust_flags)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_odds_new (position, trust_flags, NULL, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
}

/* Returns (transfer full) a board with each cell a shown mine at the chance of @density. */
static SaperPosition *
deal (GRand *rand, int width, int height, double density)
{
  SaperPosition *mines = saper_position_new (width, height, 0);

  for (int cell = 0; cell < width * height; cell++)
    if (g_rand_double (rand) < density)
      {
        mines->cells[cell] = SAPER_CELL_MINE;
        mines->n_mines++;
      }
  return mines;
}

/* Returns (transfer full) a position with each safe cell of @mines open at the chance of @share. */
static SaperPosition *
scatter (GRand *rand, const SaperPosition *mines, double share)
{
  SaperPosition *position = saper_position_new (mines->width, mines->height, mines->n_mines);

  for (int cell = 0; cell < get_area (mines); cell++)
    if (mines->cells[cell] != SAPER_CELL_MINE && g_rand_double (rand) < share)
      position->cells[cell] = saper_position_count_around (mines, cell, SAPER_CELL_MINE);
  return position;
}

/* Tries every layout of the cells from @cell on, with mines shown in @trial. Adds 1 to @tally under
 * each mine of each one that fits, and returns how many fit. */
static int
enumerate (const SaperPosition *position, gboolean trust_flags, SaperPosition *trial, int cell,
           int mines_left, int *tally)
{
  int area = get_area (position);
  int n_layouts = 0;
  int settled = cell - position->width - 2; /* all its neighbours are decided */

  for (int i = MAX (settled, 0); i < (cell == area ? area : settled + 1); i++)
    if (saper_cell_is_open (position->cells[i])
        && saper_position_count_around (trial, i, SAPER_CELL_MINE) != position->cells[i])
      return 0;
  if (cell == area)
    return mines_left == 0;

  if (mines_left > 0 && !saper_cell_is_open (position->cells[cell]))
    {
      trial->cells[cell] = SAPER_CELL_MINE;
      n_layouts = enumerate (position, trust_flags, trial, cell + 1, mines_left - 1, tally);
      trial->cells[cell] = SAPER_CELL_HIDDEN;
      tally[cell] += n_layouts;
    }
  if (!trust_flags || position->cells[cell] != SAPER_CELL_FLAG)
    n_layouts += enumerate (position, trust_flags, trial, cell + 1, mines_left, tally);

  return n_layouts;
}

/* Adds marks, most of them right, and sometimes a wrong number or a wrong total. */
static void
spoil (GRand *rand, SaperPosition *position, const SaperPosition *mines)
{
  int victim = g_rand_int_range (rand, 0, get_area (position));

  for (int cell = 0; cell < get_area (position); cell++)
    if (!saper_cell_is_open (position->cells[cell])
        && g_rand_double (rand) < (mines->cells[cell] == SAPER_CELL_MINE ? 0.3 : 0.04))
      position->cells[cell] = g_rand_double (rand) < 0.8 ? SAPER_CELL_FLAG : SAPER_CELL_QUESTION;

  if (g_rand_double (rand) < 0.15)
    position->cells[victim] = g_rand_int_range (rand, 0, 5);
  if (g_rand_double (rand) < 0.25)
    position->n_mines = ABS (position->n_mines - 2) + g_rand_int_range (rand, 0, 5);
}

/* Returns whether any layout fits. */
static gboolean
check_against_enumeration (const SaperPosition *position, gboolean trust_flags)
{
  g_autoptr (SaperPosition) trial = saper_position_new (position->width, position->height, 0);
  g_autofree int *tally = g_new0 (int, get_area (position));
  int n_layouts = enumerate (position, trust_flags, trial, 0, position->n_mines, tally);
  g_autoptr (SaperOdds) odds = NULL;

  if (n_layouts == 0)
    {
      assert_impossible (position, trust_flags);
      return FALSE;
    }

  odds = saper_odds_new (position, trust_flags, NULL, NULL);
  g_assert_nonnull (odds);
  g_assert_true (odds->exact);
  for (int cell = 0; cell < get_area (position); cell++)
    assert_chance (odds->cells[cell], (double) tally[cell] / n_layouts);
  return TRUE;
}

static void
test_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_possible = 0;

  for (int n_checked = 0; n_checked < N_SMALL_POSITIONS;)
    {
      int width = g_rand_int_range (rand, 1, 10);
      int height = g_rand_int_range (rand, 1, 7);
      g_autoptr (SaperPosition) mines =
          deal (rand, width, height, g_rand_double_range (rand, 0.1, 0.5));
      g_autoptr (SaperPosition) position = scatter (rand, mines, g_rand_double (rand));
      int n_hidden = 0;

      for (int cell = 0; cell < width * height; cell++)
        n_hidden += !saper_cell_is_open (position->cells[cell]);
      if (n_hidden > MAX_HIDDEN)
        continue;

      spoil (rand, position, mines);
      n_possible += check_against_enumeration (position, n_checked++ % 2);
    }

  g_assert_cmpint (n_possible, >, N_SMALL_POSITIONS / 2);
  g_assert_cmpint (n_possible, <, N_SMALL_POSITIONS * 9 / 10);
}

/* A 1 alone has one mine in eight cells, and the interior shares the rest. */
static void
test_many_regions (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (1000, 1000, 200000);
  g_autoptr (SaperOdds) odds = NULL;
  const int n_ones = 250 * 250;

  for (int y = 1; y < 1000; y += 4)
    for (int x = 1; x < 1000; x += 4)
      position->cells[y * 1000 + x] = 1;
  odds = solve_exactly (position);

  for (int cell = 0; cell < 1000000; cell++)
    if (cell % 4 == 3 || cell / 1000 % 4 == 3)
      assert_chance (odds->cells[cell], (200000.0 - n_ones) / (1000000 - 9 * n_ones));
    else if (position->cells[cell] != 1)
      assert_chance (odds->cells[cell], 1.0 / 8);
}

/* Tiles the first @n_bands times three rows with regions of 5 by 3 cells:
 *
 *   H H H H H   Each has one mine in its middle column, in 3 ways,
 *   H 1 H 1 H   or one on each side of it, in 25 ways.
 *   H H H H H
 */
static SaperPosition *
tile_pairs (int height, int n_bands, int n_mines)
{
  SaperPosition *position = saper_position_new (1000, height, n_mines);

  for (int y = 1; y < 3 * n_bands; y += 3)
    for (int x = 0; x < 1000; x += 5)
      position->cells[y * 1000 + x + 1] = position->cells[y * 1000 + x + 3] = 1;
  return position;
}

/* @two is the chance that a region has two mines. */
static void
assert_pairs (const SaperPosition *position, int n_bands, double two, double interior)
{
  g_autoptr (SaperOdds) odds = solve_exactly (position);

  for (int cell = 0; cell < get_area (position); cell++)
    if (cell >= 3000 * n_bands)
      assert_chance (odds->cells[cell], interior);
    else if (position->cells[cell] != 1)
      assert_chance (odds->cells[cell], cell % 5 == 2 ? (1 - two) / 3 : two / 5);
}

/* Without an interior the total says how many regions have two mines, and all are alike. */
static void
test_total_ties_regions (void)
{
  const int n_bands = 20, n = 200 * n_bands;
  const int extras[] = { 0, 1, 17, n / 2, n - 1, n };

  for (gsize i = 0; i < G_N_ELEMENTS (extras); i++)
    {
      g_autoptr (SaperPosition) position = tile_pairs (3 * n_bands, n_bands, n + extras[i]);

      assert_pairs (position, n_bands, (double) extras[i] / n, 0);
    }
}

static void
test_extreme_totals (void)
{
  const int n_bands = 25, n = 200 * n_bands, n_interior = 1000000 - 15 * n;
  const int most = 2 * n + n_interior;
  g_autoptr (SaperPosition) position = tile_pairs (1000, n_bands, n);
  double in_regions;

  assert_pairs (position, n_bands, 0, 0);
  position->n_mines = most;
  assert_pairs (position, n_bands, 1, 1);

  /* One mine more than the least, and then one gap, is in a region or in the interior. */
  position->n_mines = n + 1;
  in_regions = n * 25.0 / 3;
  assert_pairs (position, n_bands, in_regions / (in_regions + n_interior) / n,
                1 / (in_regions + n_interior));
  position->n_mines = most - 1;
  in_regions = n * 3.0 / 25;
  assert_pairs (position, n_bands, 1 - in_regions / (in_regions + n_interior) / n,
                1 - 1 / (in_regions + n_interior));

  position->n_mines = n - 1;
  assert_impossible (position, FALSE);
  position->n_mines = most + 1;
  assert_impossible (position, FALSE);
}

/* Between two hidden rows, a row of 1s has a mine in every third column, above or below. The ends
 * of a row of 1000 allow only the columns 0, 3, and so on. */
static void
test_strip (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (1000, 3, 334);
  g_autoptr (SaperOdds) odds = NULL;

  memset (&position->cells[1000], 1, 1000);
  odds = solve_exactly (position);
  for (int x = 0; x < 1000; x++)
    {
      assert_chance (odds->cells[x], x % 3 == 0 ? 0.5 : 0);
      assert_chance (odds->cells[2000 + x], odds->cells[x]);
    }
}

static void
test_past_the_budget (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (SaperPosition) mines = deal (rand, 150, 150, 0.3);
  g_autoptr (SaperPosition) position = scatter (rand, mines, 0.4);
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, NULL, NULL);
  int n_proven[2] = { 0, 0 };

  g_assert_nonnull (odds);
  g_assert_false (odds->exact);
  for (int cell = 0; cell < get_area (position); cell++)
    {
      gboolean is_mine = mines->cells[cell] == SAPER_CELL_MINE;

      g_assert_true (odds->cells[cell] >= 0 && odds->cells[cell] <= 1);
      g_assert_cmpfloat (odds->cells[cell], !=, !is_mine);
      n_proven[is_mine] +=
          !saper_cell_is_open (position->cells[cell]) && odds->cells[cell] == is_mine;
    }
  g_assert_cmpint (n_proven[FALSE], >, 100);
  g_assert_cmpint (n_proven[TRUE], >, 100);
}

static void
test_cancelled (void)
{
  g_autoptr (SaperPosition) position = tile_pairs (3, 1, 300);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_odds_new (position, FALSE, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
check_against_file (const char *odds_path)
{
  g_autofree char *stem = g_strndup (odds_path, strlen (odds_path) - strlen (".odds"));
  g_autofree char *path = g_strconcat (stem, ".mine", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (SaperFile) content = saper_file_load (file, NULL, NULL);
  g_autoptr (SaperOdds) odds = NULL;
  g_autofree char *text = NULL;
  char *rest;

  g_test_message ("%s", path);
  g_assert_nonnull (content);
  g_assert_true (g_file_get_contents (odds_path, &text, NULL, NULL));
  odds = solve_exactly (content->position);

  /* A word for each cell: its odds, or a dash if it is open. */
  rest = text;
  for (int cell = 0; cell < get_area (content->position); cell++)
    if (saper_cell_is_open (content->position->cells[cell]))
      rest += strspn (rest, " \r\n") + 1;
    else
      {
        double expected = g_ascii_strtod (rest, &rest);

        g_assert_cmpfloat_with_epsilon (odds->cells[cell], expected, TOLERANCE);
      }
}

static void
test_reference_positions (void)
{
  const char *shared = g_getenv ("SAPER_SHARED");
  g_autofree char *folder = g_build_filename (shared != NULL ? shared : "", "positions", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  int n_checked = 0;

  if (dir == NULL)
    {
      g_test_skip ("there is no folder of reference positions");
      return;
    }

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".odds"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        check_against_file (path);
        n_checked++;
      }
  g_assert_cmpint (n_checked, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/odds/brute-force", test_brute_force);
  g_test_add_func ("/odds/many-regions", test_many_regions);
  g_test_add_func ("/odds/total-ties-regions", test_total_ties_regions);
  g_test_add_func ("/odds/extreme-totals", test_extreme_totals);
  g_test_add_func ("/odds/strip", test_strip);
  g_test_add_func ("/odds/past-the-budget", test_past_the_budget);
  g_test_add_func ("/odds/cancelled", test_cancelled);
  g_test_add_func ("/odds/reference-positions", test_reference_positions);
  return g_test_run ();
}
