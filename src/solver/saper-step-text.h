#pragma once

#include "solver/saper-finding.h"

G_BEGIN_DECLS

/* These fill in the sentences of a step that is otherwise complete. */

/* @finding is what the step shows; for a tally, the count that it belongs to. Only a count reads
 * @mines_left. */
void saper_step_word (SaperStep *self, const SaperPosition *position, const SaperFinding *finding,
                      int mines_left);
void saper_step_word_plain (SaperStep *self, const SaperHint *hint);

/* Adds to the last step of @hint what is special about its cell. */
void saper_step_word_ending (SaperStep *self, const SaperHint *hint, int width);

G_END_DECLS
