#include "common/pictures.h"
#include "play/saper-race.h"
#include "play/saper-session.h"

/* Each of the eight safe cells, 0 2 4 ... 14, is one unit of 3BV. */
#define ROW ".*.*.*.*.*.*.*.\n"

#define assert_lead(race, time, expected_standing, expected_gap)                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    SaperLead lead_ = saper_race_get_lead (race, time);                                            \
    g_assert_cmpint (lead_.standing, ==, SAPER_STANDING_##expected_standing);                      \
    g_assert_cmpint (lead_.gap, ==, expected_gap);                                                 \
  }                                                                                                \
  G_STMT_END

static void
add_move (SaperRecord *record, gint64 time, SaperMoveKind kind, int cell)
{
  SaperMove move = { time, kind, cell };

  g_array_append_val (record->moves, move);
  record->clock = time;
}

static SaperRecord *
record_from_picture (const char *picture)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record = saper_record_new (&rules, 0);

  saper_record_set_layout (record, layout);
  return record;
}

/* Opens @n safe cells of ROW from its right end, one every @pace milliseconds. */
static SaperRecord *
play_row (int n, gint64 pace)
{
  SaperRecord *record = record_from_picture (ROW);

  for (int i = 0; i < n; i++)
    add_move (record, i * pace, SAPER_MOVE_OPEN, 14 - 2 * i);
  return record;
}

static SaperRace
race_row (const SaperGhost *ghost, int n, gint64 pace)
{
  g_autoptr (SaperRecord) game = play_row (n, pace);

  return saper_race_begin (ghost, game);
}

static void
test_lead_runs_down_while_the_player_thinks (void)
{
  g_autoptr (SaperRecord) record = play_row (8, 1000);
  g_autoptr (SaperGhost) ghost = saper_ghost_new (record, NULL);
  SaperRace race = race_row (ghost, 4, 200);

  assert_lead (&race, 600, AHEAD, 2400);
  assert_lead (&race, 2999, AHEAD, 1);
  assert_lead (&race, 3000, LEVEL, 0);
  assert_lead (&race, 4000, LEVEL, 0);
  assert_lead (&race, 4250, BEHIND, 250);
  assert_lead (&race, 60000, BEHIND, 56000);

  g_assert_cmpint (saper_lead_cut (saper_race_get_lead (&race, 4250), 100).gap, ==, 200);
  g_assert_cmpint (saper_lead_cut (saper_race_get_lead (&race, 4099), 100).standing, ==,
                   SAPER_STANDING_LEVEL);
  g_assert_cmpint (saper_ghost_get_progress (ghost, 2999), ==, 3);
  g_assert_cmpint (saper_race_get_next_change (&race, 60030, 100), ==, 60100);
  g_assert_cmpint (saper_race_get_next_change (&race, 1030, 100), ==, 1101);
  g_assert_cmpint (saper_race_get_next_change (&race, 3100, 100), ==, 3750);
}

static void
test_splits_follow_moves_and_undos (void)
{
  g_autoptr (SaperRecord) record = play_row (8, 1000);
  g_autoptr (SaperGhost) ghost = saper_ghost_new (record, NULL);
  SaperRace race = race_row (ghost, 8, 1500);
  SaperMetrics metrics = { .bbbv = 8, .solved_bbbv = 5, .time = 6000 };

  for (int i = 0; i < SAPER_N_SPLITS; i++)
    {
      g_assert_cmpint (race.splits[i].own, ==, (gint64) 1500 * (2 * i + 1));
      g_assert_cmpint (race.splits[i].ghost, ==, (gint64) 1000 * (2 * i + 1));
    }
  assert_lead (&race, 10500, BEHIND, 3500);
  g_assert_cmpint (saper_race_get_next_change (&race, 10500, 100), ==, SAPER_NEVER);

  saper_race_update (&race, &metrics);
  g_assert_cmpint (race.splits[1].own, ==, 4500);
  g_assert_cmpint (race.splits[2].own, ==, SAPER_NEVER);

  metrics = (SaperMetrics){ .bbbv = 8, .solved_bbbv = 6, .time = 20000 };
  saper_race_update (&race, &metrics);
  g_assert_cmpint (race.splits[2].own, ==, 20000);

  race = race_row (ghost, 8, 1000);
  assert_lead (&race, 7000, LEVEL, 0);
}

