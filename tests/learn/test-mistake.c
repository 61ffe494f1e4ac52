#include "common/pictures.h"
#include "core/saper-error.h"
#include "learn/saper-mistake.h"

#define MINUTE G_GINT64_CONSTANT (60000)
#define HOUR (60 * MINUTE)
#define NOW G_GINT64_CONSTANT (1700000000000)

/* The first click opens the lower two rows, which read 1 2 1 1 1 2 2 along the wall. */
#define WALL                                                                                       \
  ".......\n"                                                                                      \
  "*.*..**\n"                                                                                      \
  ".......\n"                                                                                      \
  ".......\n"
#define WIDTH 7
#define HEIGHT 4
#define START 24
#define MINE 9

static SaperRecord *
record_moves (const char *picture, const SaperMove *moves, guint n)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  SaperRules rules = { layout->width, layout->height, layout->n_mines };
  SaperRecord *record = saper_record_new (&rules, 0);

  saper_record_set_layout (record, layout);
  g_array_append_vals (record->moves, moves, n);
  return record;
}

static void
test_turns (void)
{
  static const SaperMove moves[] = { { 0, SAPER_MOVE_OPEN, START }, { 1, SAPER_MOVE_OPEN, MINE } };
  g_autoptr (SaperRecord) record = record_moves (WALL, moves, G_N_ELEMENTS (moves));
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (SaperBoard) board = saper_board_new (1, 1, 0);

  for (int turn = 0; turn < SAPER_N_TURNS; turn++)
    {
      g_autoptr (SaperQuiz) quiz = saper_mistake_pose (record, 1, MINE, turn, turn, NULL, NULL);
      int key = saper_turn_cell (turn, WIDTH, HEIGHT, MINE);
      char *text = saper_position_to_text (quiz->drill->position);

      saper_quiz_set_up (quiz, board);
      assert_board_shows (board, text);
      if (turn == 0)
        g_assert_cmpstr (text, ==, "#######\n#######\n1211122\n0000000\n");
      if (turn == 5)
        g_assert_cmpstr (text, ==, "##20\n##20\n##10\n##10\n##10\n##20\n##10\n");
      g_assert_true (g_hash_table_add (seen, text));

      g_assert_true (saper_cells_contain (quiz->asked, key));
      g_assert_cmpint (saper_quiz_get_proof (quiz, key)->kind, ==, SAPER_HINT_MINE);
      g_assert_cmpuint (quiz->frame->len, ==, 9);
      for (guint i = 0; i < quiz->asked->len; i++)
        g_assert_true (saper_cells_contain (quiz->frame, g_array_index (quiz->asked, int, i)));
    }
}

static void
test_flags (void)
{
  static const SaperMove moves[] = {
    { 0, SAPER_MOVE_OPEN, START }, { 1, SAPER_MOVE_MARK, 13 }, { 2, SAPER_MOVE_MARK, 8 },
    { 3, SAPER_MOVE_MARK, 0 },     { 4, SAPER_MOVE_OPEN, 11 },
  };
  g_autoptr (SaperRecord) record = record_moves (WALL, moves, G_N_ELEMENTS (moves));
  g_autoptr (SaperQuiz) safe = saper_mistake_pose (record, 1, 11, 0, 0, NULL, NULL);
  g_autoptr (SaperQuiz) quiz = saper_mistake_pose (record, 4, 8, 0, 0, NULL, NULL);
  g_autofree char *text = saper_position_to_text (quiz->drill->position);
  g_autoptr (SaperAnswer) outside =
      saper_quiz_answer (quiz, quiz->drill->position, SAPER_MOVE_OPEN, 12, 1);
  g_autoptr (SaperAnswer) again =
      saper_quiz_answer (quiz, quiz->drill->position, SAPER_MOVE_MARK, 8, 1);

  for (guint i = 0; i < safe->asked->len; i++)
    g_assert_false (saper_layout_has_mine (record->layout, g_array_index (safe->asked, int, i)));
  g_assert_cmpstr (text, ==, "#######\n######F\n1211122\n0000000\n");
  g_assert_cmpint (outside->kind, ==, SAPER_ANSWER_NONE);
  g_assert_cmpint (again->kind, ==, SAPER_ANSWER_WRONG);
  g_assert_cmpint (saper_quiz_get_proof (quiz, again->proof)->kind, ==, SAPER_HINT_SAFE);
}

static void
test_nothing_to_prove (void)
{
  static const SaperMove moves[] = { { 0, SAPER_MOVE_OPEN, 0 }, { 1, SAPER_MOVE_OPEN, 1 } };
  static const int cases[][2] = { { 1, 1 }, { 2, 1 }, { -1, 1 }, { 1, 4 }, { 1, -1 } };
  g_autoptr (SaperRecord) record = record_moves (".*\n..\n", moves, G_N_ELEMENTS (moves));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (saper_mistake_pose (record, cases[i][0], cases[i][1], 0, 0, NULL, &error));
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
    }
}

static void
test_schedule (void)
{
  static const struct
  {
    SaperRecall recall;
    int step;
    gint64 wait;
    const char *words;
  } course[] = {
    { SAPER_RECALL_SLOW, 0, 10 * MINUTE, "in 10 minutes" },
    { SAPER_RECALL_QUICK, 1, 20 * HOUR, "in 20 hours" },
    { SAPER_RECALL_QUICK, 2, 68 * HOUR, "in 3 days" },
    { SAPER_RECALL_WRONG, 0, 10 * MINUTE, "in 10 minutes" },
    { SAPER_RECALL_QUICK, 1, 20 * HOUR, "in 20 hours" },
    { SAPER_RECALL_QUICK, 2, 68 * HOUR, "in 3 days" },
    { SAPER_RECALL_QUICK, 3, 164 * HOUR, "in 7 days" },
    { SAPER_RECALL_SLOW, 3, 20 * HOUR, "in 20 hours" },
    { SAPER_RECALL_QUICK, 4, 500 * HOUR, "in 21 days" },
  };
  SaperSchedule schedule = { 0, NOW };

  for (gsize i = 0; i < G_N_ELEMENTS (course); i++)
    {
      gint64 now = schedule.due;
      g_autofree char *words = NULL;

      schedule = saper_schedule_after (schedule.step, course[i].recall, now);
      words = saper_schedule_describe_wait (schedule.due, now);
      g_assert_cmpint (schedule.step, ==, course[i].step);
      g_assert_cmpint (schedule.due - now, ==, course[i].wait);
      g_assert_cmpstr (words, ==, course[i].words);
    }

  g_assert_cmpint (saper_schedule_after (schedule.step, SAPER_RECALL_QUICK, NOW).due, ==,
                   SAPER_SCHEDULE_NEVER);
  g_assert_cmpint (saper_schedule_after (G_MAXINT, SAPER_RECALL_SLOW, NOW).step, ==, 4);
  g_assert_cmpint (saper_schedule_after (-3, SAPER_RECALL_QUICK, NOW).step, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mistake/turns", test_turns);
  g_test_add_func ("/mistake/flags", test_flags);
  g_test_add_func ("/mistake/nothing-to-prove", test_nothing_to_prove);
  g_test_add_func ("/mistake/schedule", test_schedule);

  return g_test_run ();
}
