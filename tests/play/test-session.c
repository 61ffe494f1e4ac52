#include "common/pictures.h"
#include "deal/saper-classic.h"
#include "play/saper-session.h"

static SaperSession *
session_from_picture (const char *picture)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 0);

  saper_record_set_layout (record, layout);
  return saper_session_new (record);
}

static void
test_deals_at_the_first_reveal (void)
{
  SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 7);
  g_autoptr (SaperSession) session = NULL;

  record->aids = SAPER_AID_SEEN; /* as --seed makes it */
  session = saper_session_new (record);

  for (guint64 seed = 7; seed <= 8; seed++)
    {
      g_autoptr (SaperLayout) expected = saper_deal_classic (&rules, seed, 30);

      saper_session_move (session, SAPER_MOVE_MARK, 0);
      saper_session_move (session, SAPER_MOVE_OPEN, 0);
      saper_session_move (session, SAPER_MOVE_CHORD, 1);
      g_assert_null (saper_session_get_record (session)->layout);

      saper_session_move (session, SAPER_MOVE_OPEN, 30);
      g_assert_true (saper_layout_equal (saper_session_get_record (session)->layout, expected));
      saper_session_new_game (session, NULL);
    }
}

static void
test_given_mines_stay_until_other_rules (void)
{
  g_autoptr (SaperSession) session = session_from_picture ("*..\n");
  SaperBoard *board = saper_session_get_board (session);
  SaperRules rules = { .width = 2, .height = 1, .n_mines = 1 };

  for (int i = 0; i < 2; i++)
    {
      saper_session_move (session, SAPER_MOVE_OPEN, 0);
      assert_board_shows (board, "!##\n");
      saper_session_new_game (session, NULL);
    }

  saper_session_new_game (session, &rules);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  assert_board_shows (board, "1*\n");
  saper_session_new_game (session, NULL);
  g_assert_null (saper_session_get_record (session)->layout);
}

static void
on_changed (SaperSession *session, GString *log)
{
  g_string_append (log, saper_session_is_clock_running (session) ? "runs " : "stands ");
}

static void
test_clock_runs_from_reveal_to_end (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*.\n");
  g_autoptr (GString) log = g_string_new (NULL);
  GArray *moves = saper_session_get_record (session)->moves;
  gint64 end;

  g_signal_connect (session, "changed", G_CALLBACK (on_changed), log);
  saper_session_move (session, SAPER_MOVE_MARK, 1);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  g_assert_cmpint (g_array_index (moves, SaperMove, 1).time, ==, 0);

  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  saper_session_move (session, SAPER_MOVE_OPEN, 2);
  end = g_array_index (moves, SaperMove, 2).time;
  g_assert_cmpint (end, >, 0);
  g_assert_cmpint (saper_session_get_clock (session), ==, end);

  saper_session_new_game (session, NULL);
  g_assert_cmpint (saper_session_get_clock (session), ==, 0);
  g_assert_cmpstr (log->str, ==, "stands runs stands stands ");
}

static void
on_finished (SaperSession *session, const SaperRecord *record, GString *log)
{
  g_string_append_c (log, "awl"[record->first_ending]);
}

static void
test_undo_never_erases_a_loss (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*.\n");
  g_autoptr (GString) log = g_string_new (NULL);
  SaperBoard *board = saper_session_get_board (session);

  g_signal_connect (session, "finished", G_CALLBACK (on_finished), log);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  saper_session_move (session, SAPER_MOVE_OPEN, 1);
  saper_session_undo (session);
  assert_board_shows (board, "1##\n");
  g_assert_true (saper_session_is_clock_running (session));
  saper_session_redo (session);
  assert_board_shows (board, "1!#\n");

  saper_session_undo (session);
  saper_session_move (session, SAPER_MOVE_OPEN, 2);
  assert_board_shows (board, "1*1\n");
  g_assert_false (saper_session_can_redo (session));
  g_assert_cmpstr (log->str, ==, "lll");
  g_assert_cmpint (saper_session_get_record (session)->aids, ==, SAPER_AID_UNDO);
}

static void
test_undo_skips_idle_moves (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*..\n");

  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  saper_session_move (session, SAPER_MOVE_MARK, 3);
  saper_session_move (session, SAPER_MOVE_CHORD, 0);
  saper_session_undo (session);
  assert_board_shows (saper_session_get_board (session), "1###\n");
}

