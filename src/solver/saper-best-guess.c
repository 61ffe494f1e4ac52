#include "solver/saper-best-guess.h"

#include "solver/saper-guess.h"
#include "solver/saper-odds.h"

SaperBestGuess *
saper_best_guess_search (const SaperPosition *position, gboolean trust_flags, SaperBudget *budget)
{
  g_autoptr (SaperWinOdds) wins =
      saper_win_odds_new (position, trust_flags, SAPER_FIRST_CLICK_ANY, budget);
  g_autoptr (SaperOdds) odds =
      wins != NULL ? saper_odds_new (position, trust_flags, budget->cancellable, NULL) : NULL;
  SaperBestGuess self = { SAPER_NO_CELL };

  for (int cell = 0; odds != NULL && cell < position->width * position->height; cell++)
    if (wins->cells[cell] == wins->best
        && (self.cell == SAPER_NO_CELL
            || odds->cells[cell] < odds->cells[self.cell] - SAPER_SAME_ODDS))
      self.cell = cell;
  if (self.cell == SAPER_NO_CELL)
    return NULL;

  self.wins = g_steal_pointer (&wins);
  return g_memdup2 (&self, sizeof self);
}

static SaperBestGuess *
ask_guesser (const SaperPosition *position, GCancellable *cancellable)
{
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  g_autoptr (SaperGuesser) guesser = saper_guesser_new ();
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };
  SaperBestGuess self = { 0 };

  saper_solve (counter, knowledge, &budget);
  if (g_cancellable_is_cancelled (cancellable))
    return NULL;

  self.cell = saper_knowledge_get_cell (
      knowledge, saper_guesser_choose (guesser, knowledge, counter, &budget));
  return g_memdup2 (&self, sizeof self);
}

SaperBestGuess *
saper_best_guess_new (const SaperPosition *position, gint64 steps, GCancellable *cancellable)
{
  SaperBestGuess *self =
      saper_best_guess_search (position, FALSE, &(SaperBudget){ steps, cancellable });

  return self != NULL ? self : ask_guesser (position, cancellable);
}

void
saper_best_guess_free (SaperBestGuess *self)
{
  g_clear_pointer (&self->wins, saper_win_odds_free);
  g_free (self);
}
