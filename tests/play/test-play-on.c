#include <math.h>
#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "formats/saper-native.h"
#include "play/saper-play-on.h"
#include "play/saper-session.h"
#include "review/saper-playback.h"
#include "review/saper-review.h"
#include "review/saper-timing.h"
#include "store/saper-autosave.h"

#define DRAWS_EACH 2000

/* One layout fits: the flag is wrong, and a 0 touches hidden cells. */
#define GIVEN                                                                                      \
  "0#1#1\n"                                                                                        \
  "F#111\n"

static SaperRecord *
play_on (const char *picture, int n_mines, guint64 seed, GError **error)
{
  g_autoptr (SaperPosition) position = position_from_picture (picture, n_mines);

  return saper_play_on (position, seed, NULL, error);
}

static void
check_evenness (const char *picture, int n_mines)
{
  g_autoptr (SaperPosition) position = position_from_picture (picture, n_mines);
  g_autoptr (GHashTable) draws = g_hash_table_new (NULL, NULL);
  guint32 counts[33] = { 0 };
  double chi_square = 0, freedom;
  GHashTableIter iter;
  gpointer n;

  count_fitting_layouts (position, G_MAXUINT32, counts);
  for (guint seed = 0; seed < counts[n_mines] * DRAWS_EACH; seed++)
    {
      g_autoptr (SaperRecord) record = saper_play_on (position, seed, NULL, NULL);
      guint32 mines = 0;

      g_assert_cmpint (record->layout->n_mines, ==, n_mines);
      for (int cell = 0; cell < position->width * position->height; cell++)
        if (saper_cell_is_open (position->cells[cell]))
          g_assert_cmpint (record->layout->cells[cell], ==, position->cells[cell]);
        else
          mines |= (guint32) saper_layout_has_mine (record->layout, cell) << cell;

      n = g_hash_table_lookup (draws, GUINT_TO_POINTER (mines));
      g_hash_table_insert (draws, GUINT_TO_POINTER (mines),
                           GUINT_TO_POINTER (GPOINTER_TO_UINT (n) + 1));
    }

  g_assert_cmpuint (g_hash_table_size (draws), ==, counts[n_mines]);
  for (g_hash_table_iter_init (&iter, draws); g_hash_table_iter_next (&iter, NULL, &n);)
    chi_square += pow ((double) GPOINTER_TO_UINT (n) - DRAWS_EACH, 2) / DRAWS_EACH;
  freedom = counts[n_mines] - 1;
  g_test_message ("chi-square %.1f with %.0f degrees of freedom", chi_square, freedom);
  g_assert_cmpfloat (chi_square, <, freedom + 4 * sqrt (2 * freedom));
}

static void
test_even (void)
{
  check_evenness ("F##\n###\n", 2);
  check_evenness ("#1#1##F#1#1##\n", 4);
  check_evenness ("1####\n##2F#\n####1\n", 3);
  check_evenness ("0####2\n##F###\n#2##1#\n", 5);
}

static void
test_seeded (void)
{
  const char *picture = "1#######\n########\n########\n";
  g_autoptr (SaperRecord) first = play_on (picture, 8, 7, NULL);
  g_autoptr (SaperRecord) again = play_on (picture, 8, 7, NULL);
  g_autoptr (SaperRecord) other = play_on (picture, 8, 8, NULL);

  g_assert_true (saper_layout_equal (first->layout, again->layout));
  g_assert_false (saper_layout_equal (first->layout, other->layout));
}

