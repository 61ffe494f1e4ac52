#include "common/pictures.h"
#include "core/saper-game.h"
#include "review/saper-playback.h"
#include "review/saper-reviewed-game.h"

#define HIDDEN "####\n####\n####\n"
#define OPENED "01##\n02##\n01##\n"
#define FLAGGED "01##\n02##\n01F#\n"

static SaperRecord *
record_loss (void)
{
  static const SaperMove moves[] = {
    { 0, SAPER_MOVE_OPEN, 0 },    { 400, SAPER_MOVE_CHORD, 1 }, { 2000, SAPER_MOVE_MARK, 10 },
    { 2000, SAPER_MOVE_OPEN, 3 }, { 2500, SAPER_MOVE_OPEN, 2 },
  };
  g_autoptr (SaperLayout) layout = layout_from_picture ("..*.\n....\n..*.\n");
  SaperRecord *record =
      saper_record_new (&(SaperRules){ .first_click = SAPER_FIRST_CLICK_SAFE }, 1);

  saper_record_set_layout (record, layout);
  g_array_append_vals (record->moves, moves, G_N_ELEMENTS (moves));
  record->clock = 2500;
  record->started = 1;
  record->first_ending = SAPER_STATE_LOST;
  record->player = g_strdup ("Ada");
  return record;
}

static void
test_steps (void)
{
  g_autoptr (SaperPlayback) playback = saper_playback_new (record_loss ());
  SaperBoard *board = saper_playback_get_board (playback);
  const SaperMetrics *metrics = saper_playback_get_metrics (playback);

  assert_board_shows (board, HIDDEN);
  saper_playback_step_forward (playback);
  assert_board_shows (board, OPENED);

  /* A step passes over the chord that changed nothing, and parts two moves of one time. */
  saper_playback_step_forward (playback);
  assert_board_shows (board, FLAGGED);
  g_assert_cmpint (metrics->time, ==, 2000);
  g_assert_cmpint (saper_metrics_get_clicks (metrics), ==, 3);
  g_assert_cmpint (metrics->solved_bbbv, ==, 1);

  saper_playback_step_back (playback);
  assert_board_shows (board, OPENED);
  g_assert_cmpint (metrics->time, ==, 0);
  saper_playback_step_back (playback);
  saper_playback_step_back (playback);
  assert_board_shows (board, HIDDEN);
}

/* Wherever it comes from, a seek shows what playing the moves up to then does. */
static void
test_seek (void)
{
  g_autoptr (SaperRecord) record = record_loss ();
  g_autoptr (SaperPlayback) playback = NULL;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_array_set_size (record->moves, 1);
  for (gint64 time = 10; time < 2000; time += 10)
    {
      SaperMove move = { time, SAPER_MOVE_MARK, g_rand_int_range (rand, 0, 12) };

      g_array_append_val (record->moves, move);
    }
  playback = saper_playback_new (saper_record_copy (record));

  for (int i = 0; i < 300; i++)
    {
      int time = g_rand_int_range (rand, 0, 3000);
      SaperRecord *part = saper_record_copy (record);
      g_autoptr (SaperGame) game = NULL;
      g_autofree char *expected = NULL;

      g_array_set_size (part->moves, MIN (time / 10 + 1, 200));
      game = saper_game_new (part);
      expected = saper_position_to_text (saper_board_get_position (saper_game_get_board (game)));

      saper_playback_seek (playback, time);
      assert_board_shows (saper_playback_get_board (playback), expected);
      g_assert_cmpint (saper_playback_get_metrics (playback)->right, ==, part->moves->len - 1);
      g_assert_cmpint (saper_playback_is_at_end (playback), ==, time >= 2500);
    }
}

/* Returns (transfer full) a game of every kind of move, many of which share a time. */
static SaperRecord *
record_at_random (GRand *rand)
{
  g_autoptr (SaperLayout) layout =
      layout_from_picture ("..*.....*.\n.......*..\n*.*.......\n....*...*.\n");
  SaperRecord *record = saper_record_new (&(SaperRules){ .question_marks = TRUE }, 1);

  saper_record_set_layout (record, layout);
  for (int i = 0; i < 60; i++)
    {
      SaperMove move = { record->clock, g_rand_int_range (rand, 0, SAPER_MOVE_QUESTIONS + 1),
                         g_rand_int_range (rand, 0, 40) };

      g_array_append_val (record->moves, move);
      record->clock += (gint64) 600 * g_rand_int_range (rand, 0, 3);
    }

  return record;
}

