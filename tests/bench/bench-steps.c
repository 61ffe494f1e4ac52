/* Compares what a step of a replay, and an undo, cost early and late in a game of 1000x1000 with
 * 400,000 moves. Each figure is the best of several rounds, in which early and late take turns. */

#include <stdlib.h>

#include "core/saper-game.h"
#include "review/saper-playback.h"

#define SIDE 1000
#define N_MOVES 400000
#define N_STEPS 2000
#define N_ROUNDS 15
#define GOAL 2.0

enum
{
  BACK,
  FORWARD,
  SEEK,
  UNDO,
  N_KINDS
};

/* Returns (transfer full) a game that flags or opens each closed cell in turn, one a millisecond.
 */
static SaperGame *
play_long_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autofree guint8 *mines = g_malloc ((gsize) SIDE * SIDE);
  g_autoptr (SaperLayout) layout = NULL;
  SaperRecord *record = saper_record_new (&(SaperRules){ 0 }, 1);
  SaperGame *game;

  for (int cell = 0; cell < SIDE * SIDE; cell++)
    mines[cell] = g_rand_int_range (rand, 0, 5) == 0;
  layout = saper_layout_new (SIDE, SIDE, mines);
  saper_record_set_layout (record, layout);
  game = saper_game_new (record);

  for (int cell = 0; record->moves->len < N_MOVES; cell++)
    if (saper_board_get_position (saper_game_get_board (game))->cells[cell] == SAPER_CELL_HIDDEN)
      saper_game_play (game, &(SaperMove){ record->moves->len,
                                           mines[cell] ? SAPER_MOVE_MARK : SAPER_MOVE_OPEN, cell });

  return game;
}

/* Keeps in @best the least microseconds a step, and starts the next lap. */
static void
end_lap (gint64 *start, double *best)
{
  double each = (double) (g_get_monotonic_time () - *start) / N_STEPS;

  *best = *best > 0 ? MIN (*best, each) : each;
  *start = g_get_monotonic_time ();
}

static void
measure (SaperPlayback *playback, int n_moves, double best[N_KINDS])
{
  g_autoptr (SaperGame) game = NULL;
  SaperMove undone;
  gint64 start;

  saper_playback_seek (playback, n_moves - 1);
  game = saper_game_new (saper_playback_take_over (playback));

  start = g_get_monotonic_time ();
  for (int i = 0; i < N_STEPS; i++)
    saper_playback_step_back (playback);
  end_lap (&start, &best[BACK]);
  for (int i = 0; i < N_STEPS; i++)
    saper_playback_step_forward (playback);
  end_lap (&start, &best[FORWARD]);
  for (int i = 0; i < N_STEPS; i++)
    saper_playback_seek (playback, n_moves - 1 - i);
  end_lap (&start, &best[SEEK]);
  for (int i = 0; i < N_STEPS; i++)
    saper_game_undo (game, &undone);
  end_lap (&start, &best[UNDO]);
}

int
main (void)
{
  static const char *const names[N_KINDS] = { "step back", "step forward", "seek by 1 ms", "undo" };
  g_autoptr (SaperGame) game = play_long_game ();
  g_autoptr (SaperPlayback) playback =
      saper_playback_new (saper_record_copy (saper_game_get_record (game)));
  double early[N_KINDS] = { 0 };
  double late[N_KINDS] = { 0 };
  gboolean met = TRUE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      measure (playback, 2 * N_STEPS, early);
      measure (playback, N_MOVES, late);
    }

  for (int kind = 0; kind < N_KINDS; kind++)
    {
      g_print ("%-13s early %.2f us, late %.2f us, ratio %.2f (goal: at most %.0f)\n", names[kind],
               early[kind], late[kind], late[kind] / early[kind], GOAL);
      met = met && late[kind] <= GOAL * early[kind];
    }

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
