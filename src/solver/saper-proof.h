#pragma once

#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Tries out what sets of numbers prove. A set is an array of spots. */
typedef struct
{
  const SaperPosition *position;
  SaperKnowledge *knowledge; /* the open cells and known mines; between trials, no number */
  SaperCounter *counter;
  GArray *numbers; /* the set of all that say anything */
  SaperBudget budget;
  gboolean exact; /* until some trial is too hard */
} SaperProver;

/* @position must outlive the prover. @mines (nullable) is a set of hidden spots to take as mines.
 */
SaperProver *saper_prover_new (const SaperPosition *position, gboolean trust_flags,
                               const GArray *mines, GCancellable *cancellable);
void saper_prover_free (SaperProver *self);

/* Returns the number that an open @spot shows. */
static inline int
saper_prover_get_number (const SaperProver *self, int spot)
{
  return self->position->cells[saper_knowledge_get_cell (self->knowledge, spot)];
}

/* Puts the first @n numbers of @set in use and propagates. Returns FALSE if they cannot be met.
 * Rewind the knowledge afterwards. */
gboolean saper_prover_use (SaperProver *self, const GArray *set, guint n);

/* Whether the first @n numbers of @set are shown to contradict the knowledge. */
gboolean saper_prover_refutes (SaperProver *self, const GArray *set, guint n, gboolean use_total);

/* All the numbers together must contradict the knowledge. Returns (transfer full) a set, in reading
 * order and near @centre if it can be, that still does, and from which none can be dropped. */
GArray *saper_prover_shrink (SaperProver *self, int centre, gboolean use_total);

/* Puts @set in reading order. */
void saper_proof_sort (GArray *set);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperProver, saper_prover_free)

G_END_DECLS
