#include "review/saper-better-move.h"

#include <stdlib.h>

#include "review/saper-singles.h"
#include "solver/saper-proof-search.h"

SaperPosition *
saper_better_move_flag_proven (const SaperPosition *position, const SaperOdds *odds, gboolean all)
{
  SaperPosition *copy = saper_position_copy (position);

  for (int cell = 0; cell < copy->width * copy->height; cell++)
    if (!saper_cell_is_open (copy->cells[cell]))
      copy->cells[cell] = odds->cells[cell] == 1 && (all || copy->cells[cell] == SAPER_CELL_FLAG)
                              ? SAPER_CELL_FLAG
                              : SAPER_CELL_HIDDEN;

  return copy;
}

/* Of the safe cells that single numbers reach first, returns the nearest to @played. */
static int
find_by_singles (const SaperPosition *position, int played)
{
  g_autofree SaperSingle *singles = saper_singles_new (position, TRUE);
  int width = position->width;
  int best = SAPER_NO_CELL;
  gint64 least = G_MAXINT64;

  for (int cell = 0; cell < width * position->height; cell++)
    {
      gint64 effort = (gint64) singles[cell].round * (width + position->height)
                      + abs (cell % width - played % width) + abs (cell / width - played / width);

      if (singles[cell].round > 0 && !singles[cell].mine && effort < least)
        {
          least = effort;
          best = cell;
        }
    }

  return best;
}

static int
find_by_search (const SaperPosition *position, const SaperOdds *odds, GCancellable *cancellable)
{
  g_autoptr (SaperProver) prover = saper_prover_new (position, TRUE, NULL, cancellable);
  g_autofree guint8 *goals = g_malloc0 (prover->knowledge->n_spots);
  gboolean any = FALSE;
  SaperProof proof;

  for (int cell = 0; cell < position->width * position->height; cell++)
    if (!saper_cell_is_open (position->cells[cell]) && odds->cells[cell] == 0)
      {
        goals[saper_knowledge_get_spot (prover->knowledge, cell)] = SAPER_GOAL_SAFE;
        any = TRUE;
      }
  if (!any)
    return SAPER_NO_CELL;

  proof = saper_proof_search (prover, goals);
  g_array_unref (proof.numbers);
  return saper_knowledge_get_cell (prover->knowledge, proof.spot);
}

SaperHint *
saper_better_move_find (const SaperPosition *position, int played, gboolean *by_singles,
                        GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, cancellable, error);
  g_autoptr (SaperPosition) known = NULL;
  g_autoptr (SaperPosition) settled = NULL;
  int cell;

  if (odds == NULL)
    return NULL;

  known = saper_better_move_flag_proven (position, odds, FALSE);
  cell = find_by_singles (known, played);
  if (by_singles != NULL)
    *by_singles = cell != SAPER_NO_CELL;
  if (cell == SAPER_NO_CELL)
    cell = find_by_search (known, odds, cancellable);
  if (cell != SAPER_NO_CELL)
    return saper_hint_new_for_cell (position, SAPER_FLAGS_PROVEN, cell, cancellable, error);

  /* With every proven mine flagged, a hint has only the guess left to name. */
  settled = saper_better_move_flag_proven (position, odds, TRUE);
  return saper_hint_new (settled, SAPER_FLAGS_PROVEN, cancellable, error);
}