static void
test_undo_of_a_new_game (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*.\n");
  g_autoptr (GString) log = g_string_new (NULL);
  SaperBoard *board = saper_session_get_board (session);
  SaperRules rules = { .width = 2, .height = 1, .n_mines = 1 };

  g_signal_connect (session, "finished", G_CALLBACK (on_finished), log);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  saper_session_new_game (session, &rules);
  saper_session_new_game (session, NULL);
  g_assert_cmpstr (log->str, ==, "a");

  saper_session_undo (session);
  assert_board_shows (board, "1##\n");
  g_assert_true (saper_session_get_record (session)->aids & SAPER_AID_UNDO);
  saper_session_redo (session);
  assert_board_shows (board, "##\n");
}

static void
test_pause_stops_clock_and_moves (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*.\n");

  saper_session_set_paused (session, TRUE);
  g_assert_false (saper_session_get_paused (session));

  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  saper_session_set_paused (session, TRUE);
  saper_session_move (session, SAPER_MOVE_OPEN, 1);
  g_assert_false (saper_session_is_clock_running (session));
  assert_board_shows (saper_session_get_board (session), "1##\n");

  saper_session_set_paused (session, FALSE);
  g_assert_true (saper_session_is_clock_running (session));
  g_assert_cmpint (saper_session_get_record (session)->aids, ==, SAPER_AID_PAUSE);
}

static void
test_question_marks_change_in_play (void)
{
  g_autoptr (SaperSession) session = session_from_picture (".*.\n");
  g_autoptr (SaperGame) again = NULL;

  for (int i = 0; i < 4; i++)
    {
      saper_session_set_question_marks (session, i < 2);
      saper_session_move (session, SAPER_MOVE_MARK, i / 2);
    }

  again = saper_game_new (saper_session_dup_record (session));
  assert_board_shows (saper_game_get_board (again), "?##\n");
}

static void
test_no_move_off_the_board (void)
{
  g_autoptr (SaperSession) session = session_from_picture ("*..\n");

  for (SaperMoveKind kind = SAPER_MOVE_OPEN; kind <= SAPER_MOVE_CHORD; kind++)
    {
      saper_session_move (session, kind, 3);
      saper_session_move (session, kind, SAPER_NO_CELL);
    }
  g_assert_cmpuint (saper_session_get_record (session)->moves->len, ==, 0);
}

static void
test_solver_wins_nothing_for_the_player (void)
{
  static const struct
  {
    const char *course; /* p and s open the next cell, for the player and the solver; u undoes */
    int n_own;          /* -1 where the game is not the player's */
    SaperState result;
  } cases[] = {
    { "sss", -1 },
    { "ss", -1 },
    { "sssup", -1 },
    { "pss", 1, SAPER_STATE_PLAYING },
    { "sps", 2, SAPER_STATE_PLAYING },
    { "ssp", 3, SAPER_STATE_WON },
    { "ssuuppp", 3, SAPER_STATE_WON },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SaperSession) session = session_from_picture (".*.*.\n");
      const SaperRecord *record = saper_session_get_record (session);
      g_autoptr (SaperRecord) own = NULL;

      for (const char *step = cases[i].course; *step != '\0'; step++)
        if (*step == 'u')
          saper_session_undo (session);
        else if (*step == 'p')
          saper_session_move (session, SAPER_MOVE_OPEN, 2 * (int) record->moves->len);
        else
          saper_session_move_for_solver (session, SAPER_MOVE_OPEN, 2 * (int) record->moves->len);

      own = saper_record_dup_own (record);
      g_assert_cmpint (own != NULL ? (int) own->moves->len : -1, ==, cases[i].n_own);
      g_assert_cmpint (own != NULL ? own->first_ending : 0, ==, cases[i].result);
    }
}

static void
log_signal (GString *log, SaperSession *session)
{
  g_string_append_printf (log, "%s ",
                          g_signal_name (g_signal_get_invocation_hint (session)->signal_id));
}

static void
log_move (SaperSession *session, const SaperMove *move, GString *log)
{
  g_string_append_printf (log, "moved:%d:%d ", move->cell, move->changed);
}

static void
log_start (SaperSession *session, gboolean abandoned, GString *log)
{
  g_string_append_printf (log, "started:%d ", abandoned);
}

