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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game/record-plays-again", test_record_plays_again);

  return g_test_run ();
}
