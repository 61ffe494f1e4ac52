/* The causes of seeded losses, against a check that tries every layout and uses no solver. */

#include "core/saper-game.h"
#include "deal/saper-classic.h"
#include "review/saper-better-move.h"
#include "review/saper-explanation.h"
#include "solver/saper-win-odds.h"

#define WIDTH 5
#define HEIGHT 4
#define N_CELLS (WIDTH * HEIGHT)
#define N_MINES 4
#define BIT(cell) (1u << (cell))

/* Sets of cells are masks. */
typedef struct
{
  guint mines;
  guint safe;
} Proven;

static guint around[N_CELLS];

static guint
find_open (const SaperPosition *position)
{
  guint open = 0;

  for (int cell = 0; cell < N_CELLS; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      open |= BIT (cell);

  return open;
}

/* Follows the @numbers one at a time, from the @known mines. */
static Proven
prove_by_singles (const SaperPosition *position, guint numbers, guint known)
{
  guint open = find_open (position);
  Proven proven = { known };

  for (int i = 0; i < N_CELLS * N_CELLS; i++)
    {
      int cell = i % N_CELLS;
      guint unknown = around[cell] & ~(open | proven.mines | proven.safe);
      int need = position->cells[cell] - __builtin_popcount (around[cell] & proven.mines);

      if ((numbers & BIT (cell)) && need == 0)
        proven.safe |= unknown;
      else if ((numbers & BIT (cell)) && need == __builtin_popcount (unknown))
        proven.mines |= unknown;
    }

  return proven;
}

/* Tries every layout that fits the @numbers. Without @use_count, only their neighbours matter. */
static Proven
prove_by_trying (const SaperPosition *position, guint numbers, gboolean use_count, double *odds)
{
  guint scope = use_count ? BIT (N_CELLS) - 1 : 0;
  int n_with_mine[N_CELLS] = { 0 };
  int n_layouts = 0;
  guint mines = 0;
  Proven proven;

  for (int cell = 0; cell < N_CELLS; cell++)
    scope |= numbers & BIT (cell) ? around[cell] : 0;
  scope &= ~find_open (position);
  proven = (Proven){ scope, scope };

  do
    {
      gboolean fits = !use_count || __builtin_popcount (mines) == N_MINES;

      for (int cell = 0; fits && cell < N_CELLS; cell++)
        fits = !(numbers & BIT (cell))
               || __builtin_popcount (mines & around[cell]) == position->cells[cell];
      if (fits)
        {
          proven = (Proven){ proven.mines & mines, proven.safe & ~mines };
          n_layouts++;
          for (int cell = 0; cell < N_CELLS; cell++)
            n_with_mine[cell] += (mines & BIT (cell)) != 0;
        }
      mines = (mines - scope) & scope;
    }
  while (mines != 0);

  for (int cell = 0; odds != NULL && cell < N_CELLS; cell++)
    odds[cell] = (double) n_with_mine[cell] / n_layouts;
  return proven;
}

static guint
find_because (const SaperHint *proof)
{
  guint numbers = 0;

  for (guint i = 0; i < proof->because->len; i++)
    numbers |= BIT (g_array_index (proof->because, int, i));

  return numbers;
}

static void
check_proof (const SaperLoss *loss, const SaperRecord *record)
{
  g_autoptr (SaperHint) proof = saper_loss_prove (loss, SAPER_FLAGS_OPINIONS, NULL, NULL);
  g_autoptr (SaperExplanation) shown =
      saper_explanation_new (&loss->reveal, loss, record, NULL, NULL);
  Proven proven =
      prove_by_trying (loss->position, find_because (proof), proof->uses_mine_count, NULL);
  guint known = 0;

  g_assert_true ((loss->cause == SAPER_CAUSE_WRONG_FLAG ? proven.safe : proven.mines)
                 & BIT (loss->cell));
  g_assert_cmpint (shown->proof->cell, ==, loss->cell);

  /* A slip is shown by single numbers, even where a pattern takes fewer. */
  for (guint i = 0; i < shown->proof->known_mines->len; i++)
    known |= BIT (g_array_index (shown->proof->known_mines, int, i));
  proven = prove_by_singles (loss->position, find_because (shown->proof), known);
  g_assert_true (loss->cause != SAPER_CAUSE_SLIP || (proven.mines & BIT (loss->cell)));
}

static void
check_advice (const SaperLoss *loss, Proven singles, Proven all, const double *odds)
{
  gboolean by_singles;
  g_autoptr (SaperHint) better =
      saper_better_move_find (loss->position, loss->reveal.cell, &by_singles, NULL, NULL);
  const char *lesson = saper_loss_find_lesson (loss, NULL);

  g_assert_cmpint (better->kind, ==, all.safe != 0 ? SAPER_HINT_SAFE : SAPER_HINT_GUESS);
  g_assert_true (all.safe != 0 ? odds[better->cell] == 0 : odds[better->cell] < 1);
  g_assert_true (by_singles || singles.safe == 0);

  if (loss->cause == SAPER_CAUSE_FORCED_GUESS)
    {
      g_autoptr (SaperWinOdds) wins = saper_win_odds_new (
          loss->position, FALSE, SAPER_FIRST_CLICK_ANY, &(SaperBudget){ SAPER_SOLVER_STEPS });
      gboolean rash = odds[loss->cell] > odds[better->cell] && wins->cells[loss->cell] < wins->best;

      g_assert_cmpfloat (wins->cells[better->cell], ==, wins->best);
      g_assert_cmpstr (lesson, ==, rash ? "guessing" : NULL);
    }
  else
    {
      g_assert_nonnull (lesson);
    }
  g_assert_cmpint (g_strcmp0 (lesson, "all-mines") == 0, ==, loss->cause == SAPER_CAUSE_SLIP);
  g_assert_cmpint (g_strcmp0 (lesson, "chording") == 0, ==, loss->cause == SAPER_CAUSE_WRONG_FLAG);
}

static SaperCause
check_loss (const SaperRecord *record, const SaperPosition *position, const SaperMove *last)
{
  g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);
  g_autoptr (SaperLoss) loss = saper_loss_new (review, record, NULL, NULL);
  double odds[N_CELLS];
  Proven singles = prove_by_singles (position, find_open (position), 0);
  Proven all = prove_by_trying (position, find_open (position), TRUE, odds);

  g_assert_cmpint (loss->cause, ==,
                   last->kind == SAPER_MOVE_CHORD     ? SAPER_CAUSE_WRONG_FLAG
                   : singles.mines & BIT (last->cell) ? SAPER_CAUSE_SLIP
                   : all.mines & BIT (last->cell)     ? SAPER_CAUSE_MISREAD
                   : all.safe != 0                    ? SAPER_CAUSE_NEEDLESS_GUESS
                                                      : SAPER_CAUSE_FORCED_GUESS);
  if (loss->cause == SAPER_CAUSE_WRONG_FLAG)
    {
      g_assert_true (around[last->cell] & BIT (loss->cell));
      g_assert_cmpint (position->cells[loss->cell], ==, SAPER_CELL_FLAG);
      g_assert_false (saper_layout_has_mine (record->layout, loss->cell));
    }
  else
    {
      g_assert_cmpint (loss->cell, ==, last->cell);
    }

  g_assert_cmpfloat_with_epsilon (loss->odds, odds[loss->cell], 1e-9);
  g_assert_cmpint (saper_loss_has_proof (loss), ==,
                   ((all.mines | all.safe) & BIT (loss->cell)) != 0);
  if (saper_loss_has_proof (loss))
    check_proof (loss, record);
  check_advice (loss, singles, all, odds);

  return loss->cause;
}

