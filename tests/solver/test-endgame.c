#include <math.h>

#include "common/pictures.h"
#include "core/saper-flood.h"
#include "core/saper-random.h"
#include "deal/saper-classic.h"
#include "play/saper-autoplayer.h"
#include "solver/saper-endgame.h"
#include "solver/saper-rivals.h"
#include "solver/saper-win-odds.h"

#define MAX_AREA 24
#define assert_same_chance(a, b) g_assert_cmpfloat_with_epsilon (a, b, 1e-12)

static int
get_area (const SaperPosition *position)
{
  return position->width * position->height;
}

/* Returns (transfer full) every layout that fits @position. */
static GPtrArray *
list_layouts (const SaperPosition *position)
{
  GPtrArray *layouts = g_ptr_array_new_with_free_func ((GDestroyNotify) saper_layout_unref);
  guint hidden = 0, bits = 0;

  for (int i = 0; i < get_area (position); i++)
    hidden |= (guint) !saper_cell_is_open (position->cells[i]) << i;

  do
    {
      g_autoptr (SaperLayout) layout = NULL;
      guint8 mines[MAX_AREA];
      gboolean fits = TRUE;

      if (__builtin_popcount (bits) != position->n_mines)
        continue;

      for (int i = 0; i < get_area (position); i++)
        mines[i] = bits >> i & 1;
      layout = saper_layout_new (position->width, position->height, mines);
      for (int i = 0; i < get_area (position); i++)
        fits = fits && (hidden >> i & 1 || position->cells[i] == layout->cells[i]);
      if (fits)
        g_ptr_array_add (layouts, g_steal_pointer (&layout));
    }
  while ((bits = (bits - hidden) & hidden) != 0);

  return layouts;
}

static int play_best (GHashTable *seen, const SaperPosition *position, const GPtrArray *layouts);

/* The plain search: clicks @cell in each layout as the game does, and goes on from each sight. */
static int
play_cell (GHashTable *seen, const SaperPosition *position, const GPtrArray *layouts, int cell)
{
  g_autoptr (GHashTable) sights =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  GHashTableIter iter;
  GPtrArray *alike;
  char *sight;
  int wins = 0;

  for (guint i = 0; i < layouts->len && !saper_cell_is_open (position->cells[cell]); i++)
    if (!saper_layout_has_mine (layouts->pdata[i], cell))
      {
        g_autoptr (SaperPosition) next = saper_position_copy (position);
        g_autofree char *text = NULL;

        saper_flood (next, layouts->pdata[i], cell, NULL);
        text = saper_position_to_text (next);
        if (!g_hash_table_contains (sights, text))
          g_hash_table_insert (sights, g_strdup (text), g_ptr_array_new ());
        g_ptr_array_add (g_hash_table_lookup (sights, text), layouts->pdata[i]);
      }

  g_hash_table_iter_init (&iter, sights);
  while (g_hash_table_iter_next (&iter, (gpointer *) &sight, (gpointer *) &alike))
    {
      if (!g_hash_table_contains (seen, sight))
        {
          g_autoptr (SaperPosition) next = position_from_picture (sight, position->n_mines);

          g_hash_table_insert (seen, g_strdup (sight),
                               GINT_TO_POINTER (play_best (seen, next, alike)));
        }
      wins += GPOINTER_TO_INT (g_hash_table_lookup (seen, sight));
    }

  return wins;
}

static int
play_best (GHashTable *seen, const SaperPosition *position, const GPtrArray *layouts)
{
  int best = 1;

  for (int cell = 0; layouts->len > 1 && cell < get_area (position); cell++)
    {
      int wins = play_cell (seen, position, layouts, cell);

      best = MAX (best, wins);
    }

  return best;
}

static SaperWinOdds *
rate (const SaperPosition *position, SaperFirstClick first_click)
{
  SaperBudget budget = { SAPER_SOLVER_STEPS };

  return saper_win_odds_new (position, FALSE, first_click, &budget);
}

/* Returns (transfer full) a seeded position with at most @n_hidden hidden cells. */
static SaperPosition *
make_position (int seed, int n_hidden)
{
  static const int sizes[][2] = { { 4, 3 }, { 4, 4 }, { 6, 4 }, { 12, 2 }, { 8, 3 }, { 16, 1 } };
  SaperRandom random = saper_random_start (seed, 1);
  SaperRules rules = { sizes[seed % 6][0], sizes[seed % 6][1], 2 + saper_random_below (&random, 6),
                       SAPER_FIRST_CLICK_ANY };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 0);
  SaperPosition *position = saper_position_new (rules.width, rules.height, rules.n_mines);

  for (int left = get_area (position); left > n_hidden;)
    {
      int cell = saper_random_below (&random, get_area (position));

      if (!saper_layout_has_mine (layout, cell))
        left -= saper_flood (position, layout, cell, NULL);
    }

  return position;
}

