#pragma once

#include "play/saper-guide.h"

G_BEGIN_DECLS

/* Returns (transfer full) why to make the move of @step, and how, before the game is won. It speaks
 * of the number as "this 1", of safe cells as stars and of a mine as a diamond. */
char *saper_guide_dup_words (const SaperGuideStep *step, const SaperPosition *position,
                             const SaperControls *controls);

/* Returns (transfer full) the rows and columns of what those words point at. */
char *saper_guide_dup_places (const SaperGuideStep *step, const SaperPosition *position);

/* Returns (transfer none) (nullable) why a move was not made. */
const char *saper_guide_get_refusal (SaperGuideVerdict verdict);

G_END_DECLS
