#pragma once

#include "core/saper-rules.h"
#include "solver/saper-look-ahead.h"

G_BEGIN_DECLS

/* How hard a guesser thinks. */
typedef struct
{
  int endgame_layouts; /* the most that are searched to the end, */
  int region_layouts;  /* and the same for a region that nothing outside can affect */
  int search_steps;    /* for each of those searches */
  int max_candidates;  /* for the look-ahead */
  double margin;       /* those within this share of the best score go by the fitted weights */
  int n_deep;          /* how many close finalists may get a third ply */
} SaperGuessOptions;

extern const SaperGuessOptions saper_guess_quick; /* for an answer that a player waits for */
extern const SaperGuessOptions saper_guess_strong;

/* Chooses where nothing is proven safe. Have one for each thread, and use it again. */
typedef struct _SaperGuesser SaperGuesser;

/* It starts with saper_guess_quick. */
SaperGuesser *saper_guesser_new (void);
void saper_guesser_free (SaperGuesser *self);

void saper_guesser_set_options (SaperGuesser *self, const SaperGuessOptions *options);

/**
 * saper_guesser_choose:
 * @knowledge: has an unknown cell that may be safe; it is the same afterwards
 * @counter: has just been run on @knowledge, with the total
 *
 * Returns: the spot of the best guess; without budget, of the safest
 */
int saper_guesser_choose (SaperGuesser *self, SaperKnowledge *knowledge,
                          const SaperCounter *counter, SaperBudget *budget);

/* Returns the chance of winning if the last choice came from a search to the end, or else 0. */
double saper_guesser_get_win_chance (const SaperGuesser *self);

/* Returns (transfer none) the guesses within the margin at the last choice, by falling score. There
 * are none if it needed no look-ahead. */
const SaperProspect *saper_guesser_get_finalists (const SaperGuesser *self, int *n_finalists);

/* Returns the cell of the best first click. On a tiny board that takes a search, so keep it. */
int saper_guess_first (const SaperRules *rules, GCancellable *cancellable);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperGuesser, saper_guesser_free)

G_END_DECLS
