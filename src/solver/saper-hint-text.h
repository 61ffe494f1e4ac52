#pragma once

#include "solver/saper-hint-types.h"
#include "solver/saper-proof.h"

G_BEGIN_DECLS

/* These fill in the pattern and the sentences of a hint that is otherwise complete. */
void saper_hint_explain_proof (SaperHint *self, const SaperProver *prover);
void saper_hint_explain_guess (SaperHint *self, int width);

/* Returns (transfer full) where to look, for a picture that marks the numbers of the proof. */
char *saper_hint_dup_where_drawn (const SaperHint *self, const SaperPosition *position);

G_END_DECLS
