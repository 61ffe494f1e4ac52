#pragma once

#include "core/saper-rules.h"
#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Chooses where nothing is proven safe. Have one for each thread, and use it again. */
typedef struct _SaperGuesser SaperGuesser;

SaperGuesser *saper_guesser_new (void);
void saper_guesser_free (SaperGuesser *self);

/**
 * saper_guesser_choose:
 * @knowledge: has an unknown cell that may be safe; it is the same afterwards
 * @counter: has just been run on @knowledge, with the total
 *
 * Returns: the spot of the best guess; without budget, of the safest
 */
int saper_guesser_choose (SaperGuesser *self, SaperKnowledge *knowledge,
                          const SaperCounter *counter, SaperBudget *budget);

/* Returns the cell of the best first click. On a tiny board that takes a search, so keep it. */
int saper_guess_first (const SaperRules *rules, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperGuesser, saper_guesser_free)

G_END_DECLS
