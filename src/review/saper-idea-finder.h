#pragma once

#include <gio/gio.h>

#include "core/saper-board.h"
#include "review/saper-idea.h"
#include "solver/saper-knowledge.h"

G_BEGIN_DECLS

/* Follows a game on a board, and tells the easiest idea that proves a cell as the game stands. */
typedef struct _SaperIdeaFinder SaperIdeaFinder;

typedef struct
{
  SaperIdea idea;
  int numbers[2]; /* the cells that a pattern or a reduction compares: light, then heavy */
} SaperReason;

/* Returns (transfer full) a finder for @board, which is untouched and outlives it. */
SaperIdeaFinder *saper_idea_finder_new (SaperBoard *board, GCancellable *cancellable);
void saper_idea_finder_free (SaperIdeaFinder *self);

/* Returns why the hidden @cell is a @mine, or is safe. If it is not, that is a guess. */
SaperReason saper_idea_finder_explain (SaperIdeaFinder *self, int cell, gboolean mine);

/* The same for a flag on a mine. Once proven, that is a known mine for the rest of the game. */
SaperReason saper_idea_finder_flag (SaperIdeaFinder *self, int cell);

/* Returns the easiest idea that proves any cell safe. */
SaperIdea saper_idea_finder_find_easiest (SaperIdeaFinder *self);

/* Returns (transfer none) the proven flags, and all that single numbers make of them. */
const SaperKnowledge *saper_idea_finder_get_knowledge (const SaperIdeaFinder *self);

/* Whether each guess so far was certain to have no proof. */
gboolean saper_idea_finder_is_exact (const SaperIdeaFinder *self);

/* Sets in @knowledge what follows if all the mines of the number at the spot @light lie beside the
 * one at @heavy too. Returns FALSE if the two do not show that. */
gboolean saper_compare_numbers (SaperKnowledge *knowledge, int light, int heavy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperIdeaFinder, saper_idea_finder_free)

G_END_DECLS
