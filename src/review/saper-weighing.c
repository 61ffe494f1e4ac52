/* The guesses are weighed from the last to the first. An earlier position holds every layout of a
 * later one, so the first search that does not finish ends the work: a game wastes one at most. */

#include "review/saper-weighing.h"

#include "solver/saper-best-guess.h"

/* A huge board may end in thousands of coin tosses, and each search reads all its cells. */
#define STEPS_PER_GAME (3 * SAPER_BEST_GUESS_STEPS)
#define STEPS_PER_CELL 50

static gboolean
are_forced_guesses (const SaperReveal *reveals, int n)
{
  for (int i = 0; i < n; i++)
    if (reveals[i].kind != SAPER_REVEAL_FORCED_GUESS || reveals[i].estimated)
      return FALSE;

  return TRUE;
}

/* After opening any one cell of a chord, a player may still open the others. So the chord wins no
 * more often than its worst cell, which can show that it was not best, but never that it was. */
static void
weigh_move (SaperReveal *reveals, int n, const SaperBestGuess *guess, int width)
{
  SaperGuessWorth worth = { guess->wins->best, 1, n > 1 };
  int best;

  for (int i = 0; i < n; i++)
    worth.played = MIN (worth.played, guess->wins->cells[reveals[i].cell]);
  if (worth.at_most && worth.played == worth.best)
    return;

  best = worth.played == worth.best ? reveals[0].cell : guess->cell;
  worth.best_x = best % width;
  worth.best_y = best / width;
  for (int i = 0; i < n; i++)
    reveals[i].worth = worth;
}

void
saper_review_weigh_guesses (SaperReview *self, const SaperRecord *record, int first_move,
                            GCancellable *cancellable)
{
  SaperReveal *reveals = (SaperReveal *) (gpointer) self->reveals->data;
  gboolean protects_first = record->rules.first_click != SAPER_FIRST_CLICK_ANY
                            || record->rules.mode != SAPER_MODE_CLASSIC;
  gint64 reading = (gint64) STEPS_PER_CELL * record->rules.width * record->rules.height;
  gint64 steps = STEPS_PER_GAME;
  g_autoptr (SaperGame) game = NULL;

  if (record->rules.mode == SAPER_MODE_FAIR)
    return;

  for (int end = (int) self->reveals->len, start; end > 0 && steps > 0; end = start)
    {
      int move = reveals[end - 1].move;
      g_autoptr (SaperBestGuess) guess = NULL;
      SaperBudget budget = { SAPER_BEST_GUESS_STEPS, cancellable };
      SaperBoard *board;

      for (start = end - 1; start > 0 && reveals[start - 1].move == move;)
        start--;
      if (move < first_move)
        return;
      if (!are_forced_guesses (reveals + start, end - start))
        continue;

      if (game == NULL)
        game = saper_review_play_up_to (record, move);
      else
        saper_game_rewind (game, move);
      board = saper_game_get_board (game);
      if (protects_first && saper_board_get_n_open (board) == 0)
        return;

      guess = saper_best_guess_search (saper_board_get_position (board), FALSE, &budget);
      if (guess == NULL)
        return;
      weigh_move (reveals + start, end - start, guess, record->rules.width);
      steps -= reading + SAPER_BEST_GUESS_STEPS - budget.steps;
    }
}
