#pragma once

#include "solver/saper-win-odds.h"

G_BEGIN_DECLS

/* What the search may take where a player waits for it. Hints, the odds and the review share this,
 * so that they agree. */
#define SAPER_BEST_GUESS_STEPS (SAPER_SOLVER_STEPS / 5)

/* Odds that differ by less are the same but for rounding. */
#define SAPER_SAME_ODDS 1e-9

/* The guess that a player is advised to make, in a position that needs one. */
typedef struct
{
  int cell;           /* with @wins, the safest of those that win most often */
  SaperWinOdds *wins; /* NULL where the search did not finish */
} SaperBestGuess;

/* Returns (transfer full) the guess, or NULL unless the search finishes within @budget. A first
 * click counts as unprotected. */
SaperBestGuess *saper_best_guess_search (const SaperPosition *position, gboolean trust_flags,
                                         SaperBudget *budget);

/* The same, but where the search does not finish the guesser chooses. Flags count as hidden cells.
 * Returns NULL only if cancelled. */
SaperBestGuess *saper_best_guess_new (const SaperPosition *position, gint64 steps,
                                      GCancellable *cancellable);
void saper_best_guess_free (SaperBestGuess *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperBestGuess, saper_best_guess_free)

G_END_DECLS