static GArray *
list_moments (const SaperReview *review, const SaperRecord *record)
{
  g_autoptr (SaperTiming) timing = saper_timing_new (record, NULL, NULL);
  g_autoptr (SaperPace) pace = saper_pace_new ((const SaperTiming *const *) &timing, 1);
  g_autofree SaperMoveSplit *moves = g_new (SaperMoveSplit, timing->n_moves);

  saper_split_measure (timing, pace, moves);
  return saper_moments_new (review, timing, moves);
}

static void
test_wandering (void)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (SaperPlayback) playback = saper_playback_new (record_at_random (rand));
      const SaperRecord *record = saper_playback_get_record (playback);
      g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);
      g_autoptr (GArray) moments = list_moments (review, record);

      for (int i = 0; i < 60; i++)
        {
          SaperRecord *part = saper_record_copy (record);
          g_autoptr (SaperGame) game = NULL;
          g_autofree char *expected = NULL;
          int choice = g_rand_int_range (rand, 0, 5);
          gint64 time =
              g_rand_int_range (rand, -1, (int) saper_playback_get_duration (playback) + 2);
          int n_played;
          int n_due = 0;
          int n_passed = 0;

          if (choice == 0)
            saper_playback_seek (playback, time);
          else if (choice < 3)
            saper_playback_step_back (playback);
          else
            saper_playback_step_forward (playback);

          n_played = saper_playback_get_n_played (playback);
          for (guint m = 0; m < record->moves->len; m++)
            n_due += g_array_index (record->moves, SaperMove, m).time <= time;
          g_assert_true (choice != 0 || n_played == n_due);

          g_array_set_size (part->moves, n_played);
          game = saper_game_new (part);
          expected =
              saper_position_to_text (saper_board_get_position (saper_game_get_board (game)));
          assert_board_shows (saper_playback_get_board (playback), expected);

          time = saper_playback_get_metrics (playback)->time;
          for (guint m = 0; m < moments->len; m++)
            n_passed += g_array_index (moments, SaperMoment, m).n_moves < n_played
                        || g_array_index (moments, SaperMoment, m).time < time;
          g_assert_cmpint (saper_moments_count_before (moments, n_played, time), ==, n_passed);
        }
    }
}

/* Where all the moves share a time, the trail stays short and ends at the move just played. */
static void
test_dense_trail (void)
{
  SaperRecord *record = record_loss ();
  g_autoptr (SaperPlayback) playback = NULL;
  const SaperPathPoint *points;
  int n_early, n_late;

  g_array_set_size (record->moves, 0);
  for (int i = 0; i < 5000; i++)
    g_array_append_vals (record->moves, &(SaperMove){ 0, SAPER_MOVE_MARK, i % 4 }, 1);
  playback = saper_playback_new (record);

  saper_playback_go_to (playback, 1002, 0);
  points = saper_playback_get_trail (playback, 300, &n_early);
  g_assert_cmpint (points[n_early - 1].x / SAPER_PATH_STEPS, ==, 1);

  saper_playback_go_to (playback, 5000, 0);
  saper_playback_get_trail (playback, 300, &n_late);
  g_assert_cmpint (n_late, ==, n_early);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

static GAsyncResult *
wait_for (GAsyncResult **result)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *result;
}

