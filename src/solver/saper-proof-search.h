#pragma once

#include "solver/saper-proof.h"

G_BEGIN_DECLS

/* What there is to prove of a spot. Of two proofs of one size, the later goal here wins. */
typedef enum
{
  SAPER_GOAL_NONE,
  SAPER_GOAL_MINE,
  SAPER_GOAL_SAFE,
  SAPER_GOAL_WRONG_FLAG,
} SaperGoal;

typedef struct
{
  int spot;
  GArray *numbers; /* spots, in reading order */
  gboolean use_total;
  gboolean exact; /* whether it is certain that no number can be dropped */
} SaperProof;

/**
 * saper_proof_search:
 * @goals: a SaperGoal for each spot. There is at least one, and all follow from the position.
 *
 * Returns: the shortest proof that it finds of any goal; the caller owns its numbers
 */
SaperProof saper_proof_search (SaperProver *prover, const guint8 *goals);

G_END_DECLS
