#pragma once

#include "review/saper-loss.h"

G_BEGIN_DECLS

/* What there is to show of a reveal that was not proven safe. Both hints have their steps. */
typedef struct
{
  SaperPosition *position; /* before the move */
  SaperHint *proof;        /* of the mine or the wrong flag that lost the game, if there is one */
  SaperHint *better;       /* the easiest safe move, or else the best guess */
} SaperExplanation;

/* Returns (transfer full) (nullable) the explanation of @reveal in @record. @loss is the one that
 * it led to, or NULL. */
SaperExplanation *saper_explanation_new (const SaperReveal *reveal, const SaperLoss *loss,
                                         const SaperRecord *record, GCancellable *cancellable,
                                         GError **error);
void saper_explanation_free (SaperExplanation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperExplanation, saper_explanation_free)

G_END_DECLS