/* The caller may drop the record, and then the game, while the thread is at work. */
static void
test_on_a_thread (void)
{
  SaperRecord *record = record_loss ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) reviewed = NULL;
  g_autoptr (GAsyncResult) cancelled = NULL;
  g_autoptr (GAsyncResult) explained = NULL;
  g_autoptr (SaperExplanation) explanation = NULL;
  g_autoptr (SaperExplanation) expected = NULL;
  g_autoptr (GError) error = NULL;
  SaperReviewedGame *game;

  saper_reviewed_game_new_async (record, NULL, keep_result, &reviewed);
  saper_reviewed_game_new_async (record, cancellable, keep_result, &cancelled);
  g_cancellable_cancel (cancellable);
  saper_record_free (record);
  g_assert_null (saper_reviewed_game_new_finish (wait_for (&cancelled), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  game = saper_reviewed_game_new_finish (wait_for (&reviewed), NULL);
  g_assert_cmpuint (game->moments->len, ==, 3);
  expected = saper_explanation_new (saper_review_get_fatal (game->review), game->loss, game->record,
                                    NULL, NULL);
  saper_reviewed_game_explain_async (game, saper_review_get_fatal (game->review), NULL, keep_result,
                                     &explained);
  saper_reviewed_game_unref (game);
  explanation = saper_reviewed_game_explain_finish (wait_for (&explained), NULL);
  g_assert_cmpstr (explanation->better->text, ==, expected->better->text);
}

static void
test_trail (void)
{
  SaperRecord *record = record_loss ();
  g_autoptr (SaperPlayback) pathless = saper_playback_new (record_loss ());
  g_autoptr (SaperPlayback) playback = NULL;
  const SaperPathPoint *points;
  int n;

  for (int i = 1; i <= 20; i++)
    saper_record_add_point (record, (gint64) 100 * i, i, 0);
  playback = saper_playback_new (record);
  g_assert_null (saper_playback_get_trail (playback, 300, &n));

  saper_playback_seek (playback, 1050);
  points = saper_playback_get_trail (playback, 300, &n);
  g_assert_cmpint (n, ==, 4);
  g_assert_cmpint (points[0].x, ==, 7);

  saper_playback_seek (pathless, 1050);
  points = saper_playback_get_trail (pathless, 300, &n);
  g_assert_cmpint (n, ==, 1);
  g_assert_cmpint (points[0].x / SAPER_PATH_STEPS, ==, 1);
}

static void
test_take_over (void)
{
  g_autoptr (SaperPlayback) playback = saper_playback_new (record_loss ());
  g_autoptr (SaperGame) game = NULL;
  SaperRecord *record;

  saper_playback_seek (playback, G_MAXINT64);
  record = saper_playback_take_over (playback);
  game = saper_game_new (record);

  assert_board_shows (saper_game_get_board (game), "01#1\n02##\n01F#\n");
  g_assert_cmpstr (record->id, !=, saper_playback_get_record (playback)->id);
  g_assert_null (record->player);
  g_assert_cmpint (record->first_ending, ==, SAPER_STATE_PLAYING);
  g_assert_cmpint (record->aids, ==, SAPER_AID_SEEN);
  g_assert_cmpint (record->clock, ==, 2500);
}

static void
test_moments (void)
{
  g_autoptr (SaperPlayback) playback = saper_playback_new (record_loss ());
  const SaperRecord *record = saper_playback_get_record (playback);
  g_autoptr (SaperReview) review = saper_review_new (record, NULL, NULL);
  g_autoptr (GArray) moments = list_moments (review, record);
  const SaperMoment *first = &g_array_index (moments, SaperMoment, 0);
  g_autofree char *text = saper_moment_describe (first);

  g_assert_cmpuint (moments->len, ==, 3);
  g_assert_cmpstr (text, ==, "A hesitation of 2.0 s. A 1-2-1 pattern proved the next move.");
  g_assert_cmpint (first->n_moves, ==, 1);
  g_assert_cmpint (first[1].idea, ==, SAPER_IDEA_GUESS);
  g_assert_true (first[2].reveal == saper_review_get_fatal (review));
  g_assert_cmpint (first[2].n_moves, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playback/steps", test_steps);
  g_test_add_func ("/playback/seek", test_seek);
  g_test_add_func ("/playback/trail", test_trail);
  g_test_add_func ("/playback/wandering", test_wandering);
  g_test_add_func ("/playback/dense-trail", test_dense_trail);
  g_test_add_func ("/playback/on-a-thread", test_on_a_thread);
  g_test_add_func ("/playback/take-over", test_take_over);
  g_test_add_func ("/playback/moments", test_moments);
  return g_test_run ();
}
