#include "common/pictures.h"

static void
on_revealed (GString *log, GArray *runs, int n_cells)
{
  g_string_append_printf (log, "revealed(%d) ", n_cells);
}

static void
on_flagged (GString *log, int x, int y)
{
  g_string_append_printf (log, "flagged(%d,%d) ", x, y);
}

static void
on_game_over (GString *log, gboolean won)
{
  g_string_append (log, won ? "won " : "lost ");
}

static void
on_reset (GString *log)
{
  g_string_append (log, "reset ");
}

static void
on_notify (GString *log, GParamSpec *pspec)
{
  g_string_append_printf (log, "%s ", pspec->name);
}

static GString *
log_signals (SaperBoard *board)
{
  GString *log = g_string_new (NULL);

  g_signal_connect_swapped (board, "revealed", G_CALLBACK (on_revealed), log);
  g_signal_connect_swapped (board, "flagged", G_CALLBACK (on_flagged), log);
  g_signal_connect_swapped (board, "game-over", G_CALLBACK (on_game_over), log);
  g_signal_connect_swapped (board, "reset", G_CALLBACK (on_reset), log);
  g_signal_connect_swapped (board, "notify", G_CALLBACK (on_notify), log);
  return log;
}

static void
test_flag_blocks_click_and_flood (void)
{
  g_autoptr (SaperBoard) board = board_from_picture ("....*\n"
                                                     ".....\n");

  saper_board_cycle_mark (board, 1, 0);
  saper_board_cycle_mark (board, 1, 1);
  g_assert_false (saper_board_reveal (board, 1, 0));
  saper_board_reveal (board, 0, 0);
  assert_board_shows (board, "0F###\n"
                             "0F###\n");

  saper_board_cycle_mark (board, 1, 0);
  saper_board_cycle_mark (board, 1, 1);
  assert_board_shows (board, "0?###\n"
                             "0?###\n");

  g_assert_true (saper_board_chord (board, 0, 0));
  assert_board_shows (board, "0001#\n"
                             "0001#\n");
}

static void
test_marks (void)
{
  g_autoptr (SaperBoard) board = saper_board_new (3, 1, 1);
  g_autoptr (GString) log = log_signals (board);
  int mines_left;

  g_assert_false (saper_board_reveal (board, 0, 0));
  g_assert_true (saper_board_is_untouched (board));
  for (int x = 0; x < 3; x++)
    for (int i = 0; i <= x; i++)
      saper_board_cycle_mark (board, x, 0);
  assert_board_shows (board, "F?#\n");
  g_assert_false (saper_board_is_untouched (board));

  g_string_truncate (log, 0);
  saper_board_cycle_mark (board, 1, 0);
  saper_board_cycle_mark (board, 2, 0);
  g_assert_cmpstr (log->str, ==, "flagged(1,0) flagged(2,0) mines-left ");
  g_object_get (board, "mines-left", &mines_left, NULL);
  g_assert_cmpint (mines_left, ==, -1);

  g_object_set (board, "question-marks", FALSE, NULL);
  saper_board_cycle_mark (board, 0, 0);
  assert_board_shows (board, "##F\n");
}

static void
test_win_then_nothing_moves (void)
{
  g_autoptr (SaperBoard) board = board_from_picture ("...*.*\n");
  g_autoptr (GString) log = log_signals (board);

  saper_board_cycle_mark (board, 3, 0);
  saper_board_reveal (board, 0, 0);
  g_assert_false (saper_board_reveal (board, 0, 0));
  saper_board_reveal (board, 4, 0);
  g_assert_false (saper_board_reveal (board, 5, 0));
  g_assert_false (saper_board_cycle_mark (board, 5, 0));
  g_assert_false (saper_board_chord (board, 4, 0));

  assert_board_shows (board, "001*2*\n");
  g_assert_cmpstr (log->str, ==, "flagged(3,0) mines-left revealed(3) revealed(1) state won ");
}

static void
test_wrong_chord_hits_every_mine (void)
{
  g_autoptr (SaperBoard) board = board_from_picture ("*.*.*\n"
                                                     ".....\n");
  g_autoptr (GString) log = NULL;

  saper_board_reveal (board, 1, 0);
  saper_board_cycle_mark (board, 0, 1);
  g_assert_false (saper_board_chord (board, 1, 0));
  saper_board_cycle_mark (board, 1, 1);
  log = log_signals (board);
  g_assert_true (saper_board_chord (board, 1, 0));

  assert_board_shows (board, "!2!#*\n"
                             "XX1##\n");
  g_assert_cmpstr (log->str, ==, "revealed(3) state lost ");
}

static void
test_largest_flood_is_one_signal (void)
{
  g_autofree guint8 *mines = g_malloc0_n (SAPER_MAX_SIDE, SAPER_MAX_SIDE);
  g_autoptr (SaperLayout) layout = saper_layout_new (SAPER_MAX_SIDE, SAPER_MAX_SIDE, mines);
  g_autoptr (SaperBoard) board = saper_board_new_for_layout (layout);
  g_autoptr (GString) log = log_signals (board);

  saper_board_reveal (board, 500, 500);
  g_assert_cmpstr (log->str, ==, "revealed(1000000) state won ");
}

static void
test_frozen_board_is_silent (void)
{
  g_autoptr (SaperBoard) board = board_from_picture (".*\n");
  g_autoptr (GString) log = log_signals (board);

  saper_board_freeze (board);
  saper_board_cycle_mark (board, 1, 0);
  saper_board_reveal (board, 0, 0);
  saper_board_reset (board, 3, 1, 2);
  g_assert_cmpstr (log->str, ==, "");

  saper_board_thaw (board);
  g_assert_cmpstr (log->str, ==, "reset state mines-left ");
  assert_board_shows (board, "###\n");
  g_assert_cmpint (saper_board_get_mines_left (board), ==, 2);
}

static void
test_copied_position_stays (void)
{
  g_autoptr (SaperBoard) board = board_from_picture (".*\n");
  g_autoptr (SaperPosition) before = saper_board_dup_position (board);

  saper_board_reveal (board, 0, 0);
  g_assert_cmpint (saper_board_get_cell (board, 0, 0), ==, 1);
  g_assert_cmpint (before->cells[0], ==, SAPER_CELL_HIDDEN);
}

static void
test_position_only_takes_marks (void)
{
  g_autoptr (SaperPosition) position = saper_position_new (4, 1, 2);
  g_autoptr (SaperBoard) board = NULL;

  position->cells[0] = 1;
  position->cells[1] = SAPER_CELL_FLAG;
  board = saper_board_new_for_position (position);
  g_assert_cmpint (saper_board_get_n_open (board), ==, 1);

  g_assert_false (saper_board_reveal (board, 2, 0));
  g_assert_true (saper_board_cycle_mark (board, 3, 0));
  assert_board_shows (board, "1F#F\n");
  g_assert_cmpint (saper_board_get_mines_left (board), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/flag-blocks-click-and-flood", test_flag_blocks_click_and_flood);
  g_test_add_func ("/board/marks", test_marks);
  g_test_add_func ("/board/win-then-nothing-moves", test_win_then_nothing_moves);
  g_test_add_func ("/board/wrong-chord-hits-every-mine", test_wrong_chord_hits_every_mine);
  g_test_add_func ("/board/largest-flood-is-one-signal", test_largest_flood_is_one_signal);
  g_test_add_func ("/board/frozen-board-is-silent", test_frozen_board_is_silent);
  g_test_add_func ("/board/copied-position-stays", test_copied_position_stays);
  g_test_add_func ("/board/position-only-takes-marks", test_position_only_takes_marks);

  return g_test_run ();
}
