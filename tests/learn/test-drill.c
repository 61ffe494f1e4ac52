#include <stdlib.h>
#include <string.h>

#include "clues.h"
#include "learn/saper-answer.h"
#include "learn/saper-drill-search.h"

#define N_SEEDS 25

static void
assert_is_real (const SaperDrill *drill)
{
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);

  for (int cell = 0; cell < AREA; cell++)
    if (drill->position->cells[cell] == SAPER_CELL_FLAG)
      g_assert_true (saper_layout_has_mine (drill->layout, cell));

  saper_drill_set_up (drill, board);
  g_assert_cmpint (saper_board_get_state (board), ==, SAPER_STATE_PLAYING);
  g_assert_cmpmem (saper_board_get_position (board)->cells, AREA, drill->position->cells, AREA);
}

static void
assert_judges (const SaperDrill *drill, int cell, gboolean mine, Proven proven)
{
  g_autoptr (SaperAnswer) answer =
      saper_answer_new (drill, drill->position, mine ? SAPER_MOVE_MARK : SAPER_MOVE_OPEN, cell);
  SaperAnswerKind kind = SAPER_ANSWER_UNPROVEN;

  if ((proven.safe | proven.mines) & BIT (cell))
    kind =
        (mine ? proven.mines : proven.safe) & BIT (cell) ? SAPER_ANSWER_RIGHT : SAPER_ANSWER_WRONG;

  g_assert_cmpint (answer->kind, ==, kind);
  g_assert_cmpint (answer->proof, ==, kind == SAPER_ANSWER_UNPROVEN ? drill->key : cell);
  g_assert_cmpint (answer->played, ==, kind == SAPER_ANSWER_RIGHT);
}

static void
test_lesson (gconstpointer data)
{
  SaperLessonIndex lesson = GPOINTER_TO_INT (data);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SaperDrill) drill = saper_drill_new (lesson, seed, NULL, NULL);
      g_autoptr (SaperHint) proof = NULL;
      Clue clues[AREA + 1];
      Proven proven;
      int n;

      g_assert_nonnull (drill);
      g_assert_true (g_hash_table_add (seen, saper_position_to_text (drill->position)));
      assert_is_real (drill);

      n = read_clues (drill->position, clues);
      g_assert_true (prove_by_lesson (clues, n, lesson) & BIT (drill->key));
      for (SaperLessonIndex easier = 0; easier < lesson; easier++)
        {
          guint64 cells = prove_by_lesson (clues, n, easier);

          /* The longer patterns are made of 1-2s, so only one outside them is a short cut. */
          if (easier == SAPER_LESSON_1_2 && lesson <= SAPER_LESSON_1_2_2_1)
            cells &= ~prove_by_lesson (clues, n, lesson);
          g_assert_cmphex (cells, ==, 0);
        }

      proof = saper_drill_prove (drill, drill->key);
      if (lesson != SAPER_LESSON_REDUCTIONS)
        g_assert_cmpstr (saper_lesson_for_hint (proof), ==, saper_lessons[lesson].id);

      proven = prove (clues, n + 1);
      for (int cell = 0; cell < AREA; cell++)
        if (clues[n].cells & BIT (cell))
          {
            assert_judges (drill, cell, TRUE, proven);
            assert_judges (drill, cell, FALSE, proven);
          }
    }
}

/* Flags @flag, chords @number, and returns what that comes to. */
static SaperAnswerKind
try_chord (const SaperDrill *drill, int flag, int number, Proven proven)
{
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);
  g_autoptr (SaperAnswer) mark = saper_answer_new (drill, drill->position, SAPER_MOVE_MARK, flag);
  g_autoptr (SaperAnswer) answer = NULL;

  g_assert_true (mark->played && mark->kind == SAPER_ANSWER_NONE);
  saper_drill_set_up (drill, board);
  saper_board_cycle_mark (board, flag % WIDTH, flag / WIDTH);
  answer = saper_answer_new (drill, saper_board_get_position (board), SAPER_MOVE_CHORD, number);

  if (!saper_board_chord (board, number % WIDTH, number / WIDTH))
    g_assert_cmpint (answer->kind, ==, SAPER_ANSWER_NONE);
  else if (proven.mines & BIT (flag))
    g_assert_cmpint (answer->kind, ==, SAPER_ANSWER_RIGHT);
  else if (proven.safe & BIT (flag))
    g_assert_cmpint (answer->kind, ==, SAPER_ANSWER_WRONG);
  else
    g_assert_cmpint (answer->kind, ==, SAPER_ANSWER_UNPROVEN);

  if (answer->played)
    g_assert_cmpint (saper_board_get_state (board) == SAPER_STATE_LOST, ==,
                     answer->kind == SAPER_ANSWER_WRONG);
  if (answer->kind == SAPER_ANSWER_WRONG)
    g_assert_cmpint (saper_board_get_position (board)->cells[answer->cell], ==,
                     SAPER_CELL_WRONG_FLAG);

  return answer->kind;
}

