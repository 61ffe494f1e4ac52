#include "play/saper-guide-words.h"
#include "play/saper-session.h"

static const SaperControls mouse = { SAPER_DEVICE_MOUSE, .left_chords = TRUE };

static const SaperPosition *
get_position (SaperSession *session)
{
  return saper_board_get_position (saper_session_get_board (session));
}

static SaperSession *
begin (void)
{
  SaperRules rules = saper_rules_default ();
  SaperSession *session = saper_session_new (saper_record_new (&rules, 1));

  saper_session_begin_practice (session, saper_guide_new_record ());
  return session;
}

static void
follow_step (SaperSession *session, const SaperControls *controls)
{
  SaperGuideStep step = saper_guide_find_step (get_position (session));
  const SaperLayout *layout = saper_session_get_record (session)->layout;
  SaperMove move = step.move;

  g_assert_cmpint (step.n_cells, >, 0);
  for (int i = 0; i < step.n_cells; i++)
    g_assert_cmpint (saper_layout_has_mine (layout, step.cells[i]), ==,
                     move.kind == SAPER_MOVE_MARK);

  if (move.kind == SAPER_MOVE_CHORD && !saper_controls_can_chord (controls))
    move = (SaperMove){ .kind = SAPER_MOVE_OPEN, .cell = step.cells[0] };
  g_assert_cmpint (saper_guide_judge (get_position (session), &move, controls), ==,
                   SAPER_GUIDE_ALLOWED);
  saper_session_move (session, move.kind, move.cell);
}

/* Whatever else the player does, the steps come in order and lead to a win. */
static void
test_bad_play_wins (void)
{
  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SaperSession) session = begin ();
      SaperControls controls = { seed % 3, .left_chords = seed % 2 };
      guint seen = 0;

      for (int i = 0; i < 5000 && !saper_session_is_over (session); i++)
        {
          SaperMove move = { .kind = g_rand_int_range (rand, 0, 3),
                             .cell = g_rand_int_range (rand, 0, 80) };
          int choice = g_rand_int_range (rand, 0, 40);

          seen |= 1U << saper_guide_find_step (get_position (session)).stage;
          if (choice == 0)
            saper_session_undo (session);
          else if (choice == 1)
            saper_session_redo (session);
          else if (choice < 6)
            follow_step (session, &controls);
          else if (saper_guide_judge (get_position (session), &move, &controls)
                   == SAPER_GUIDE_ALLOWED)
            saper_session_move (session, move.kind, move.cell);
        }

      g_assert_cmpint (saper_board_get_state (saper_session_get_board (session)), ==,
                       SAPER_STATE_WON);
      g_assert_cmpint (saper_guide_find_step (get_position (session)).stage, ==, SAPER_GUIDE_WON);
      g_assert_cmpuint (seen, ==, (1U << SAPER_GUIDE_WON) - 1);
    }
}

static void
test_words_fit_controls (void)
{
  static const struct
  {
    SaperControls controls;
    const char *words[4];
  } cases[] = {
    { { SAPER_DEVICE_MOUSE, FALSE, TRUE },
      { "Click", "Right-click", "Click", "Click the circled 1" } },
    { { SAPER_DEVICE_MOUSE, TRUE, FALSE }, { "Turn off", "Click", "Turn off", "Hold Shift" } },
    { { SAPER_DEVICE_TOUCH, FALSE, TRUE }, { "Tap", "Hold", "Tap", "Tap the circled 1" } },
    { { SAPER_DEVICE_TOUCH, TRUE, FALSE }, { "Hold", "Tap", "Hold", "one by one" } },
    { { SAPER_DEVICE_KEYS, TRUE, FALSE }, { "Space", "press F", "Space", "Space" } },
  };
  g_autoptr (SaperSession) session = begin ();

  for (SaperGuideStage stage = 0; stage < SAPER_GUIDE_FINISH; stage++)
    {
      const SaperPosition *position = get_position (session);
      SaperGuideStep step = saper_guide_find_step (position);

      g_assert_cmpint (step.stage, ==, stage);
      if (step.number != SAPER_NO_CELL)
        g_assert_cmpint (position->cells[step.number], ==, 1);
      for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
        {
          g_autofree char *words = saper_guide_dup_words (&step, position, &cases[i].controls);

          g_assert_nonnull (g_strrstr (words, cases[i].words[stage]));
        }
      follow_step (session, &mouse);
    }
}

static void
count (int *n)
{
  ++*n;
}

static void
test_practice_keeps_game (void)
{
  SaperRules rules = { .width = 16, .height = 16, .n_mines = 40 };
  g_autoptr (SaperSession) session = saper_session_new (saper_record_new (&rules, 1));
  g_autofree char *before = NULL, *after = NULL;
  int n_finished = 0;

  g_signal_connect_swapped (session, "finished", G_CALLBACK (count), &n_finished);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  before = saper_position_to_text (get_position (session));

  saper_session_begin_practice (session, saper_guide_new_record ());
  g_assert_false (saper_session_can_undo (session));
  follow_step (session, &mouse);
  saper_session_retry (session);
  while (!saper_session_is_over (session))
    follow_step (session, &mouse);
  g_assert_true (saper_session_has_game_waiting (session));
  g_assert_cmpint (n_finished, ==, 0);

  saper_session_new_game (session, NULL);
  g_assert_cmpint (get_position (session)->n_mines, ==, 40);
  saper_session_undo (session);
  after = saper_position_to_text (get_position (session));
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/guide/bad-play-wins", test_bad_play_wins);
  g_test_add_func ("/guide/words-fit-controls", test_words_fit_controls);
  g_test_add_func ("/guide/practice-keeps-game", test_practice_keeps_game);

  return g_test_run ();
}