static void
test_ghost_that_did_not_win (void)
{
  for (int lost = 0; lost < 2; lost++)
    {
      g_autoptr (SaperRecord) record = play_row (3, 1000);
      g_autoptr (SaperGhost) ghost = NULL;
      SaperRace race;

      record->clock = 2500;
      if (lost)
        add_move (record, 2500, SAPER_MOVE_OPEN, 1);
      ghost = saper_ghost_new (record, NULL);
      g_assert_cmpint (ghost->end.state, ==, lost ? SAPER_STATE_LOST : SAPER_STATE_PLAYING);
      g_assert_cmpint (ghost->end.time, ==, 2500);
      g_assert_cmpint (ghost->opened_at[1], ==, SAPER_NEVER);

      race = race_row (ghost, 3, 2000);
      assert_lead (&race, 4000, LEVEL, 0);
      g_assert_cmpint (saper_race_get_next_change (&race, 4000, 100), ==, SAPER_NEVER);

      race = race_row (ghost, 8, 2000);
      assert_lead (&race, 14000, PAST, 0);
      g_assert_cmpint (race.splits[0].ghost, ==, 1000);
      g_assert_cmpint (race.splits[1].ghost, ==, SAPER_NEVER);
    }
}

static void
test_only_a_win_finishes (void)
{
  g_autoptr (SaperRecord) record = record_from_picture ("...*\n");
  g_autoptr (SaperGhost) ghost = NULL;

  add_move (record, 0, SAPER_MOVE_MARK, 2);
  add_move (record, 0, SAPER_MOVE_OPEN, 0);
  record->rules.question_marks = FALSE;
  add_move (record, 500, SAPER_MOVE_MARK, 2);
  add_move (record, 900, SAPER_MOVE_OPEN, 2);
  ghost = saper_ghost_new (record, NULL);

  g_assert_cmpint (ghost->start, ==, 0);
  g_assert_cmpint (saper_ghost_get_time (ghost, 1), ==, 900);
}

static void
test_pointer_and_cells (void)
{
  g_autoptr (SaperRecord) record = play_row (8, 1000);
  g_autoptr (SaperGhost) pathless = saper_ghost_new (record, NULL);
  g_autoptr (SaperGhost) traced = NULL;
  static const double places[][2] = {
    { 0, 14.5 }, { 750, 14.5 }, { 875, 13.5 }, { 1000, 12.5 }, { 9999, 0.5 }
  };
  SaperGhostArea area;
  double x, y;

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      saper_ghost_get_pointer (pathless, (gint64) places[i][0], &x, &y);
      g_assert_cmpfloat_with_epsilon (x, places[i][1], 1e-9);
      g_assert_cmpfloat_with_epsilon (y, 0.5, 1e-9);
    }
  g_assert_cmpint (saper_ghost_get_next_change (pathless, 800), ==, 800);

  g_assert_false (saper_ghost_find_opened (pathless, 1000, 1999, &area));
  g_assert_true (saper_ghost_find_opened (pathless, 1000, 3000, &area));
  g_assert_cmpint (area.left, ==, 8);
  g_assert_cmpint (area.right, ==, 10);

  saper_record_add_point (record, 100, 16, 0);
  saper_record_add_point (record, 120, 48, -16);
  traced = saper_ghost_new (record, NULL);
  saper_ghost_get_pointer (traced, 0, &x, &y);
  g_assert_cmpfloat_with_epsilon (x, 1, 1e-9);
  saper_ghost_get_pointer (traced, 110, &x, &y);
  g_assert_cmpfloat_with_epsilon (x, 2, 1e-9);
  g_assert_cmpfloat_with_epsilon (y, -0.5, 1e-9);
}

static void
test_game_is_unranked_and_keeps_its_mines (void)
{
  g_autoptr (SaperRecord) record = play_row (8, 1000);
  g_autoptr (SaperGhost) ghost = NULL;
  g_autoptr (SaperSession) session = NULL;

  record->rules.mode = SAPER_MODE_FAIR;
  record->start = 14;
  record->player = g_strdup ("A champion");
  ghost = saper_ghost_new (record, NULL);
  session = saper_session_new (saper_ghost_new_game (ghost));

  g_assert_cmpint (saper_session_get_record (session)->start, ==, 14);
  g_assert_cmpint (saper_session_get_record (session)->aids, ==, SAPER_AID_SEEN);
  g_assert_cmpint (saper_session_get_record (session)->rules.mode, ==, SAPER_MODE_CLASSIC);
  g_assert_null (saper_session_get_record (session)->player);
  g_assert_true (saper_session_get_record (session)->layout == record->layout);
}

static void
test_refuses_a_game_without_a_safe_cell (void)
{
  g_autoptr (SaperRecord) record = record_from_picture (ROW);
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_ghost_new (record, NULL));
  add_move (record, 0, SAPER_MOVE_OPEN, 1);
  g_assert_null (saper_ghost_new (record, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/race/lead", test_lead_runs_down_while_the_player_thinks);
  g_test_add_func ("/race/splits", test_splits_follow_moves_and_undos);
  g_test_add_func ("/race/ghost-did-not-win", test_ghost_that_did_not_win);
  g_test_add_func ("/race/only-a-win-finishes", test_only_a_win_finishes);
  g_test_add_func ("/race/pointer-and-cells", test_pointer_and_cells);
  g_test_add_func ("/race/game", test_game_is_unranked_and_keeps_its_mines);
  g_test_add_func ("/race/refusal", test_refuses_a_game_without_a_safe_cell);

  return g_test_run ();
}
