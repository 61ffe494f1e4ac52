#include "common/pictures.h"
#include "core/saper-game.h"

static void
test_record_plays_again (void)
{
  static const SaperMove moves[] = {
    { 0, SAPER_MOVE_OPEN, 0 },  { 10, SAPER_MOVE_OPEN, 0 }, { 20, SAPER_MOVE_MARK, 1 },
    { 30, SAPER_MOVE_OPEN, 3 }, { 40, SAPER_MOVE_OPEN, 2 },
  };
  static const gboolean changes[] = { TRUE, FALSE, TRUE, TRUE, FALSE };
  SaperRules rules = { .width = 4, .height = 1, .n_mines = 2 };
  g_autoptr (SaperLayout) layout = layout_from_picture (".*.*\n");
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&rules, 0));
  g_autoptr (SaperGame) again = NULL;
  SaperBoard *board = saper_game_get_board (game);
  SaperRecord *played;

  saper_game_set_layout (game, layout);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    g_assert_cmpint (saper_game_play (game, &moves[i]), ==, changes[i]);
  assert_board_shows (board, "1*#!\n");

  played = saper_game_swap (game, saper_record_new (&rules, 0));
  assert_board_shows (board, "####\n");

  /* The idle click is kept, and the one after the end is not. */
  g_assert_cmpuint (played->moves->len, ==, 4);
  for (int i = 0; i < 4; i++)
    {
      SaperMove expected = moves[i];

      expected.changed = changes[i];
      g_assert_cmpmem (&g_array_index (played->moves, SaperMove, i),
                       offsetof (SaperMove, changed) + sizeof (gboolean), &expected,
                       offsetof (SaperMove, changed) + sizeof (gboolean));
    }
  again = saper_game_new (played);
  assert_board_shows (saper_game_get_board (again), "1*#!\n");
}

static void
assert_as_played_again (SaperGame *game)
{
  g_autoptr (SaperGame) again = saper_game_new (saper_record_copy (saper_game_get_record (game)));
  SaperBoard *board = saper_game_get_board (game);
  SaperBoard *expected = saper_game_get_board (again);
  g_autofree char *picture = saper_position_to_text (saper_board_get_position (expected));

  assert_board_shows (board, picture);
  g_assert_cmpint (saper_board_get_state (board), ==, saper_board_get_state (expected));
  g_assert_cmpint (saper_board_get_n_open (board), ==, saper_board_get_n_open (expected));
  g_assert_cmpint (saper_board_get_mines_left (board), ==, saper_board_get_mines_left (expected));
  g_assert_cmpint (saper_board_get_question_marks (board), ==,
                   saper_board_get_question_marks (expected));
  g_assert_cmpint (saper_game_can_undo (game), ==, saper_game_can_undo (again));
}

/* Any mix of moves, undoing and rewinding leaves what playing the record again does. */
static void
test_taking_back (void)
{
  int n_endings[SAPER_STATE_LOST + 1] = { 0 };

  for (guint32 seed = 0; seed < 150; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      int width = g_rand_int_range (rand, 2, 20);
      int height = g_rand_int_range (rand, 2, 6);
      g_autofree guint8 *mines = g_malloc0 ((gsize) width * height);
      g_autoptr (SaperLayout) layout = NULL;
      g_autoptr (SaperGame) game = NULL;
      SaperRecord *record = saper_record_new (&(SaperRules){ .question_marks = seed % 2 }, seed);

      for (int cell = 1; cell < width * height; cell++)
        mines[cell] = g_rand_int_range (rand, 0, 9) == 0;
      layout = saper_layout_new (width, height, mines);
      saper_record_set_layout (record, layout);
      game = saper_game_new (record);

      for (int i = 0; i < 300; i++)
        {
          static const SaperMoveKind kinds[] = { SAPER_MOVE_OPEN,  SAPER_MOVE_OPEN,
                                                 SAPER_MOVE_MARK,  SAPER_MOVE_MARK,
                                                 SAPER_MOVE_MARK,  SAPER_MOVE_CHORD,
                                                 SAPER_MOVE_CHORD, SAPER_MOVE_QUESTIONS };
          SaperMove move = { i, kinds[g_rand_int_range (rand, 0, G_N_ELEMENTS (kinds))],
                             g_rand_int_range (rand, 0, width * height) };
          SaperState state = saper_board_get_state (saper_game_get_board (game));
          int choice = g_rand_int_range (rand, 0, 40);

          n_endings[state]++;
          if (choice == 0)
            saper_game_rewind (game, g_rand_int_range (rand, 0, (int) record->moves->len + 1));
          else if (choice < 4 || state != SAPER_STATE_PLAYING)
            saper_game_undo (game, &move);
          else
            saper_game_play (game, &move);
          assert_as_played_again (game);
        }
    }

  g_assert_cmpint (n_endings[SAPER_STATE_WON], >, 0);
  g_assert_cmpint (n_endings[SAPER_STATE_LOST], >, 0);
}

static void
count (int *n)
{
  (*n)++;
}

/* A question mark that a flood opened, and flags that the loss covered, all come back. */
static void
test_undo_is_one_reset (void)
{
  static const SaperMove moves[] = {
    { 0, SAPER_MOVE_MARK, 1 }, { 0, SAPER_MOVE_MARK, 1 }, { 0, SAPER_MOVE_MARK, 3 },
    { 0, SAPER_MOVE_MARK, 4 }, { 0, SAPER_MOVE_OPEN, 0 }, { 0, SAPER_MOVE_OPEN, 5 },
  };
  SaperRules rules = { .width = 6, .height = 1, .n_mines = 2, .question_marks = TRUE };
  g_autoptr (SaperLayout) layout = layout_from_picture ("...*.*\n");
  g_autoptr (SaperGame) game = saper_game_new (saper_record_new (&rules, 0));
  SaperBoard *board = saper_game_get_board (game);
  SaperMove undone;
  int n_resets = 0;

  saper_game_set_layout (game, layout);
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    saper_game_play (game, &moves[i]);
  assert_board_shows (board, "001*X!\n");

  g_signal_connect_swapped (board, "reset", G_CALLBACK (count), &n_resets);
  saper_game_undo (game, &undone);
  assert_board_shows (board, "001FF#\n");
  saper_game_undo (game, &undone);
  assert_board_shows (board, "#?#FF#\n");
  g_assert_cmpint (n_resets, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/record-plays-again", test_record_plays_again);
  g_test_add_func ("/game/taking-back", test_taking_back);
  g_test_add_func ("/game/undo-is-one-reset", test_undo_is_one_reset);

  return g_test_run ();
}
