#include <math.h>

#include "common/pictures.h"
#include "core/saper-figure.h"

/* An opening on each side, and one lone number between the mines. */
#define TWO_OPENINGS                                                                               \
  "..*..\n"                                                                                        \
  ".....\n"                                                                                        \
  "..*..\n"

static SaperRecord *
record_from_picture (const char *picture)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  SaperRecord *record = saper_record_new (&(SaperRules){ .width = 1, .height = 1 }, 0);

  saper_record_set_layout (record, layout);
  return record;
}

/* Adds a move a second after the last, and measures the game. */
static SaperMetrics
play (SaperRecord *record, SaperMoveKind kind, int x, int y)
{
  SaperMove move = { (gint64) record->moves->len * 1000, kind, y * record->rules.width + x };

  g_array_append_val (record->moves, move);
  record->clock = move.time + 500;
  return saper_metrics_measure (record);
}

static void
test_boards (void)
{
  static const struct
  {
    const char *picture;
    int bbbv, openings, islands;
  } boards[] = {
    { "...\n", 1, 1, 0 },
    { ".*.\n", 2, 0, 2 },
    { "...\n"
      ".*.\n"
      "...\n",
      8, 0, 1 },
    { TWO_OPENINGS, 3, 2, 1 },
    /* Zeros join at a corner, and so do numbers. */
    { "...*\n"
      "....\n"
      "....\n"
      "*...\n",
      1, 1, 0 },
    { ".*\n"
      "*.\n",
      2, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (SaperRecord) record = record_from_picture (boards[i].picture);
      SaperMetrics metrics = saper_metrics_measure (record);

      g_test_message ("%s", boards[i].picture);
      g_assert_cmpint (metrics.bbbv, ==, boards[i].bbbv);
      g_assert_cmpint (metrics.openings, ==, boards[i].openings);
      g_assert_cmpint (metrics.islands, ==, boards[i].islands);
      g_assert_cmpint (metrics.solved_bbbv, ==, 0);
      g_assert_cmpfloat (saper_metrics_get_speed (&metrics), ==, 0);
      g_assert_cmpfloat (saper_metrics_get_efficiency (&metrics), ==, 0);
    }
}

static void
test_win (void)
{
  g_autoptr (SaperRecord) record = record_from_picture (TWO_OPENINGS);
  SaperMetrics metrics;

  g_assert_cmpint (play (record, SAPER_MOVE_OPEN, 1, 0).solved_bbbv, ==, 0);
  g_assert_cmpint (play (record, SAPER_MOVE_OPEN, 0, 0).solved_bbbv, ==, 1);
  g_assert_cmpint (play (record, SAPER_MOVE_MARK, 2, 0).time, ==, 2500);
  g_assert_cmpint (play (record, SAPER_MOVE_CHORD, 1, 0).solved_bbbv, ==, 2);
  g_assert_cmpint (play (record, SAPER_MOVE_CHORD, 1, 0).solved_bbbv, ==, 2);
  metrics = play (record, SAPER_MOVE_OPEN, 4, 0);

  g_assert_cmpint (metrics.state, ==, SAPER_STATE_WON);
  g_assert_cmpint (metrics.time, ==, 5000);
  g_assert_cmpint (metrics.solved_bbbv, ==, 3);
  g_assert_cmpint (metrics.left, ==, 3);
  g_assert_cmpint (metrics.right, ==, 1);
  g_assert_cmpint (metrics.chords, ==, 2);
  g_assert_cmpint (saper_metrics_get_clicks (&metrics), ==, 6);
  g_assert_cmpfloat_with_epsilon (saper_metrics_get_speed (&metrics), 0.6, 1e-9);
  g_assert_cmpfloat_with_epsilon (saper_metrics_get_efficiency (&metrics), 0.5, 1e-9);
}

static void
test_part_of_an_opening_is_not_solved (void)
{
  g_autoptr (SaperRecord) record = record_from_picture (TWO_OPENINGS);
  SaperMetrics metrics;

  play (record, SAPER_MOVE_MARK, 0, 1);
  play (record, SAPER_MOVE_OPEN, 0, 0);
  play (record, SAPER_MOVE_OPEN, 4, 0);
  metrics = play (record, SAPER_MOVE_OPEN, 2, 0);

  g_assert_cmpint (metrics.state, ==, SAPER_STATE_LOST);
  g_assert_cmpint (metrics.solved_bbbv, ==, 1);
}

static void
assert_tally_agrees (SaperTally *tally, SaperGame *game)
{
  SaperMetrics kept = saper_tally_get_metrics (tally);
  g_autoptr (GArray) course = saper_metrics_measure_course (saper_game_get_record (game));
  const SaperMetrics *anew = &g_array_index (course, SaperMetrics, course->len - 1);

  g_assert_cmpint (kept.state, ==, anew->state);
  for (SaperFigure i = 0; i < SAPER_N_FIGURES; i++)
    if (!isnan (saper_figures[i].measure (anew)))
      g_assert_cmpfloat (saper_figures[i].measure (&kept), ==, saper_figures[i].measure (anew));
}

static void
test_tally_follows_moves_and_undos (void)
{
  g_autoptr (SaperGame) game = saper_game_new (record_from_picture (TWO_OPENINGS));
  g_autoptr (SaperTally) tally = saper_tally_new (game);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++)
    {
      SaperMove move = { i, g_rand_int_range (rand, 0, 3), g_rand_int_range (rand, 0, 15) };

      if (g_rand_int_range (rand, 0, 3) == 0)
        saper_game_undo (game, &move);
      else
        saper_game_play (game, &move);
      if (g_rand_boolean (rand))
        assert_tally_agrees (tally, game);
    }
}

