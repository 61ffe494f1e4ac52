#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "solver/saper-hint.h"
#include "solver/saper-odds.h"

#define N_POSITIONS 1500
#define MAX_TEXT 180

typedef struct
{
  const char *name;
  const char *picture;
  int n_mines;
  SaperFlagUse flags;
  SaperPattern pattern;
  const char *text; /* of the hint, or of the error */
} Example;

#define AT_FAULT "no layout of mines fits this position. At fault: "

static const Example examples[] = {
  { "empty", "0##\n", 1, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_SINGLE,
    "The empty cell at row 1, column 1 touches no mine. So row 1, column 2 is safe." },
  { "full", "#2##\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_SINGLE,
    "The 2 at row 1, column 2 still needs 2 mines, and has only that many cells left for them. So "
    "row 1, column 1 is a mine." },
  { "trusted-flag", "F1##\n", 2, SAPER_FLAGS_TRUSTED, SAPER_PATTERN_SINGLE,
    "The 1 at row 1, column 2 already touches all of its mines. So row 1, column 3 is safe." },
  { "proven-flag", "1F1##\n", 2, SAPER_FLAGS_PROVEN, SAPER_PATTERN_SINGLE,
    "The 1 at row 1, column 3 already touches all of its mines. So row 1, column 4 is safe." },
  { "flag-as-opinion", "1F1##\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_NONE,
    "The 1 at row 1, column 1 forces 1 mine into the cells it shares with the nearby 1, which "
    "needs no more. So row 1, column 4 is safe." },
  { "wrong-flag-first", "1#1F#\n", 2, SAPER_FLAGS_PROVEN, SAPER_PATTERN_NONE,
    "The 1 at row 1, column 1 forces 1 mine into the cells it shares with the nearby 1, which "
    "needs no more. So the flag at row 1, column 4 is wrong." },
  { "1-1", "11##\n####\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_1_1,
    "The 1 at row 1, column 1 forces 1 mine into the cells it shares with the nearby 1, which "
    "needs no more. So row 1, column 3 is safe. This is the 1-1 pattern." },
  { "1-2", "F23F#\n#####\n", 5, SAPER_FLAGS_TRUSTED, SAPER_PATTERN_1_2,
    "The 3 at row 1, column 3 forces 1 mine into the cells it shares with the nearby 2, which "
    "needs no more. So row 2, column 1 is safe. Known mines reduce it to 1-2." },
  { "1-2-1", "121\n###\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_1_2_1,
    "The 2 at row 1, column 2 still needs 2 mines, but the cells it shares with the nearby 1 hold "
    "at most 1. So row 2, column 3 is a mine. This is the 1-2-1 pattern." },
  { "1-2-2-1", "1#\n2#\n2#\n1#\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_1_2_2_1,
    "The 2 at row 2, column 1 still needs 2 mines, but the cells it shares with the nearby 1 hold "
    "at most 1. So row 3, column 2 is a mine. This is the 1-2-2-1 pattern." },
  { "three-numbers", "1#3#1\n#####\n", 3, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_NONE,
    "Look at 3 numbers around row 1, column 3. Each one limits where the next can have its mines. "
    "So row 2, column 1 is safe." },
  { "count-none-left", "F##\n", 1, SAPER_FLAGS_TRUSTED, SAPER_PATTERN_COUNT,
    "Count the mines: 0 are left to place. Every mine is already known. So row 1, column 2 is "
    "safe." },
  { "count-used-up", "#1##\n", 1, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_COUNT,
    "Count the mines: 1 is left to place. The numbers take that many, which leaves none for other "
    "cells. So row 1, column 4 is safe." },
  { "count-fills", "#1##\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_COUNT,
    "Count the mines: 2 are left to place. The numbers take so few that the rest fill every other "
    "cell. So row 1, column 4 is a mine." },
  { "untouched", "####\n####\n", 2, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_NONE,
    "No cell can be proven safe, so you have to guess. The best guess is row 1, column 1, with a "
    "25.0% chance of a mine." },
  { "finished", "1F\n", 1, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_NONE,
    "nothing is left to open or flag in this position" },
  { "bad-numbers", "1#0#1#\n", 2, SAPER_FLAGS_TRUSTED, SAPER_PATTERN_NONE,
    AT_FAULT "the 1 at row 1, column 1; the 0 at row 1, column 3" },
  { "bad-count", "#2##\n", 1, SAPER_FLAGS_OPINIONS, SAPER_PATTERN_NONE,
    AT_FAULT "the 2 at row 1, column 2; the mine count of 1 (least 2, most 3)" },
  { "bad-flags", "F1F#\n", 2, SAPER_FLAGS_TRUSTED, SAPER_PATTERN_NONE,
    AT_FAULT "the 1 at row 1, column 2; the trusted flags" },
};

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  g_autoptr (SaperPosition) position = position_from_picture (example->picture, example->n_mines);
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperHint) hint = saper_hint_new (position, example->flags, NULL, &error);

  g_assert_cmpstr (hint != NULL ? hint->text : error->message, ==, example->text);
  if (hint != NULL)
    g_assert_cmpint (hint->pattern, ==, example->pattern);
  else
    g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
}

