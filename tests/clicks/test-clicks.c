#include <stdlib.h>

#include "boards.h"
#include "clicks/saper-chord-order.h"
#include "clicks/saper-chord-sweep.h"
#include "clicks/saper-click-line.h"
#include "common/pictures.h"
#include "core/saper-metrics.h"

static gboolean (*const verbs[]) (SaperBoard *, int, int) = {
  [SAPER_MOVE_OPEN] = saper_board_reveal,
  [SAPER_MOVE_MARK] = saper_board_cycle_mark,
  [SAPER_MOVE_CHORD] = saper_board_chord,
};

static int
count_bbbv (SaperLayout *layout)
{
  g_autoptr (SaperRecord) record = saper_record_new (&(SaperRules){ 0 }, 1);

  saper_record_set_layout (record, layout);
  return saper_metrics_measure (record).bbbv;
}

/* Returns the fewest clicks, once they have won on a board and each has changed it. */
static int
find_and_play (SaperLayout *layout, gboolean exact)
{
  g_autoptr (SaperClicks) clicks = saper_clicks_find (layout, NULL, NULL);
  g_autoptr (SaperBoard) board = saper_board_new_for_layout (layout);

  g_assert_cmpint (clicks->exact, ==, exact);
  g_assert_cmpint (clicks->fewest, ==, clicks->moves->len);
  g_assert_cmpint (clicks->fewest, <=, count_bbbv (layout));
  for (guint i = 0; i < clicks->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (clicks->moves, SaperMove, i);

      g_assert_true (
          verbs[move->kind](board, move->cell % layout->width, move->cell / layout->width));
    }
  g_assert_cmpint (saper_board_get_state (board), ==, SAPER_STATE_WON);
  return clicks->fewest;
}

static void
test_pictures (void)
{
  static const struct
  {
    const char *picture;
    int fewest;
  } cases[] = {
    { ".\n", 1 },
    { "*.*\n", 1 },
    { ".*.*.\n", 3 },
    { "...\n"
      ".*.\n"
      "...\n",
      5 },
    { "..*..\n"
      "..*..\n",
      2 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SaperLayout) layout = layout_from_picture (cases[i].picture);

      g_assert_cmpint (find_and_play (layout, TRUE), ==, cases[i].fewest);
    }
}

/* Tries every move on every cell, wrong flags too. @failed has how many clicks were too few for
 * each position. */
static gboolean
can_win (SaperBoard *board, int n_clicks, GHashTable *failed)
{
  const SaperPosition *position = saper_board_get_position (board);
  g_autofree char *text = NULL;
  int width = position->width;
  int area = width * position->height;

  if (n_clicks == 0 || saper_board_get_state (board) != SAPER_STATE_PLAYING)
    return saper_board_get_state (board) == SAPER_STATE_WON;

  text = saper_position_to_text (position);
  if (GPOINTER_TO_INT (g_hash_table_lookup (failed, text)) >= n_clicks)
    return FALSE;
  g_hash_table_insert (failed, g_steal_pointer (&text), GINT_TO_POINTER (n_clicks));

  for (int move = 0; move < 3 * area; move++)
    if (verbs[move / area](board, move % width, move % area / width))
      {
        if (can_win (board, n_clicks - 1, failed))
          return TRUE;
        saper_board_take_back (board);
      }
  return FALSE;
}

static void
test_no_play_is_shorter (void)
{
  int n_with_chords = 0;

  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (SaperLayout) layout = scatter_mines (3 + seed % 2, 3, 1 + seed / 2 % 2, seed);
      g_autoptr (SaperBoard) board = saper_board_new_for_layout (layout);
      g_autoptr (GHashTable) failed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      int fewest = find_and_play (layout, TRUE);

      g_assert_false (can_win (board, fewest - 1, failed));
      g_assert_true (can_win (board, fewest, failed));
      n_with_chords += fewest < count_bbbv (layout);
    }
  g_assert_cmpint (n_with_chords, >=, 5);
}

/* A board of up to 64 cells, as sets of cells. */
typedef struct
{
  guint64 near[64]; /* a cell and its neighbours */
  guint64 mines;
  guint64 zeros;
  guint64 safe;
} Sets;

static int
count_with_chords (const Sets *sets, guint64 chords)
{
  guint64 unopened = chords | sets->zeros;
  guint64 reached = 0;
  int n_clicks = __builtin_popcountll (chords);

  for (; unopened != 0; n_clicks++)
    for (guint64 next = unopened & -unopened; next != 0; next = reached & unopened)
      {
        reached |= sets->near[__builtin_ctzll (next)];
        unopened &= ~(next & -next);
      }
  return n_clicks + __builtin_popcountll ((reached & sets->mines) | (~reached & sets->safe));
}

/* Tries each way to add some of the @numbers to the @chords, while those and their flags alone are
 * fewer than the @best. */
static int
try_chords (const Sets *sets, guint64 chords, guint64 flags, guint64 numbers, int best)
{
  if (__builtin_popcountll (chords | flags) + 1 >= best)
    return best;

  best = MIN (best, count_with_chords (sets, chords));
  for (; numbers != 0; numbers &= numbers - 1)
    best = try_chords (sets, chords | (numbers & -numbers),
                       flags | (sets->near[__builtin_ctzll (numbers)] & sets->mines),
                       numbers & (numbers - 1), best);
  return best;
}

