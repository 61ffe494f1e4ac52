#include "common/pictures.h"
#include "core/saper-metrics.h"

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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/metrics/boards", test_boards);
  g_test_add_func ("/metrics/win", test_win);
  g_test_add_func ("/metrics/part-of-an-opening", test_part_of_an_opening_is_not_solved);

  return g_test_run ();
}