/* Checks that the moves named are as good as any, and returns whether a region had one. */
static gboolean
check_moves (SaperEndgame *endgame, const SaperPosition *position, const SaperWinOdds *odds)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS };
  SaperEndgameMove move;

  saper_solve (counter, knowledge, &budget);
  g_assert_true (saper_endgame_solve (endgame, knowledge, counter, 100000, &budget, &move));
  assert_same_chance (move.chance, odds->best);
  if (move.spot != 0)
    g_assert_cmpfloat (odds->cells[saper_knowledge_get_cell (knowledge, move.spot)], ==,
                       odds->best);
  else
    g_assert_cmpfloat (odds->best, ==, 1);

  if (!saper_endgame_solve_region (endgame, knowledge, counter, 100000, &budget, &move))
    return FALSE;

  g_assert_cmpfloat (odds->cells[saper_knowledge_get_cell (knowledge, move.spot)], ==, odds->best);
  g_assert_cmpfloat (move.chance, >=, odds->best - 1e-12);
  return TRUE;
}

static void
test_against_plain_search (void)
{
  g_autoptr (SaperEndgame) endgame = saper_endgame_new ();
  int n_risky = 0, n_regions = 0;

  for (int seed = 0; seed < (g_test_thorough () ? 20000 : 600); seed++)
    {
      g_autoptr (SaperPosition) position = make_position (seed, 9 + seed % 5 / 2);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      g_autoptr (GPtrArray) layouts = list_layouts (position);
      g_autoptr (SaperWinOdds) odds = rate (position, SAPER_FIRST_CLICK_SAFE);

      g_assert_nonnull (odds);
      assert_same_chance (odds->best, (double) play_best (seen, position, layouts) / layouts->len);
      for (int cell = 0; cell < get_area (position); cell++)
        assert_same_chance (odds->cells[cell],
                            (double) play_cell (seen, position, layouts, cell) / layouts->len);

      n_regions += check_moves (endgame, position, odds);
      n_risky += odds->best < 1;
    }

  g_assert_cmpint (n_risky, >, 200);
  g_assert_cmpint (n_regions, >, 20);
}

static void
check_opening (const SaperRules *rules)
{
  g_autoptr (SaperPosition) position =
      saper_position_new (rules->width, rules->height, rules->n_mines);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) layouts = list_layouts (position);
  g_autoptr (SaperWinOdds) odds = rate (position, rules->first_click);

  for (int cell = 0; cell < get_area (position); cell++)
    {
      g_autoptr (GPtrArray) dealt = g_ptr_array_new ();
      int kept[9];
      int n_kept = saper_list_kept_free (rules, cell, kept);

      for (guint i = 0; i < layouts->len; i++)
        {
          gboolean is_free = TRUE;

          for (int k = 0; k < n_kept; k++)
            is_free = is_free && !saper_layout_has_mine (layouts->pdata[i], kept[k]);
          if (is_free)
            g_ptr_array_add (dealt, layouts->pdata[i]);
        }

      assert_same_chance (odds->cells[cell],
                          (double) play_cell (seen, position, dealt, cell) / dealt->len);
    }
}

static void
test_opening (void)
{
  for (SaperFirstClick rule = 0; rule <= SAPER_FIRST_CLICK_ANY; rule++)
    {
      for (int n_mines = 0; n_mines < 9; n_mines++)
        check_opening (&(SaperRules){ 3, 3, n_mines, rule });
      check_opening (&(SaperRules){ 5, 2, 3, rule });
      check_opening (&(SaperRules){ 1, 7, 2, rule });
    }
}

static void
test_four_by_four (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (4, 4, 4);
  g_autoptr (SaperWinOdds) odds = rate (position, SAPER_FIRST_CLICK_ANY);

  assert_same_chance (odds->cells[0], 949 / 1820.0);
  assert_same_chance (odds->cells[1], 961 / 1820.0);
  assert_same_chance (odds->cells[5], 914 / 1820.0);
}

static void
test_autoplayer_is_perfect (void)
{
  SaperRules rules = { 4, 4, 4, SAPER_FIRST_CLICK_ANY };
  g_autoptr (SaperPosition) position = saper_position_new (4, 4, 4);
  g_autoptr (GPtrArray) layouts = list_layouts (position);
  g_autoptr (SaperAutoplayer) player = saper_autoplayer_new ();
  int n_won = 0;

  for (guint i = 0; i < layouts->len; i++)
    {
      g_autoptr (SaperRecord) record = saper_record_new (&rules, 0);

      record->layout = saper_layout_ref (layouts->pdata[i]);
      g_assert_true (saper_autoplayer_play (player, record, NULL));
      n_won += record->first_ending == SAPER_STATE_WON;
    }

  g_assert_cmpuint (layouts->len, ==, 1820);
  g_assert_cmpint (n_won, ==, 961);
}