static void
test_chording (void)
{
  int met[SAPER_ANSWER_UNPROVEN + 1] = { 0 };

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SaperDrill) drill = saper_drill_new (SAPER_LESSON_CHORDING, seed, NULL, NULL);
      Clue clues[AREA + 1];
      int n = read_clues (drill->position, clues);
      Proven proven = prove (clues, n + 1);

      assert_is_real (drill);
      g_assert_cmphex (prove_by_lesson (clues, n, SAPER_LESSON_ALL_FLAGS), ==, 0);
      g_assert_true (prove_by_lesson (clues, n, SAPER_LESSON_ALL_MINES) & BIT (drill->key));
      g_assert_cmpint (try_chord (drill, drill->key, drill->chord, proven), ==, SAPER_ANSWER_RIGHT);

      for (int i = 0; i < n; i++)
        for (int flag = 0; flag < AREA; flag++)
          if (clues[i].cells & BIT (flag))
            met[try_chord (drill, flag, clues[i].at, proven)]++;
    }

  for (gsize kind = 0; kind < G_N_ELEMENTS (met); kind++)
    g_assert_cmpint (met[kind], >, 0);
}

/* Returns in how many ways the @undecided cells can meet the clues, the last of which has all. */
static double
count_ways (const Clue *clues, int n, guint64 undecided, guint64 mines)
{
  double ways = 1;

  for (int i = 0; i < n; i++)
    {
      int need = clues[i].need - COUNT (clues[i].cells & mines);
      guint64 room = clues[i].cells & undecided;
      guint64 next = room & -room;

      if (need < 0 || need > COUNT (room))
        return 0;
      if (i < n - 1 && room != 0)
        return count_ways (clues, n, undecided & ~next, mines)
               + count_ways (clues, n, undecided & ~next, mines | next);
      for (int k = 0; k < need; k++)
        ways = ways * (COUNT (room) - k) / (k + 1);
    }

  return ways;
}

static void
test_guessing (void)
{
  int n_unlucky = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SaperDrill) drill = saper_drill_new (SAPER_LESSON_GUESSING, seed, NULL, NULL);
      Clue clues[AREA + 1];
      int n = read_clues (drill->position, clues) + 1;
      guint64 hidden = clues[n - 1].cells;
      double all = count_ways (clues, n, hidden, 0);
      double least = count_ways (clues, n, hidden & ~BIT (drill->key), BIT (drill->key));

      assert_is_real (drill);
      for (int cell = 0; cell < AREA; cell++)
        if (hidden & BIT (cell))
          {
            double ways = count_ways (clues, n, hidden & ~BIT (cell), BIT (cell));
            g_autoptr (SaperAnswer) answer =
                saper_answer_new (drill, drill->position, SAPER_MOVE_OPEN, cell);

            g_assert_true (ways > 0 && ways < all);
            g_assert_true (ways == least || ways - least > 0.1 * all);
            g_assert_cmpint (answer->kind, ==,
                             ways == least ? SAPER_ANSWER_RIGHT : SAPER_ANSWER_WRONG);
            g_assert_false (answer->played);
            n_unlucky += ways == least && saper_layout_has_mine (drill->layout, cell);
          }
    }

  g_assert_cmpint (n_unlucky, >, 0);
}

static void
test_seed_repeats (void)
{
  g_autoptr (SaperDrill) first = saper_drill_new (SAPER_LESSON_1_2, 7, NULL, NULL);
  g_autoptr (SaperDrill) second = saper_drill_new (SAPER_LESSON_1_2, 7, NULL, NULL);

  g_assert_cmpmem (first->position->cells, AREA, second->position->cells, AREA);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_drill_new (SAPER_LESSON_CHAINS, 1, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_names (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (3, 3, 1);
  g_autoptr (SaperHint) guess = saper_hint_new (position, SAPER_FLAGS_TRUSTED, NULL, NULL);

  g_assert_null (saper_lesson_for_hint (guess));
  g_assert_cmpstr (saper_lesson_get_title ("1-2-1"), ==, "The 1-2-1 Pattern");
  g_assert_cmpint (saper_lesson_find ("1-3"), ==, -1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      g_autofree char *path = g_strconcat ("/drill/lesson/", saper_lessons[i].id, NULL);

      if (i != SAPER_LESSON_CHORDING && i != SAPER_LESSON_GUESSING)
        g_test_add_data_func (path, GINT_TO_POINTER (i), test_lesson);
    }
  g_test_add_func ("/drill/chording", test_chording);
  g_test_add_func ("/drill/guessing", test_guessing);
  g_test_add_func ("/drill/seed-repeats", test_seed_repeats);
  g_test_add_func ("/drill/cancel", test_cancel);
  g_test_add_func ("/drill/names", test_names);

  return g_test_run ();
}