static void
test_for_cell (void)
{
  g_autoptr (SaperPosition) position = position_from_picture ("1F1###\n", 2);
  g_autoptr (SaperHint) hint =
      saper_hint_new_for_cell (position, SAPER_FLAGS_PROVEN, 1, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (hint->kind, ==, SAPER_HINT_MINE);
  g_assert_cmpstr (hint->where, ==, "Look at the 1 at row 1, column 1.");
  g_assert_null (saper_hint_new_for_cell (position, SAPER_FLAGS_PROVEN, 5, NULL, &error));
  g_assert_cmpstr (error->message, ==, "there is nothing to prove at row 1, column 6");
}

static void
test_cancelled (void)
{
  g_autoptr (SaperPosition) position = position_from_picture ("121\n###\n", 2);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_hint_new (position, SAPER_FLAGS_OPINIONS, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Along "1#1#1#...", each 1 settles the next hidden cell. The proof of a far cell takes all the
 * numbers before it and none after, and there are too many sets to try. */
static void
test_long_proof (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (800, 1, 200);
  g_autoptr (SaperHint) hint = NULL;

  for (int x = 0; x < position->width; x += 2)
    position->cells[x] = 1;
  hint = saper_hint_new_for_cell (position, SAPER_FLAGS_OPINIONS, 599, NULL, NULL);

  g_assert_cmpint (hint->kind, ==, SAPER_HINT_SAFE);
  g_assert_true (hint->exact);
  g_assert_cmpuint (hint->because->len, ==, 300);
  g_assert_cmpint (g_array_index (hint->because, int, 299), ==, 598);
}

/* Brute force. A set of premises has a bit for each open cell, and TOTAL for the mine count. */
#define WIDTH 5
#define HEIGHT 4
#define N_CELLS (WIDTH * HEIGHT)
#define TOTAL 1U

typedef struct
{
  guint premises[N_CELLS];
  guint all;
  guint hidden;
  guint flagged;
  guint *may_be_mine; /* for each set of premises, the cells that some layout makes so */
  guint *may_be_safe;
} Truth;

static int
count_mines_around (guint mines, int cell)
{
  int around[8];
  int count = 0;

  for (int i = saper_list_neighbours (WIDTH, HEIGHT, cell, around); i-- > 0;)
    count += (int) (mines >> around[i] & 1);

  return count;
}

static SaperPosition *
deal_position (GRand *rand)
{
  SaperPosition *position = saper_position_new (WIDTH, HEIGHT, 0);
  guint mines = 0;

  for (int n = g_rand_int_range (rand, 3, 9); n > 0; n--)
    mines |= 1U << g_rand_int_range (rand, 0, N_CELLS);
  position->n_mines = __builtin_popcount (mines);

  for (int n = g_rand_int_range (rand, 8, 20); n > 0; n--)
    {
      int cell = g_rand_int_range (rand, 0, N_CELLS);

      if (g_rand_int_range (rand, 0, mines >> cell & 1 ? 2 : 30) == 0)
        position->cells[cell] = SAPER_CELL_FLAG;
      else if (!(mines >> cell & 1) && count_mines_around (mines, cell) > 0)
        position->cells[cell] =
            count_mines_around (mines, cell) + (g_rand_int_range (rand, 0, 50) == 0);
    }

  return position;
}

static Truth
find_truth (const SaperPosition *position, gboolean trust_flags)
{
  Truth truth = { .all = TOTAL };
  guint known, mines = 0;

  for (int cell = 0; cell < N_CELLS; cell++)
    {
      if (saper_cell_is_open (position->cells[cell]))
        truth.premises[cell] = truth.all + 1;
      truth.all |= truth.premises[cell];
      truth.hidden |= (guint) !saper_cell_is_open (position->cells[cell]) << cell;
      truth.flagged |= (guint) (position->cells[cell] == SAPER_CELL_FLAG) << cell;
    }
  known = trust_flags ? truth.flagged : 0;
  truth.may_be_mine = g_new0 (guint, truth.all + 1);
  truth.may_be_safe = g_new0 (guint, truth.all + 1);

  do
    {
      guint met = __builtin_popcount (mines | known) == position->n_mines ? TOTAL : 0;

      for (int cell = 0; cell < N_CELLS; cell++)
        if (truth.premises[cell]
            && count_mines_around (mines | known, cell) == position->cells[cell])
          met |= truth.premises[cell];
      truth.may_be_mine[met] |= mines | known;
      truth.may_be_safe[met] |= ~(mines | known);
      mines = (mines - (truth.hidden & ~known)) & truth.hidden & ~known;
    }
  while (mines != 0);

  for (guint bit = 1; bit <= truth.all; bit *= 2)
    for (guint set = 0; set <= truth.all; set++)
      {
        truth.may_be_mine[set] |= truth.may_be_mine[set | bit];
        truth.may_be_safe[set] |= truth.may_be_safe[set | bit];
      }

  return truth;
}

/* Lower is easier; G_MAXINT if @set proves nothing of @cells that a hint may name. */
static int
rate (const Truth *truth, guint set, guint cells)
{
  guint safe = cells & ~truth->may_be_mine[set];
  int size = 3 * (__builtin_popcount (set) + (set & TOTAL ? N_CELLS : 0));

  if (safe != 0)
    return size + !(safe & truth->flagged);

  return cells & ~truth->may_be_safe[set] & ~truth->flagged ? size + 2 : G_MAXINT;
}

static void
check_hint (const Truth *truth, const SaperHint *hint)
{
  guint set = hint->uses_mine_count ? TOTAL : 0;
  guint cell = 1U << hint->cell;
  int easiest = G_MAXINT;

  for (guint other = 0; other <= truth->all; other++)
    easiest = MIN (easiest, rate (truth, other, truth->hidden));
  for (guint i = 0; i < hint->because->len; i++)
    set |= truth->premises[g_array_index (hint->because, int, i)];

  g_assert_true (hint->exact);
  g_assert_true (cell & truth->hidden);
  g_assert_cmpint (rate (truth, set, cell), ==, easiest);
  g_assert_cmpint (hint->kind == SAPER_HINT_GUESS, ==, easiest == G_MAXINT);
  g_assert_cmpint (hint->kind == SAPER_HINT_SAFE, ==, !(truth->may_be_mine[truth->all] & cell));
  g_assert_cmpint (hint->kind == SAPER_HINT_MINE, ==, !(truth->may_be_safe[truth->all] & cell));
  g_assert_cmpint (hint->wrong_flag, ==, hint->kind == SAPER_HINT_SAFE && (cell & truth->flagged));
  g_assert_cmpuint (strlen (hint->text), <=, MAX_TEXT);
}

static void
check_contradiction (const Truth *truth, const char *message)
{
  guint set = strstr (message, "mine count") != NULL ? TOTAL : 0;

  for (int cell = 0; cell < N_CELLS; cell++)
    {
      g_autofree char *place =
          g_strdup_printf ("row %d, column %d", cell / WIDTH + 1, cell % WIDTH + 1);

      if (strstr (message, place) != NULL)
        set |= truth->premises[cell];
    }

  g_assert_cmpuint (truth->may_be_safe[set], ==, 0);
  for (guint bit = 1; bit <= set; bit *= 2)
    if (set & bit)
      g_assert_cmpuint (truth->may_be_safe[set & ~bit], !=, 0);
}

static void
test_brute_force (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);
  int n_contradictions = 0, n_long = 0, n_counts = 0, n_guesses = 0;

  for (int i = 0; i < N_POSITIONS; i++)
    {
      gboolean trust_flags = i % 2;
      g_autoptr (SaperPosition) position = deal_position (rand);
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperHint) hint = saper_hint_new (
          position, trust_flags ? SAPER_FLAGS_TRUSTED : SAPER_FLAGS_OPINIONS, NULL, &error);
      Truth truth = find_truth (position, trust_flags);

      if (truth.may_be_safe[truth.all] == 0)
        {
          g_autoptr (GError) odds_error = NULL;

          g_assert_null (hint);
          g_assert_null (saper_odds_new (position, trust_flags, NULL, &odds_error));
          g_assert_cmpstr (odds_error->message, ==, error->message);
          check_contradiction (&truth, error->message);
          n_contradictions++;
        }
      else if (hint == NULL)
        g_assert_cmpuint (truth.hidden & (truth.may_be_safe[truth.all] | ~truth.flagged), ==, 0);
      else
        {
          check_hint (&truth, hint);
          n_long += hint->because->len > 2;
          n_counts += hint->uses_mine_count;
          n_guesses += hint->kind == SAPER_HINT_GUESS;
        }

      g_free (truth.may_be_mine);
      g_free (truth.may_be_safe);
    }

  g_test_message ("%d contradictions, %d long proofs, %d counts, %d guesses", n_contradictions,
                  n_long, n_counts, n_guesses);
  g_assert_cmpint (MIN (MIN (n_contradictions, n_long), MIN (n_counts, n_guesses)), >=, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/hint/example/", examples[i].name, NULL);

      g_test_add_data_func (path, &examples[i], test_example);
    }
  g_test_add_func ("/hint/for-cell", test_for_cell);
  g_test_add_func ("/hint/cancelled", test_cancelled);
  g_test_add_func ("/hint/long-proof", test_long_proof);
  g_test_add_func ("/hint/brute-force", test_brute_force);

  return g_test_run ();
}
