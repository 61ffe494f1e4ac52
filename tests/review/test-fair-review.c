/* The dealer and the review must agree. On small boards, the truth comes from listing every layout
 * as a set of bits. */

#include "play/saper-session.h"
#include "review/saper-review.h"

#define WIDTH 4
#define HEIGHT 3
#define AREA (WIDTH * HEIGHT)
#define SIDE 21 /* of a lattice that is too hard to count */

typedef enum
{
  FORCED,
  NEEDLESS,
  PROVEN_MINE,
  HOPELESS,
  N_TRUTHS
} Truth;

static gboolean
agrees (const SaperPosition *position, guint bits)
{
  for (int cell = 0; cell < AREA; cell++)
    {
      int around[8];
      guint n_mines = 0;

      if (!saper_cell_is_open (position->cells[cell]))
        continue;
      for (int i = saper_list_neighbours (WIDTH, HEIGHT, cell, around); i > 0; i--)
        n_mines += bits >> around[i - 1] & 1;
      if ((bits >> cell & 1) || n_mines != position->cells[cell])
        return FALSE;
    }
  return TRUE;
}

static Truth
find_truth (const SaperPosition *position, const int *cells, int n_cells)
{
  guint guess = 0, open = 0, ever = 0, always = ~0U;
  gboolean possible = FALSE;

  for (int i = 0; i < n_cells; i++)
    guess |= 1U << cells[i];
  for (int cell = 0; cell < AREA; cell++)
    open |= (guint) saper_cell_is_open (position->cells[cell]) << cell;

  for (guint bits = 0; bits < 1U << AREA; bits++)
    if (!(bits & open) && __builtin_popcount (bits) == position->n_mines && agrees (position, bits))
      {
        ever |= bits;
        always &= bits;
        possible = possible || !(bits & guess);
      }

  if (always & guess)
    return PROVEN_MINE;
  if ((ever | open) != (1U << AREA) - 1)
    return NEEDLESS;
  return possible ? FORCED : HOPELESS;
}

/* Moves the flags around the open @cell to as many random neighbours as it has mines. */
static void
flag_at_random (SaperSession *session, int cell, GRand *random)
{
  const SaperPosition *position = saper_board_get_position (saper_session_get_board (session));
  int around[8];
  int n = saper_list_neighbours (WIDTH, HEIGHT, cell, around);

  for (int i = 0; i < n; i++)
    while (!saper_cell_is_open (position->cells[around[i]])
           && position->cells[around[i]] != SAPER_CELL_HIDDEN)
      saper_session_move (session, SAPER_MOVE_MARK, around[i]);

  for (guint left = position->cells[cell]; left > 0;)
    {
      int other = around[g_rand_int_range (random, 0, n)];

      if (position->cells[other] == SAPER_CELL_HIDDEN)
        {
          saper_session_move (session, SAPER_MOVE_MARK, other);
          left--;
        }
    }
}

static void
test_against_brute_force (void)
{
  static const char *const verdicts[] = { NULL, "needless-guess", "proven-mine", "proven-mine" };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  int n_chords[N_TRUTHS] = { 0 };

  for (int seed = 0; seed < 3000; seed++)
    {
      SaperRules rules = { WIDTH, HEIGHT, 2 + seed % 5, seed % 3, .mode = SAPER_MODE_FAIR };
      g_autoptr (SaperSession) session = saper_session_new (saper_record_new (&rules, seed));
      g_autoptr (SaperReview) review = NULL;
      SaperBoard *board = saper_session_get_board (session);
      Truth truth = FORCED;

      while (!saper_session_is_over (session))
        {
          SaperMove move = { 0, SAPER_MOVE_OPEN, g_rand_int_range (random, 0, AREA) };
          int cells[8];
          int n;

          if (saper_cell_is_open (saper_board_get_position (board)->cells[move.cell]))
            {
              move.kind = SAPER_MOVE_CHORD;
              flag_at_random (session, move.cell, random);
            }
          n = saper_move_list_cells (&move, saper_board_get_position (board), cells);
          if (n == 0)
            {
              saper_session_move (session, SAPER_MOVE_MARK, move.cell);
              continue;
            }

          truth = find_truth (saper_board_get_position (board), cells, n);
          n_chords[truth] += n > 1;
          saper_session_move (session, move.kind, move.cell);
          if (truth != NEEDLESS)
            g_assert_cmpint (saper_board_get_state (board) == SAPER_STATE_LOST, ==,
                             truth != FORCED);
        }

      review = saper_review_new (saper_session_get_record (session), NULL, NULL);
      g_assert_true (review->exact);
      g_assert_cmpint (review->state, ==, saper_board_get_state (board));
      if (review->state == SAPER_STATE_LOST)
        {
          g_assert_cmpstr (saper_review_get_verdict (review), ==, verdicts[truth]);
          g_assert_cmpint (saper_review_get_fatal (review)->hopeless, ==, truth == HOPELESS);
        }
    }

  for (int truth = 0; truth < N_TRUTHS; truth++)
    g_assert_cmpint (n_chords[truth], >, 2);
}

/* Returns (transfer full) a fair game that has opened the middling numbers of a lattice. */
static SaperRecord *
record_lattice (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (SaperLayout) layout = NULL;
  SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 0);
  guint8 mines[SIDE * SIDE];

  for (int cell = 0; cell < SIDE * SIDE; cell++)
    mines[cell] = !(cell % SIDE % 2 && cell / SIDE % 2) && g_rand_double (random) < 0.45;
  layout = saper_layout_new (SIDE, SIDE, mines);
  saper_record_set_layout (record, layout);
  record->rules.mode = SAPER_MODE_FAIR;

  /* As on a chessboard, the first half of the numbers share few cells, and are quick to review. */
  for (int half = 0; half < 2; half++)
    for (int y = 1; y < SIDE; y += 2)
      for (int x = 1; x < SIDE; x += 2)
        {
          SaperMove move = { 0, SAPER_MOVE_OPEN, y * SIDE + x };

          if ((x / 2 + y / 2) % 2 == half && layout->cells[move.cell] >= 2
              && layout->cells[move.cell] <= 6)
            g_array_append_val (record->moves, move);
        }

  return record;
}

static void
test_past_the_budget (void)
{
  g_autoptr (SaperRecord) record = record_lattice ();
  g_autoptr (SaperSession) session = saper_session_new (saper_record_copy (record));
  g_autoptr (SaperReview) review = NULL;
  SaperMove move = { 0, SAPER_MOVE_OPEN, SIDE * SIDE / 2 };

  while (!saper_layout_has_mine (record->layout, move.cell))
    move.cell++;
  saper_session_move (session, move.kind, move.cell);
  g_assert_false (saper_session_is_over (session));

  /* Had the dealer found no other layout, the game would stand like this. */
  g_array_append_val (record->moves, move);
  review = saper_review_new (record, NULL, NULL);
  g_assert_cmpstr (saper_review_get_verdict (review), ==, "proven-mine");
  g_assert_true (saper_review_get_fatal (review)->estimated);
  g_assert_false (review->exact);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fair-review/against-brute-force", test_against_brute_force);
  g_test_add_func ("/fair-review/past-the-budget", test_past_the_budget);
  return g_test_run ();
}
