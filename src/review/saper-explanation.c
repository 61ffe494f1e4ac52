#include "review/saper-explanation.h"

#include "review/saper-better-move.h"
#include "review/saper-singles.h"
#include "solver/saper-hint-text.h"

/* A longer row of single numbers is harder to follow than the shortest proof. */
#define MOST_SINGLES 6

/* A hint has the fewest numbers, which may be a pattern where single numbers would do. @known is
 * the position with only its proven flags. */
static void
prefer_singles (SaperHint *hint, const SaperPosition *known)
{
  g_autofree SaperSingle *singles = saper_singles_new (known, TRUE);
  g_autoptr (SaperProver) prover = NULL;
  GArray *numbers = NULL;

  if (hint->pattern != SAPER_PATTERN_SINGLE && singles[hint->cell].round > 0)
    numbers = saper_singles_list_numbers (singles, known, hint->cell, MOST_SINGLES);
  if (numbers == NULL)
    return;

  g_array_unref (hint->because);
  g_clear_pointer (&hint->where, g_free);
  g_clear_pointer (&hint->text, g_free);
  hint->because = numbers;
  hint->uses_mine_count = FALSE;
  hint->pattern = SAPER_PATTERN_NONE;
  prover = saper_prover_new (known, TRUE, NULL, NULL);
  saper_hint_explain_proof (hint, prover);
}

static gboolean
add_easiest_steps (SaperHint *hint, const SaperPosition *position, const SaperPosition *known,
                   GCancellable *cancellable, GError **error)
{
  prefer_singles (hint, known);
  return saper_hint_add_steps (hint, position, cancellable, error);
}

SaperExplanation *
saper_explanation_new (const SaperReveal *reveal, const SaperLoss *loss, const SaperRecord *record,
                       GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperExplanation) self = g_new0 (SaperExplanation, 1);
  g_autoptr (SaperOdds) odds = NULL;
  g_autoptr (SaperPosition) known = NULL;

  self->position = saper_reveal_dup_position (reveal, record);
  odds = saper_odds_new (self->position, FALSE, cancellable, error);
  if (odds == NULL)
    return NULL;

  known = saper_better_move_flag_proven (self->position, odds, FALSE);
  self->better = saper_better_move_find (self->position, reveal->cell, NULL, cancellable, error);
  if (self->better == NULL
      || !add_easiest_steps (self->better, self->position, known, cancellable, error))
    return NULL;

  /* The review may have proven, move by move, what is too hard to prove afresh. */
  if (loss != NULL && saper_loss_has_proof (loss))
    self->proof = saper_loss_prove (loss, SAPER_FLAGS_PROVEN, cancellable, NULL);
  if (self->proof != NULL
      && !add_easiest_steps (self->proof, self->position, known, cancellable, error))
    return NULL;

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
saper_explanation_free (SaperExplanation *self)
{
  g_clear_pointer (&self->proof, saper_hint_free);
  g_clear_pointer (&self->better, saper_hint_free);
  saper_position_free (self->position);
  g_free (self);
}
