#pragma once

#include "solver/saper-best-guess.h"
#include "solver/saper-odds.h"

G_BEGIN_DECLS

/* The odds of a position, summed up for a player. Flags count as hidden cells. */
typedef struct
{
  SaperOdds *odds;
  guint8 *inner;        /* for each cell, whether it is in doubt and sees no number */
  double inner_odds;    /* what those cells have in common; 0 if there are none */
  gboolean needs_guess; /* play has begun, some cell is in doubt, and none is proven safe */
} SaperOutlook;

/* Works on a thread. @position is (transfer full). It fails as saper_odds_new() does. */
void saper_outlook_new_async (SaperPosition *position, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
SaperOutlook *saper_outlook_new_finish (GAsyncResult *result, GError **error);
void saper_outlook_free (SaperOutlook *self);

/* Finds the cell that a hint would guess. That takes longer than the odds, so it is a question of
 * its own. The outlook of @position (transfer full) needs a guess. */
void saper_outlook_guess_async (SaperPosition *position, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data);

/* Returns (transfer full) (nullable) the guess. */
SaperBestGuess *saper_outlook_guess_finish (GAsyncResult *result, GError **error);

G_END_DECLS
