#include "core/saper-error.h"
#include "deal/saper-classic.h"
#include "deal/saper-dealer.h"
#include "formats/saper-native.h"
#include "play/saper-autoplayer.h"
#include "play/saper-session.h"

/* The second takes seconds, and no test waits for it. */
static const SaperRules slow = { 300, 300, 18000, .mode = SAPER_MODE_NO_GUESS };
static const SaperRules endless = { 300, 300, 50000, .mode = SAPER_MODE_NO_GUESS };
#define MIDDLE (150 * 300 + 150)

static SaperState
get_state (SaperSession *session)
{
  return saper_board_get_state (saper_session_get_board (session));
}

static char *
dup_picture (SaperSession *session)
{
  return saper_position_to_text (saper_board_get_position (saper_session_get_board (session)));
}

static void
assert_shows (SaperSession *session, const char *picture)
{
  g_autofree char *shown = dup_picture (session);

  g_assert_cmpstr (shown, ==, picture);
}

static void
test_autoplayer_always_wins (void)
{
  g_autoptr (SaperAutoplayer) player = saper_autoplayer_new ();

  for (int seed = 0; seed < 180; seed++)
    {
      SaperRules rules = { 9, 9, 25, seed % 3, seed % 2 ? SAPER_MODE_FAIR : SAPER_MODE_NO_GUESS };
      g_autoptr (SaperRecord) record = NULL;
      g_autoptr (SaperSession) again = NULL;

      if (seed >= 150)
        rules = (SaperRules){ 30, 16, 99, rules.first_click, rules.mode };
      record = saper_record_new (&rules, seed);
      g_assert_true (saper_autoplayer_play (player, record, NULL));
      g_assert_cmpint (record->first_ending, ==, SAPER_STATE_WON);
      again = saper_session_new (g_steal_pointer (&record));
      g_assert_cmpint (get_state (again), ==, SAPER_STATE_WON);
    }
}

/* The first click is a forced guess, even where the rule lets it be a mine. */
static void
test_fair_first_click (void)
{
  SaperRules rules = { 4, 4, 13, SAPER_FIRST_CLICK_ANY, SAPER_MODE_FAIR };

  for (int seed = 0; seed < 32; seed++)
    {
      g_autoptr (SaperSession) session = saper_session_new (saper_record_new (&rules, seed));

      saper_session_move (session, SAPER_MOVE_OPEN, seed % 16);
      g_assert_cmpint (get_state (session), ==, SAPER_STATE_PLAYING);
      g_assert_cmpint (saper_session_get_record (session)->layout->n_mines, ==, 13);
    }
}

/* Returns (transfer full) the picture before the first move and after each one. */
static GPtrArray *
play_to_the_end (SaperSession *session)
{
  GPtrArray *pictures = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (pictures, dup_picture (session));
  while (get_state (session) == SAPER_STATE_PLAYING)
    {
      const SaperPosition *position = saper_board_get_position (saper_session_get_board (session));
      g_autoptr (GArray) plan =
          saper_autoplayer_plan (position, &saper_session_get_record (session)->rules, NULL);

      saper_session_move (session, g_array_index (plan, SaperMove, 0).kind,
                          g_array_index (plan, SaperMove, 0).cell);
      g_ptr_array_add (pictures, dup_picture (session));
    }
  return pictures;
}

static void
test_fair_game_saved_and_undone (void)
{
  SaperRules rules = { 7, 7, 16, SAPER_FIRST_CLICK_SAFE, SAPER_MODE_FAIR };
  int n_redrawn = 0;

  for (int seed = 0; seed < 12; seed++)
    {
      g_autoptr (SaperSession) session = saper_session_new (saper_record_new (&rules, seed));
      g_autoptr (GPtrArray) pictures = play_to_the_end (session);
      const SaperRecord *record = saper_session_get_record (session);
      g_autoptr (SaperLayout) dealt = saper_deal_classic (&rules, seed, record->start);
      g_autoptr (GBytes) saved = saper_native_write (record);
      g_autoptr (SaperSession) loaded = saper_session_new (saper_native_read (saved, NULL));
      guint step = pictures->len - 1;

      n_redrawn += !saper_layout_equal (dealt, record->layout);
      g_assert_true (
          saper_layout_equal (saper_session_get_record (loaded)->layout, record->layout));
      for (; step > 0; step--)
        {
          assert_shows (loaded, pictures->pdata[step]);
          saper_session_undo (loaded);
        }
      for (; step < pictures->len; step++)
        {
          assert_shows (loaded, pictures->pdata[step]);
          saper_session_redo (loaded);
        }
      g_assert_cmpint (get_state (loaded), ==, SAPER_STATE_WON);
    }
  g_assert_cmpint (n_redrawn, >, 4);
}

static SaperSession *
start_dealing (const SaperRules *rules)
{
  SaperSession *session = saper_session_new (saper_record_new (rules, 1));

  saper_session_use_threads (session, 0);
  saper_session_move (session, SAPER_MOVE_OPEN, MIDDLE);
  g_assert_true (saper_session_is_dealing (session));
  return session;
}