static void
test_no_set_of_chords_is_better (void)
{
  for (int seed = 0; seed < (g_test_slow () ? 5000 : 90); seed++)
    {
      int width = 3 + seed % 5;
      int height = (g_test_slow () ? 30 : 24) / width;
      g_autoptr (SaperLayout) layout = scatter_mines (width, height, 2 + seed / 5 % 6, seed);
      Sets sets = { 0 };

      for (int a = 0; a < width * height; a++)
        {
          for (int b = 0; b < width * height; b++)
            if (ABS (a % width - b % width) <= 1 && ABS (a / width - b / width) <= 1)
              sets.near[a] |= (guint64) 1 << b;
          sets.mines |= (guint64) saper_layout_has_mine (layout, a) << a;
          sets.safe |= (guint64) !saper_layout_has_mine (layout, a) << a;
          sets.zeros |= (guint64) (layout->cells[a] == 0) << a;
        }

      g_assert_cmpint (find_and_play (layout, TRUE), ==,
                       try_chords (&sets, 0, 0, sets.safe & ~sets.zeros, G_MAXINT));
    }
}

static void
test_known_answers (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("SAPER_SHARED") ?: "", "fewest.tsv", NULL);
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &table, NULL, NULL))
    {
      g_test_skip ("no fewest.tsv");
      return;
    }

  lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpint (g_strv_length (lines), >, 1);
  for (int i = 1; lines[i] != NULL; i++)
    {
      g_autofree char *rows = g_strconcat (strrchr (lines[i], '\t') + 1, "\n", NULL);
      g_autoptr (SaperLayout) layout = layout_from_picture (g_strdelimit (rows, " ", '\n'));

      g_assert_cmpint (find_and_play (layout, TRUE), ==, strtol (lines[i], NULL, 10));
    }
}

/* The plain sweep drops no chord and takes another order, so it prunes other states. */
static void
test_levels_agree_with_the_plain_sweep (void)
{
  static const int levels[][3] = { { 20, 4, 5 }, { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };

  for (int seed = 0; seed < (g_test_slow () ? 2000 : 20); seed++)
    {
      const int *level = levels[seed % 4];
      g_autoptr (SaperLayout) layout = scatter_mines (level[0], level[1], level[2], seed);

      g_assert_cmpint (find_and_play (layout, TRUE), ==, count_by_plain_sweep (layout));
    }
}

static void
test_large_and_easy_is_exact (void)
{
  static const int sizes[][3] = { { 300, 300, 200 }, { 400, 5, 400 },  { 5, 400, 400 },
                                  { 1, 1000, 300 },  { 50, 50, 2499 }, { 100, 100, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (SaperLayout) layout = scatter_mines (sizes[i][0], sizes[i][1], sizes[i][2], 1);

      find_and_play (layout, TRUE);
    }
}

/* The first has too many numbers. The second is found to be too wide only by trying. */
static void
test_past_the_budget (void)
{
  static const int sizes[][3] = { { 200, 170, 7000 }, { 50, 50, 500 } };

  for (int i = 0; i < (g_test_slow () ? 2 : 1); i++)
    {
      g_autoptr (SaperLayout) layout = scatter_mines (sizes[i][0], sizes[i][1], sizes[i][2], 1);

      g_assert_cmpint (find_and_play (layout, FALSE), <, count_bbbv (layout) * 3 / 4);
    }
}

static void
test_out_of_steps (void)
{
  g_autoptr (SaperLayout) layout = scatter_mines (30, 16, 99, 1);
  g_autoptr (SaperChordChoice) choice = saper_chord_choice_new (layout);
  g_autoptr (SaperChordGraph) graph = saper_chord_graph_new (choice, (SaperRegion){ 0, 0, 30, 16 });
  g_autoptr (GPtrArray) orders = saper_chord_order_propose (graph);
  g_autoptr (GArray) moves = NULL;

  g_assert_false (saper_chord_sweep_exactly (graph, orders, 1000, choice, NULL));
  g_assert_null (memchr (choice->chorded, TRUE, (gsize) 30 * 16));

  g_assert_true (
      saper_chord_sweep_narrowly (graph, g_ptr_array_index (orders, 0), 4, choice, NULL));
  moves = saper_click_line_new (layout, choice->chorded);
  g_assert_cmpint (moves->len, >=, find_and_play (layout, TRUE));
  g_assert_cmpint (moves->len, <, count_bbbv (layout));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static SaperClicks *
find_on_thread (SaperLayout *layout, GCancellable *cancel_at_once, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  saper_clicks_find_async (layout, cancel_at_once, keep_result, &result);
  g_cancellable_cancel (cancel_at_once);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return saper_clicks_find_finish (result, error);
}

static void
test_thread_and_cancel (void)
{
  g_autoptr (SaperLayout) small = scatter_mines (9, 9, 10, 1);
  g_autoptr (SaperLayout) large = scatter_mines (1000, 1000, 200000, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (SaperClicks) clicks = find_on_thread (small, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (clicks->fewest, ==, find_and_play (small, TRUE));
  g_assert_null (find_on_thread (large, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_null (saper_clicks_find (small, cancellable, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clicks/pictures", test_pictures);
  g_test_add_func ("/clicks/no-play-is-shorter", test_no_play_is_shorter);
  g_test_add_func ("/clicks/no-set-of-chords-is-better", test_no_set_of_chords_is_better);
  g_test_add_func ("/clicks/known-answers", test_known_answers);
  g_test_add_func ("/clicks/levels-agree-with-the-plain-sweep",
                   test_levels_agree_with_the_plain_sweep);
  g_test_add_func ("/clicks/large-and-easy-is-exact", test_large_and_easy_is_exact);
  g_test_add_func ("/clicks/past-the-budget", test_past_the_budget);
  g_test_add_func ("/clicks/out-of-steps", test_out_of_steps);
  g_test_add_func ("/clicks/thread-and-cancel", test_thread_and_cancel);
  return g_test_run ();
}
