#pragma once

#include "review/saper-review.h"

G_BEGIN_DECLS

/* Why a game was lost: the first that fits. */
typedef enum
{
  SAPER_CAUSE_WRONG_FLAG, /* the losing move was a chord */
  SAPER_CAUSE_SLIP,       /* single numbers, one at a time, proved the mine */
  SAPER_CAUSE_MISREAD,    /* harder reasoning proved it */
  SAPER_CAUSE_NEEDLESS_GUESS,
  SAPER_CAUSE_FORCED_GUESS,
  SAPER_N_CAUSES
} SaperCause;

/* The names for scripts and the history. */
extern const char *const saper_cause_names[SAPER_N_CAUSES];

typedef struct
{
  SaperCause cause;
  int cell;                /* the wrong flag, or else the mine */
  double odds;             /* of a mine at @cell; 0 or 1 only where that is proven */
  gboolean estimated;      /* whether @odds are */
  SaperReveal reveal;      /* the one that hit the mine */
  SaperPosition *position; /* before the losing move */
} SaperLoss;

/* Returns (transfer full) the loss of @record, whose @review has a fatal reveal, or NULL if
 * cancelled. Any thread may call this and the functions below. */
SaperLoss *saper_loss_new (const SaperReview *review, const SaperRecord *record,
                           GCancellable *cancellable, GError **error);
void saper_loss_free (SaperLoss *self);

/* Whether the cause holds whatever the estimates are worth. */
gboolean saper_loss_is_certain (const SaperLoss *self);

/* Whether the numbers proved the mine, or proved the flag wrong. */
gboolean saper_loss_has_proof (const SaperLoss *self);

/* Returns (transfer full) (nullable) that proof. */
SaperHint *saper_loss_prove (const SaperLoss *self, SaperFlagUse flags, GCancellable *cancellable,
                             GError **error);

/* Whether the cell was likelier to be a mine than the @best guess. */
gboolean saper_loss_is_riskier (const SaperLoss *self, const SaperHint *best);

/* Returns (transfer none) the id of the lesson that would have helped, or NULL if there is none or
 * the search was cancelled. */
const char *saper_loss_find_lesson (const SaperLoss *self, GCancellable *cancellable);

/* Returns (transfer full) one translated line: on the cause, on what could be known of its cell, or
 * on where that is. */
char *saper_loss_describe (const SaperLoss *self);
char *saper_loss_describe_odds (const SaperLoss *self);
char *saper_loss_locate (const SaperLoss *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperLoss, saper_loss_free)

G_END_DECLS
