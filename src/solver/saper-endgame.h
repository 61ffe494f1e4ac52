#pragma once

#include "solver/saper-budget.h"
#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Finds the best move by searching every line. Have one for each thread, and use it again. */
typedef struct _SaperEndgame SaperEndgame;

typedef struct
{
  int spot;
  double chance; /* of winning with best play */
} SaperEndgameMove;

SaperEndgame *saper_endgame_new (void);
void saper_endgame_free (SaperEndgame *self);

/**
 * saper_endgame_solve:
 * @knowledge: propagated
 * @counter: has just been run on @knowledge, with the total
 * @max_layouts: of each independent island of the position; more are refused at once
 * @move: (out): its spot is 0 only if no unknown cell may be safe
 *
 * Returns: whether the search finished
 */
gboolean saper_endgame_solve (SaperEndgame *self, const SaperKnowledge *knowledge,
                              const SaperCounter *counter, int max_layouts, SaperBudget *budget,
                              SaperEndgameMove *move);

/* The same for one region that is closed off and holds a fixed count of mines, if there is any.
 * Nothing played elsewhere can help there, so no move on the board is better than its best. The
 * chance is that of clearing the region. */
gboolean saper_endgame_solve_region (SaperEndgame *self, const SaperKnowledge *knowledge,
                                     const SaperCounter *counter, int max_layouts,
                                     SaperBudget *budget, SaperEndgameMove *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperEndgame, saper_endgame_free)

G_END_DECLS