/* Forty coin tosses are a million million layouts, but each is an island of its own. */
static void
test_islands (void)
{
  g_autoptr (GString) picture = g_string_new ("");
  g_autoptr (SaperPosition) position = NULL;
  g_autoptr (SaperWinOdds) odds = NULL;
  SaperBudget budget = { SAPER_SOLVER_STEPS };

  for (int i = 0; i < 40; i++)
    g_string_append (picture, "##\n33\nFF\n");
  position = position_from_picture (picture->str, 120);
  odds = saper_win_odds_new (position, TRUE, SAPER_FIRST_CLICK_SAFE, &budget);
  g_assert_cmpfloat (odds->best, ==, ldexp (1, -40));
  g_assert_cmpfloat (odds->cells[0], ==, odds->best);
  g_assert_cmpfloat (odds->cells[4], ==, 0);
}

static void
test_most_cells (void)
{
  g_autoptr (SaperPosition) most = saper_position_new (8, 8, 1);
  g_autoptr (SaperPosition) more = saper_position_new (13, 5, 1);
  g_autoptr (SaperWinOdds) odds = rate (most, SAPER_FIRST_CLICK_ANY);

  assert_same_chance (odds->cells[63], 63 / 64.0);
  g_assert_null (rate (more, SAPER_FIRST_CLICK_ANY));
}

static gboolean
look_alike (const SaperIsland *island, guint64 one, guint64 other)
{
  for (int cell = 0; cell < island->n_cells; cell++)
    if (!((one | other) >> cell & 1)
        && __builtin_popcountll (one & island->neighbours[cell])
               != __builtin_popcountll (other & island->neighbours[cell]))
      return FALSE;

  return TRUE;
}

/* More than 4,096 layouts fill both levels of the index. */
static void
test_rivals (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (4, 4, 6);
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (GHashTable) listed = g_hash_table_new (g_int64_hash, g_int64_equal);
  g_autoptr (GPtrArray) islands = NULL;
  g_autofree SaperSight *sights = g_new (SaperSight, 8008);
  SaperBudget budget = { SAPER_SOLVER_STEPS };

  saper_solve (counter, knowledge, &budget);
  g_assert_null (saper_list_all_islands (knowledge, counter, 8007, &budget));
  islands = saper_list_all_islands (knowledge, counter, 8008, &budget);
  saper_list_rivals (islands->pdata[0], sights, &budget);

  for (int i = 0; i < 8008; i++)
    {
      gboolean is_alone = (i == 0 || sights[i - 1].team != sights[i].team)
                          && (i == 8007 || sights[i + 1].team != sights[i].team);

      g_assert_true (g_hash_table_add (listed, &sights[i].mines));
      for (int j = i + 1; j < 8008 && sights[j].team == sights[i].team; j++)
        g_assert_true (look_alike (islands->pdata[0], sights[i].mines, sights[j].mines));
      for (int j = i + 1; j < 8008 && is_alone && i % 16 == 0; j++)
        g_assert_false (look_alike (islands->pdata[0], sights[i].mines, sights[j].mines));
    }
}

static void
test_unfinished (void)
{
  g_autoptr (SaperPosition) expert = saper_position_new (30, 16, 99);
  g_autoptr (SaperPosition) crowded = saper_position_new (8, 8, 10);
  g_autoptr (SaperPosition) small = saper_position_new (4, 4, 4);
  g_autoptr (SaperPosition) wrong = position_from_picture ("2#\n", 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };

  g_assert_null (saper_win_odds_new (expert, FALSE, SAPER_FIRST_CLICK_SAFE, &budget));
  g_assert_null (saper_win_odds_new (crowded, FALSE, SAPER_FIRST_CLICK_SAFE, &budget));
  g_assert_null (saper_win_odds_new (wrong, FALSE, SAPER_FIRST_CLICK_SAFE, &budget));
  g_assert_cmpint (budget.steps, >, SAPER_SOLVER_STEPS - 100000);

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_win_odds_new (small, FALSE, SAPER_FIRST_CLICK_ANY, &budget));

  /* Whatever the budget, the answer is right or there is none. */
  for (gint64 steps = 1;; steps += steps / 2 + 1)
    {
      g_autoptr (SaperWinOdds) odds =
          saper_win_odds_new (small, FALSE, SAPER_FIRST_CLICK_ANY, &(SaperBudget){ steps });

      if (odds == NULL)
        continue;

      g_assert_cmpint (steps, >, 100000);
      assert_same_chance (odds->best, 961 / 1820.0);
      break;
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/endgame/against-plain-search", test_against_plain_search);
  g_test_add_func ("/endgame/opening", test_opening);
  g_test_add_func ("/endgame/four-by-four", test_four_by_four);
  g_test_add_func ("/endgame/autoplayer-is-perfect", test_autoplayer_is_perfect);
  g_test_add_func ("/endgame/islands", test_islands);
  g_test_add_func ("/endgame/most-cells", test_most_cells);
  g_test_add_func ("/endgame/rivals", test_rivals);
  g_test_add_func ("/endgame/unfinished", test_unfinished);

  return g_test_run ();
}