static void
test_refusals (void)
{
  g_autoptr (SaperPosition) lattice = saper_position_new (101, 101, 3800);
  g_autoptr (GError) error = NULL;

  g_assert_null (play_on ("1#0\n", 1, 0, &error));
  g_assert_cmpstr (error->message, ==,
                   "No layout fits. At fault: the 1 at row 1, column 1; the 0 at row 1, column 3.");
  g_clear_error (&error);

  g_assert_null (play_on ("1#1\n", 1, 0, &error));
  g_assert_cmpstr (error->message, ==,
                   "No safe cell is left to open, so there is nothing to play.");
  g_clear_error (&error);

  for (int y = 1; y < lattice->height; y += 2)
    for (int x = 1; x < lattice->width; x += 2)
      lattice->cells[y * lattice->width + x] = 4;
  g_assert_null (saper_play_on (lattice, 0, NULL, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_NO_BOARD);
}

static void
test_session (void)
{
  g_autoptr (SaperSession) session = saper_session_new (play_on (GIVEN, 1, 0, NULL));
  SaperBoard *board = saper_session_get_board (session);

  assert_board_shows (board, GIVEN);
  g_assert_cmpint (saper_board_get_mines_left (board), ==, 0);
  g_assert_false (saper_session_can_undo (session));

  saper_session_move (session, SAPER_MOVE_OPEN, 3);
  g_assert_cmpint (saper_board_get_state (board), ==, SAPER_STATE_LOST);
  g_assert_null (saper_record_dup_own (saper_session_get_record (session)));
  saper_session_undo (session);
  assert_board_shows (board, GIVEN);
  g_assert_false (saper_session_can_undo (session));

  saper_session_move (session, SAPER_MOVE_OPEN, 1);
  saper_session_retry (session);
  assert_board_shows (board, GIVEN);
  saper_session_new_game (session, NULL);
  assert_board_shows (board, "#####\n#####\n");
}

static SaperRecord *
win (void)
{
  g_autoptr (SaperSession) session = saper_session_new (play_on (GIVEN, 1, 0, NULL));

  saper_session_set_question_marks (session, FALSE);
  saper_session_move (session, SAPER_MOVE_MARK, 5);
  saper_session_move (session, SAPER_MOVE_OPEN, 1);
  g_assert_cmpint (saper_board_get_state (saper_session_get_board (session)), ==, SAPER_STATE_WON);
  return saper_session_dup_record (session);
}

static void
test_review (void)
{
  g_autoptr (SaperRecord) won = win ();
  g_autoptr (GBytes) bytes = saper_native_write (won);
  SaperRecord *record = saper_native_read (bytes, NULL);
  g_autoptr (SaperPlayback) playback = saper_playback_new (record);
  g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);
  g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
  g_autoptr (SaperGame) taken = saper_game_new (saper_playback_take_over (playback));
  SaperMetrics metrics = saper_metrics_measure (record);

  assert_board_shows (saper_playback_get_board (playback), GIVEN);
  assert_board_shows (saper_game_get_board (taken), GIVEN);
  g_assert_cmpint (saper_playback_get_metrics (playback)->solved_bbbv, ==, 0);

  g_assert_cmpint (review->state, ==, SAPER_STATE_WON);
  g_assert_cmpuint (review->reveals->len, ==, 1);
  g_assert_cmpint (saper_review_count_guesses (review), ==, 0);
  g_assert_cmpfloat (review->luck, ==, 1);
  g_assert_cmpint (timing->moves[timing->n_moves - 1].idea, ==, SAPER_IDEA_SINGLE);

  /* The whole layout has a 3BV of 4. */
  g_assert_cmpint (metrics.bbbv, ==, 1);
  g_assert_cmpint (metrics.solved_bbbv, ==, 1);
  g_assert_cmpint (saper_metrics_get_clicks (&metrics), ==, 2);
}

static void
test_autosave (void)
{
  g_autoptr (SaperRecord) record = play_on (GIVEN, 1, 0, NULL);
  g_autoptr (SaperAutosave) before = saper_autosave_new ();
  g_autoptr (SaperAutosave) after = saper_autosave_new ();
  g_autoptr (SaperGame) resumed = NULL;

  saper_autosave_update (before, record, 0, FALSE);
  saper_autosave_close (before, FALSE);
  resumed = saper_game_new (saper_autosave_resume (after));
  assert_board_shows (saper_game_get_board (resumed), GIVEN);
}

static void
test_files (void)
{
  static const char *const damage[][2] = {
    { "0#2#1\nF#111\n", "column 3 does not agree" },
    { "0#191\nF#111\n", "column 4 does not agree" },
    { "0#1#\nF#111\n", "as many cells" },
    { "001#1\n00111\n", "nothing to open" },
  };
  g_autoptr (SaperRecord) record = win ();
  g_autoptr (GBytes) bytes = saper_native_write (record);
  g_autoptr (GFile) replay = g_file_new_build_filename (g_get_user_data_dir (), "game.evf", NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (saper_file_save (replay, record, NULL, &error));
  g_assert_nonnull (strstr (error->message, "began from a position"));

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      GString *text =
          g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
      g_autoptr (GBytes) damaged = NULL;

      g_assert_true (g_str_has_prefix (text->str, "saper-game 2\n"));
      g_assert_cmpuint (g_string_replace (text, GIVEN, damage[i][0], 0), ==, 1);
      damaged = g_string_free_to_bytes (text);
      g_clear_error (&error);
      g_assert_null (saper_native_read (damaged, &error));
      g_assert_nonnull (strstr (error->message, damage[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/play-on/even", test_even);
  g_test_add_func ("/play-on/seeded", test_seeded);
  g_test_add_func ("/play-on/refusals", test_refusals);
  g_test_add_func ("/play-on/session", test_session);
  g_test_add_func ("/play-on/review", test_review);
  g_test_add_func ("/play-on/autosave", test_autosave);
  g_test_add_func ("/play-on/files", test_files);
  return g_test_run ();
}
