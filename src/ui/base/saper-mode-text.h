#pragma once

#include "core/saper-rules.h"

G_BEGIN_DECLS

/* All return (transfer none) translated text, or NULL in classic mode. */

/* A name such as "No guessing, easy". */
const char *saper_mode_get_title (SaperMode mode, SaperGrade grade);

/* What the mode promises, for before the first click. */
const char *saper_mode_get_promise (SaperMode mode, SaperGrade grade);

/* What to keep in mind during the game; also NULL if there is nothing. It follows from the rules
 * alone, and so tells nothing of the board. */
const char *saper_mode_get_reminder (SaperMode mode, SaperGrade grade);

G_END_DECLS