static void
test_against_every_layout (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SaperRules rules = { WIDTH, HEIGHT, N_MINES, SAPER_FIRST_CLICK_ANY };
  int seen[SAPER_N_CAUSES] = { 0 };

  for (int cell = 0; cell < N_CELLS; cell++)
    for (int other = 0; other < N_CELLS; other++)
      if (other != cell && ABS (other % WIDTH - cell % WIDTH) <= 1
          && ABS (other / WIDTH - cell / WIDTH) <= 1)
        around[cell] |= BIT (other);

  for (int seed = 0; seed < 600; seed++)
    {
      g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
      g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&rules, seed));
      SaperBoard *board = saper_game_get_board (game);

      saper_game_set_layout (game, layout);
      while (saper_board_get_state (board) == SAPER_STATE_PLAYING)
        {
          g_autoptr (SaperPosition) position = saper_board_dup_position (board);
          SaperMove move = { 0, g_rand_int_range (random, 0, 3),
                             g_rand_int_range (random, 0, N_CELLS) };

          if (saper_layout_has_mine (layout, move.cell) != (move.kind == SAPER_MOVE_MARK)
              && g_rand_int_range (random, 0, 4) > 0)
            continue;

          saper_game_play (game, &move);
          if (saper_board_get_state (board) == SAPER_STATE_LOST)
            seen[check_loss (saper_game_get_record (game), position, &move)]++;
        }
    }

  for (int cause = 0; cause < SAPER_N_CAUSES; cause++)
    g_assert_cmpint (seen[cause], >, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/loss/against-every-layout", test_against_every_layout);

  return g_test_run ();
}
