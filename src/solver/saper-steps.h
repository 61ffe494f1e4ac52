#pragma once

#include "solver/saper-hint-types.h"
#include "solver/saper-proof.h"

G_BEGIN_DECLS

/* Returns (transfer full) the SaperSteps that walk through @hint. The knowledge of @prover holds
 * the mines that the hint takes for granted, and is left as it was. */
GPtrArray *saper_steps_new (const SaperHint *hint, SaperProver *prover);

G_END_DECLS