static void
test_tally_follows_a_new_layout (void)
{
  g_autoptr (SaperGame) game = saper_game_new (record_from_picture (".*..*.\n"));
  g_autoptr (SaperLayout) other = layout_from_picture (".**...\n");
  g_autoptr (SaperTally) tally = saper_tally_new (game);

  saper_game_play (game, &(SaperMove){ 0, SAPER_MOVE_OPEN, 0 });
  g_assert_cmpint (saper_tally_get_metrics (tally).bbbv, ==, 4);
  saper_game_set_layout (game, other);
  g_assert_cmpint (saper_tally_get_metrics (tally).bbbv, ==, 2);
  g_assert_cmpint (saper_tally_get_metrics (tally).solved_bbbv, ==, 1);
}

static void
test_figure_without_value (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  double values[SAPER_N_FIGURES];

  saper_figure_measure_all (&(SaperMetrics){ .solved_bbbv = 3 }, values);
  saper_figure_append_plain (SAPER_FIGURE_SPEED, values[SAPER_FIGURE_SPEED], text);
  g_assert_cmpstr (text->str, ==, "");

  saper_figure_measure_all (&(SaperMetrics){ .solved_bbbv = 3, .time = 2000 }, values);
  saper_figure_append_plain (SAPER_FIGURE_SPEED, values[SAPER_FIGURE_SPEED], text);
  g_assert_cmpstr (text->str, ==, "1.500");
}

static void
test_figures_of_the_history_are_stored (void)
{
  for (SaperFigure i = 0; i < SAPER_N_FIGURES; i++)
    if (saper_figures[i].uses & (SAPER_IN_LIST | SAPER_IN_HISTORY_JSON | SAPER_IN_CSV))
      g_assert_nonnull (saper_figures[i].column);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metrics/boards", test_boards);
  g_test_add_func ("/metrics/win", test_win);
  g_test_add_func ("/metrics/part-of-an-opening", test_part_of_an_opening_is_not_solved);
  g_test_add_func ("/tally/moves-and-undos", test_tally_follows_moves_and_undos);
  g_test_add_func ("/tally/new-layout", test_tally_follows_a_new_layout);
  g_test_add_func ("/figure/without-value", test_figure_without_value);
  g_test_add_func ("/figure/stored", test_figures_of_the_history_are_stored);

  return g_test_run ();
}