static void
log_property (GObject *session, GParamSpec *pspec, GString *log)
{
  gboolean value;

  g_object_get (session, pspec->name, &value, NULL);
  g_string_append_printf (log, "%c%s ", value ? '+' : '-', pspec->name);
}

#define assert_logs(log, call, expected)                                                           \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_string_truncate (log, 0);                                                                    \
    call;                                                                                          \
    g_assert_cmpstr (g_strchomp ((log)->str), ==, expected);                                       \
  }                                                                                                \
  G_STMT_END

static void
test_signals_say_what_happened (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (SaperSession) session = session_from_picture (".*.*.\n");

  g_signal_connect_swapped (session, "changed", G_CALLBACK (log_signal), log);
  g_signal_connect_swapped (session, "undone", G_CALLBACK (log_signal), log);
  g_signal_connect_swapped (session, "resumed", G_CALLBACK (log_signal), log);
  g_signal_connect (session, "moved", G_CALLBACK (log_move), log);
  g_signal_connect (session, "started", G_CALLBACK (log_start), log);

  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 0), "changed moved:0:1");
  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 0), "changed moved:0:0");
  assert_logs (log, saper_session_move (session, SAPER_MOVE_MARK, 1), "changed moved:1:1");
  assert_logs (log, saper_session_undo (session), "changed undone");
  assert_logs (log, saper_session_redo (session), "changed moved:1:1");
  assert_logs (log, saper_session_trace (session, 1, 1), "");
  assert_logs (log, saper_session_add_aid (session, SAPER_AID_HELP), "changed");
  assert_logs (log, saper_session_new_game (session, NULL), "changed started:1");
  assert_logs (log, saper_session_new_game (session, NULL), "changed started:0");
  assert_logs (log, saper_session_undo (session), "changed resumed");
}

static void
test_properties_notify_when_they_change (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (SaperSession) session = session_from_picture (".*.*.\n");
  SaperRules rules = saper_rules_default ();

  g_signal_connect (session, "notify", G_CALLBACK (log_property), log);

  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 0),
               "+can-pause +can-undo +clock-running");
  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 2), "");
  assert_logs (log, saper_session_set_paused (session, TRUE), "-can-undo -clock-running +paused");
  assert_logs (log, saper_session_set_paused (session, FALSE), "+can-undo +clock-running -paused");
  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 1),
               "-can-pause -clock-running +over");
  assert_logs (log, saper_session_undo (session), "+can-pause +can-redo +clock-running -over");
  assert_logs (log, saper_session_new_game (session, &rules),
               "-can-pause -can-redo -clock-running -dealt");

  /* The answer of a thread comes through the main loop, which does not run here. */
  rules.mode = SAPER_MODE_NO_GUESS;
  saper_session_new_game (session, &rules);
  saper_session_use_threads (session, 0);
  assert_logs (log, saper_session_move (session, SAPER_MOVE_OPEN, 0),
               "+can-cancel-dealing -can-undo +dealing");
  assert_logs (log, saper_session_cancel_dealing (session),
               "-can-cancel-dealing +can-undo -dealing");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/session/deals-at-the-first-reveal", test_deals_at_the_first_reveal);
  g_test_add_func ("/session/given-mines-stay-until-other-rules",
                   test_given_mines_stay_until_other_rules);
  g_test_add_func ("/session/clock-runs-from-reveal-to-end", test_clock_runs_from_reveal_to_end);
  g_test_add_func ("/session/undo-never-erases-a-loss", test_undo_never_erases_a_loss);
  g_test_add_func ("/session/undo-skips-idle-moves", test_undo_skips_idle_moves);
  g_test_add_func ("/session/undo-of-a-new-game", test_undo_of_a_new_game);
  g_test_add_func ("/session/pause-stops-clock-and-moves", test_pause_stops_clock_and_moves);
  g_test_add_func ("/session/question-marks-change-in-play", test_question_marks_change_in_play);
  g_test_add_func ("/session/no-move-off-the-board", test_no_move_off_the_board);
  g_test_add_func ("/session/solver-wins-nothing-for-the-player",
                   test_solver_wins_nothing_for_the_player);
  g_test_add_func ("/session/signals-say-what-happened", test_signals_say_what_happened);
  g_test_add_func ("/session/properties-notify-when-they-change",
                   test_properties_notify_when_they_change);

  return g_test_run ();
}