static void
wait_for (SaperSession *session)
{
  while (saper_session_is_dealing (session))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_moves_wait_in_order (void)
{
  g_autoptr (SaperLayout) expected = saper_deal (&slow, 1, MIDDLE, NULL, NULL);
  g_autoptr (SaperSession) session = start_dealing (&slow);
  const SaperRecord *record = saper_session_get_record (session);
  const int cells[] = { MIDDLE, 0, 0, 7 };

  saper_session_move (session, SAPER_MOVE_MARK, 0);
  saper_session_move (session, SAPER_MOVE_OPEN, 0);
  saper_session_move (session, SAPER_MOVE_MARK, 7);
  saper_session_set_first_click (session, SAPER_FIRST_CLICK_ANY);
  g_assert_cmpuint (record->moves->len, ==, 0);
  g_assert_false (saper_session_is_clock_running (session));
  g_assert_false (saper_session_can_undo (session));

  wait_for (session);
  g_assert_true (saper_layout_equal (record->layout, expected));
  g_assert_cmpint (record->start, ==, MIDDLE);
  g_assert_cmpint (record->rules.first_click, ==, slow.first_click);
  g_assert_cmpuint (record->moves->len, ==, G_N_ELEMENTS (cells));
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      g_assert_cmpint (g_array_index (record->moves, SaperMove, i).cell, ==, cells[i]);
      g_assert_cmpint (g_array_index (record->moves, SaperMove, i).changed, ==, i != 2);
    }
}

static void
on_failed (SaperSession *session, const GError *error, int n_mines, int *suggested)
{
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_NO_BOARD);
  *suggested = n_mines;
}

static void
test_failure_drops_the_moves (void)
{
  SaperRules rules = { 300, 300, 89995, .mode = SAPER_MODE_NO_GUESS };
  g_autoptr (SaperSession) session = start_dealing (&rules);
  int suggested = -1;

  g_signal_connect (session, "failed", G_CALLBACK (on_failed), &suggested);
  saper_session_move (session, SAPER_MOVE_MARK, 0);
  wait_for (session);
  g_assert_cmpint (suggested, >, 0);
  g_assert_null (saper_session_get_record (session)->layout);
  g_assert_cmpuint (saper_session_get_record (session)->moves->len, ==, 0);
}

/* A job that was let go of still wakes the main loop once, when its thread ends. */
static void
test_interruptions (void)
{
  for (int way = 0; way < 3; way++)
    {
      g_autoptr (SaperSession) session = NULL;
      int suggested = -2;

      while (g_main_context_iteration (NULL, FALSE))
        continue;
      session = start_dealing (&endless);
      g_signal_connect (session, "failed", G_CALLBACK (on_failed), &suggested);
      saper_session_move (session, SAPER_MOVE_MARK, 0);
      if (way == 0)
        saper_session_cancel_dealing (session);
      else if (way == 1)
        saper_session_new_game (session, &slow);
      else
        g_clear_object (&session);

      while (!g_main_context_iteration (NULL, TRUE))
        continue;
      g_assert_cmpint (suggested, ==, -2);
      if (session == NULL)
        continue;

      g_assert_false (saper_session_is_dealing (session));
      g_assert_null (saper_session_get_record (session)->layout);
      saper_session_move (session, SAPER_MOVE_MARK, 1);
      g_assert_cmpuint (saper_session_get_record (session)->moves->len, ==, 1);
    }
}

static void
on_finished (SaperSession *session, const SaperRecord *record, SaperState *ending)
{
  *ending = record->first_ending;
}

static SaperSession *
start_needless_guess (void)
{
  SaperRules rules = { 30, 16, 40, .mode = SAPER_MODE_FAIR };
  SaperSession *session = saper_session_new (saper_record_new (&rules, 1));
  const SaperRecord *record = saper_session_get_record (session);
  int mine = 0;

  saper_session_move (session, SAPER_MOVE_OPEN, 250);
  while (!saper_layout_has_mine (record->layout, mine))
    mine++;
  saper_session_use_threads (session, 0);
  saper_session_move (session, SAPER_MOVE_OPEN, mine);
  return session;
}

static void
test_nothing_drops_a_fair_loss (void)
{
  for (int way = 0; way < 4; way++)
    {
      g_autoptr (SaperSession) session = start_needless_guess ();
      SaperState ending = SAPER_STATE_PLAYING;

      g_assert_true (saper_session_is_dealing (session));
      g_signal_connect (session, "finished", G_CALLBACK (on_finished), &ending);
      if (way == 0)
        saper_session_set_paused (session, TRUE);
      else if (way == 1)
        saper_session_cancel_dealing (session);
      else if (way == 2)
        saper_session_new_game (session, NULL);
      else
        saper_session_stop_threads (session);

      wait_for (session);
      g_assert_cmpint (ending, ==, SAPER_STATE_LOST);
      g_assert_cmpint (get_state (session), ==, way == 2 ? SAPER_STATE_PLAYING : SAPER_STATE_LOST);
      g_assert_false (saper_session_get_paused (session));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dealing/fair-first-click", test_fair_first_click);
  g_test_add_func ("/dealing/fair-game-saved-and-undone", test_fair_game_saved_and_undone);
  g_test_add_func ("/dealing/moves-wait-in-order", test_moves_wait_in_order);
  g_test_add_func ("/dealing/failure-drops-the-moves", test_failure_drops_the_moves);
  g_test_add_func ("/dealing/interruptions", test_interruptions);
  g_test_add_func ("/dealing/autoplayer-always-wins", test_autoplayer_always_wins);
  g_test_add_func ("/dealing/nothing-drops-a-fair-loss", test_nothing_drops_a_fair_loss);
  return g_test_run ();
}
