#include "clues.h"
#include "learn/saper-quiz-search.h"

#define N_SEEDS 6

static guint64
to_set (const GArray *cells)
{
  guint64 set = 0;

  for (guint i = 0; i < cells->len; i++)
    set |= BIT (g_array_index (cells, int, i));

  return set;
}

static SaperAnswerKind
answer (SaperQuiz *quiz, SaperMoveKind kind, int cell, int elapsed_ms)
{
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);
  g_autoptr (SaperAnswer) judged = NULL;

  saper_quiz_set_up (quiz, board);
  judged = saper_quiz_answer (quiz, saper_board_get_position (board), kind, cell, elapsed_ms);
  if (judged->kind == SAPER_ANSWER_WRONG || judged->kind == SAPER_ANSWER_UNPROVEN)
    g_assert_nonnull (saper_quiz_get_proof (quiz, judged->proof)->steps);

  return judged->kind;
}

static void
assert_asks_all (const SaperQuiz *quiz, Proven proven)
{
  SaperLessonIndex lesson = quiz->drill->lesson;
  guint64 asked = to_set (quiz->asked);
  Clue clues[AREA + 1];
  int n = read_clues (quiz->known, clues);
  guint64 by_idea = prove_by_lesson (
      clues, n, lesson == SAPER_LESSON_ALL_MINES && !quiz->flags ? SAPER_LESSON_ALL_FLAGS : lesson);

  if (!quiz->flags)
    by_idea &= proven.safe;

  g_assert_cmphex (asked, !=, 0);
  g_assert_cmphex (asked & ~(proven.safe | proven.mines), ==, 0);
  if (lesson == SAPER_LESSON_REDUCTIONS)
    g_assert_cmphex (by_idea & ~asked, ==, 0);
  else if (lesson == SAPER_LESSON_CHAINS)
    g_assert_cmphex (asked & ~by_idea, ==, 0);
  else
    g_assert_cmphex (asked, ==, by_idea);
}

/* Everything that is not asked for comes first: none of it ends the quiz or starts the reaction. */
static void
play_through (SaperQuiz *quiz, Proven proven)
{
  guint64 asked = to_set (quiz->asked);

  for (int cell = 0; cell < AREA; cell++)
    if (quiz->drill->position->cells[cell] == SAPER_CELL_HIDDEN && !(asked & BIT (cell)))
      {
        if (proven.mines & BIT (cell))
          {
            g_assert_cmpint (answer (quiz, SAPER_MOVE_OPEN, cell, 1), ==, SAPER_ANSWER_WRONG);
            g_assert_cmpint (answer (quiz, SAPER_MOVE_MARK, cell, 1), ==, SAPER_ANSWER_NONE);
            g_assert_cmpint (saper_cells_contain (quiz->found, cell), ==, quiz->flags);
          }
        else
          {
            g_assert_cmpint (answer (quiz, SAPER_MOVE_OPEN, cell, 1), ==,
                             proven.safe & BIT (cell) ? SAPER_ANSWER_NONE : SAPER_ANSWER_UNPROVEN);
          }
      }

  for (guint i = 0; i < quiz->asked->len; i++)
    {
      int cell = saper_quiz_get_next (quiz);

      g_assert_cmpint (answer (quiz, proven.mines & BIT (cell) ? SAPER_MOVE_MARK : SAPER_MOVE_OPEN,
                               cell, 100 + (int) i),
                       ==, i + 1 < quiz->asked->len ? SAPER_ANSWER_NONE : SAPER_ANSWER_RIGHT);
      g_assert_cmpint (answer (quiz, SAPER_MOVE_OPEN, cell, 999), ==, SAPER_ANSWER_NONE);
    }

  g_assert_cmpint (quiz->reaction_ms, ==, 100);
  g_assert_cmpint (quiz->total_ms, ==, 99 + quiz->asked->len);
}

static void
test_lesson (gconstpointer data)
{
  for (int i = 0; i < 2 * N_SEEDS; i++)
    {
      g_autoptr (SaperQuiz) quiz =
          saper_quiz_new_for_lesson (GPOINTER_TO_INT (data), i % 2, i, NULL, NULL);
      Clue clues[AREA + 1];
      Proven proven = prove (clues, read_clues (quiz->drill->position, clues) + 1);

      for (int cell = 0; cell < AREA && i % 2 == 0; cell++)
        g_assert_cmpint (quiz->drill->position->cells[cell], !=, SAPER_CELL_FLAG);

      assert_asks_all (quiz, proven);
      play_through (quiz, proven);
    }
}

static void
test_chords_count (void)
{
  g_autoptr (SaperQuiz) quiz =
      saper_quiz_new_for_lesson (SAPER_LESSON_ALL_FLAGS, TRUE, 1, NULL, NULL);
  int n_right = 0;

  for (int cell = 0; cell < AREA; cell++)
    n_right += answer (quiz, SAPER_MOVE_CHORD, cell, 1) == SAPER_ANSWER_RIGHT;

  g_assert_cmpint (n_right, ==, 1);
  g_assert_cmpuint (quiz->found->len, ==, quiz->asked->len);
}

static void
test_single_answers (void)
{
  g_autoptr (SaperQuiz) chord =
      saper_quiz_new_for_lesson (SAPER_LESSON_CHORDING, FALSE, 1, NULL, NULL);
  g_autoptr (SaperQuiz) guess =
      saper_quiz_new_for_lesson (SAPER_LESSON_GUESSING, FALSE, 1, NULL, NULL);
  g_autoptr (SaperAnswer) judged = NULL;
  int n_mines = 0;

  chord->known->cells[chord->drill->key] = SAPER_CELL_FLAG;
  judged = saper_quiz_answer (chord, chord->known, SAPER_MOVE_CHORD, chord->drill->chord, 700);
  g_assert_true (chord->flags);
  g_assert_cmpint (judged->kind, ==, SAPER_ANSWER_RIGHT);
  g_assert_cmpint (chord->reaction_ms, ==, 700);

  for (int cell = 0; cell < AREA; cell++)
    if (guess->known->cells[cell] == SAPER_CELL_FLAG)
      n_mines += answer (guess, SAPER_MOVE_OPEN, cell, 1) == SAPER_ANSWER_WRONG;
  g_assert_cmpint (n_mines, >, 0);
  g_assert_cmpint (answer (guess, SAPER_MOVE_OPEN, guess->drill->key, 800), ==, SAPER_ANSWER_RIGHT);
  g_assert_cmpint (guess->reaction_ms, ==, 800);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < SAPER_LESSON_GUESSING; i++)
    {
      g_autofree char *path = g_strconcat ("/quiz/", saper_lessons[i].id, NULL);

      if (i != SAPER_LESSON_CHORDING)
        g_test_add_data_func (path, GINT_TO_POINTER (i), test_lesson);
    }
  g_test_add_func ("/quiz/chords-count", test_chords_count);
  g_test_add_func ("/quiz/single-answers", test_single_answers);

  return g_test_run ();
}
