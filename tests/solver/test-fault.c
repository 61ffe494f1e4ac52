#include <stdlib.h>

#include "common/pictures.h"
#include "core/saper-random.h"
#include "solver/saper-fault.h"
#include "solver/saper-hint.h"
#include "solver/saper-odds.h"

#define WIDTH 5
#define HEIGHT 4
#define AREA (WIDTH * HEIGHT)
#define ALL G_MAXUINT32

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static SaperFault *
find (const SaperPosition *position, gboolean use_total)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  SaperFault *fault;

  saper_fault_find_async (saper_position_copy (position), use_total, NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  fault = saper_fault_find_finish (result, &error);
  g_assert_no_error (error);
  return fault;
}

/* Half of a real board, with a number or the total often wrong. */
static SaperPosition *
make_position (SaperRandom *random)
{
  SaperPosition *position = saper_position_new (WIDTH, HEIGHT, 0);
  g_autoptr (SaperLayout) layout = NULL;
  guint8 mines[AREA];

  for (int cell = 0; cell < AREA; cell++)
    mines[cell] = saper_random_below (random, 4) == 0;
  layout = saper_layout_new (WIDTH, HEIGHT, mines);

  for (int cell = 0; cell < AREA; cell++)
    if (mines[cell] || saper_random_below (random, 3) == 0)
      position->cells[cell] = saper_random_below (random, 5) ? SAPER_CELL_HIDDEN : SAPER_CELL_FLAG;
    else
      position->cells[cell] =
          saper_random_below (random, 12) ? layout->cells[cell] : saper_random_below (random, 4);
  position->n_mines = abs (layout->n_mines + saper_random_below (random, 5) - 2);

  return position;
}

static gboolean
can_hold (const SaperPosition *position, guint32 numbers, gboolean use_total)
{
  guint32 counts[AREA + 3] = { 0 };
  int n = count_fitting_layouts (position, numbers, counts);

  return use_total ? counts[position->n_mines] > 0 : n > 0;
}

static void
check_fault (const SaperPosition *position, const SaperFault *fault)
{
  guint32 counts[AREA + 1] = { 0 };
  guint32 set = 0;
  int least = -1, most = -1;

  g_assert_cmpint (fault->uses_total, ==, count_fitting_layouts (position, ALL, counts) > 0);
  for (int total = 0; total <= AREA; total++)
    if (counts[total] > 0)
      {
        least = least < 0 ? total : least;
        most = total;
      }
  g_assert_cmpint (fault->least, ==, least);
  g_assert_cmpint (fault->most, ==, most);

  for (guint i = 0; i < fault->cells->len; i++)
    set |= 1U << g_array_index (fault->cells, int, i);
  g_assert_false (can_hold (position, set, fault->uses_total));
  g_assert_true (fault->irreducible);
  for (guint32 rest = set; rest != 0; rest &= rest - 1)
    g_assert_true (can_hold (position, set & ~(rest & -rest), fault->uses_total));
}

static void
check_errors (const SaperPosition *position, const SaperFault *fault)
{
  g_autoptr (GError) odds_error = NULL;
  g_autoptr (GError) hint_error = NULL;

  g_assert_null (saper_odds_new (position, FALSE, NULL, &odds_error));
  g_assert_null (saper_hint_new (position, SAPER_FLAGS_PROVEN, NULL, &hint_error));
  g_assert_cmpstr (odds_error->message, ==, fault->message);
  g_assert_cmpstr (hint_error->message, ==, fault->message);
}

static void
test_brute_force (void)
{
  SaperRandom random = saper_random_start (15, 0);
  int n_fitting = 0, n_totals = 0, n_chains = 0;

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (SaperPosition) position = make_position (&random);
      g_autoptr (SaperFault) fault = find (position, TRUE);
      g_autoptr (SaperFault) bare = find (position, FALSE);

      g_assert_cmpint (fault == NULL, ==, can_hold (position, ALL, TRUE));
      g_assert_cmpint (bare == NULL, ==, can_hold (position, ALL, FALSE));
      n_fitting += fault == NULL;
      if (fault == NULL)
        continue;

      check_fault (position, fault);
      check_errors (position, fault);
      if (bare != NULL)
        g_assert_cmpstr (bare->message, ==, fault->message);
      n_totals += fault->uses_total;
      n_chains += !fault->uses_total && fault->cells->len > 2;
    }

  g_test_message ("%d fit, %d totals, %d chains", n_fitting, n_totals, n_chains);
  g_assert_cmpint (MIN (n_fitting, MIN (n_totals, n_chains)), >, 50);
}

static void
test_sentences (void)
{
  static const struct
  {
    const char *picture;
    int n_mines;
    const char *text;
  } cases[] = {
    { "3##\n", 1, "No layout fits: the crossed number cannot be met." },
    { "1#0\n", 1, "No layout fits: the crossed numbers cannot all be met." },
    { "#2##\n", 1,
      "A total of 1 is too few mines. This position needs from 2 to 3. "
      "What is circled rules that total out." },
    { "#2##\n", 4, "A total of 4 is too many mines. This position needs from 2 to 3." },
    { "#2#\n", 3, "A total of 3 does not fit. This position needs exactly 2." },
    { "#1#1#\n", 0,
      "A total of 0 is too few mines. This position needs from 1 to 2. "
      "What is circled rules that total out." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SaperPosition) position =
          position_from_picture (cases[i].picture, cases[i].n_mines);
      g_autoptr (SaperFault) fault = find (position, TRUE);

      g_assert_cmpstr (fault->text, ==, cases[i].text);
    }
}

/* Far from the first cell, and with no single number to give it away. */
static void
test_huge_board (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (1000, 1000, 100000);
  g_autoptr (SaperFault) fault = NULL;

  for (int cell = 0; cell < 900 * 1000; cell += 7)
    if (cell / 1000 % 4 == 0)
      position->cells[cell] = 1;
  position->cells[950 * 1000 + 950] = 1;
  position->cells[950 * 1000 + 951] = 5;

  fault = find (position, TRUE);
  g_assert_cmpstr (fault->spoken, ==,
                   "No layout fits. At fault: the 1 at row 951, column 951; "
                   "the 5 at row 951, column 952.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fault/brute-force", test_brute_force);
  g_test_add_func ("/fault/sentences", test_sentences);
  g_test_add_func ("/fault/huge-board", test_huge_board);
  return g_test_run ();
}
