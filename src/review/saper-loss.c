#include "review/saper-loss.h"

#include <glib/gi18n.h>

#include "review/saper-better-move.h"
#include "review/saper-singles.h"
#include "solver/saper-best-guess.h"
#include "solver/saper-odds.h"

/* Whole histories are given their lessons, so only a small endgame is searched. */
#define LESSON_STEPS (SAPER_BEST_GUESS_STEPS / 50)

const char *const saper_cause_names[SAPER_N_CAUSES] = { "wrong-flag", "slip", "misread",
                                                        "needless-guess", "forced-guess" };

/* A chord that hits a mine has a wrong flag beside it. Of several, the least likely is blamed. */
static gboolean
blame_flag (SaperLoss *self, int chorded, const SaperLayout *layout, GCancellable *cancellable,
            GError **error)
{
  const SaperPosition *position = self->position;
  g_autoptr (SaperOdds) odds = saper_odds_new (position, FALSE, cancellable, error);
  int around[8];
  int n = saper_list_neighbours (position->width, position->height, chorded, around);

  if (odds == NULL)
    return FALSE;

  self->cause = SAPER_CAUSE_WRONG_FLAG;
  self->odds = G_MAXDOUBLE;
  for (int i = 0; i < n; i++)
    if (position->cells[around[i]] == SAPER_CELL_FLAG && !saper_layout_has_mine (layout, around[i])
        && odds->cells[around[i]] < self->odds)
      {
        self->cell = around[i];
        self->odds = odds->cells[around[i]];
      }
  self->estimated = !odds->exact && self->odds > 0;

  return TRUE;
}

static SaperCause
judge_click (const SaperLoss *self)
{
  g_autofree SaperSingle *singles = saper_singles_new (self->position, FALSE);

  if (singles[self->cell].mine)
    return SAPER_CAUSE_SLIP;
  if (self->reveal.kind == SAPER_REVEAL_PROVEN_MINE || self->reveal.hopeless)
    return SAPER_CAUSE_MISREAD;

  return self->reveal.kind == SAPER_REVEAL_NEEDLESS_GUESS ? SAPER_CAUSE_NEEDLESS_GUESS
                                                          : SAPER_CAUSE_FORCED_GUESS;
}

SaperLoss *
saper_loss_new (const SaperReview *review, const SaperRecord *record, GCancellable *cancellable,
                GError **error)
{
  const SaperReveal *fatal = saper_review_get_fatal (review);
  g_autoptr (SaperLoss) self = NULL;
  const SaperMove *move;

  g_return_val_if_fail (fatal != NULL, NULL);

  move = &g_array_index (record->moves, SaperMove, fatal->move);
  self = g_new (SaperLoss, 1);
  *self = (SaperLoss){ .cell = fatal->cell,
                       .odds = fatal->odds,
                       .estimated = fatal->estimated,
                       .reveal = *fatal,
                       .position = saper_reveal_dup_position (fatal, record) };

  if (move->kind != SAPER_MOVE_CHORD)
    self->cause = judge_click (self);
  else if (!blame_flag (self, move->cell, record->layout, cancellable, error))
    return NULL;

  return g_steal_pointer (&self);
}

void
saper_loss_free (SaperLoss *self)
{
  saper_position_free (self->position);
  g_free (self);
}

gboolean
saper_loss_is_certain (const SaperLoss *self)
{
  return !self->estimated || self->cause == SAPER_CAUSE_WRONG_FLAG;
}

gboolean
saper_loss_has_proof (const SaperLoss *self)
{
  return self->odds == (self->cause == SAPER_CAUSE_WRONG_FLAG ? 0 : 1);
}

SaperHint *
saper_loss_prove (const SaperLoss *self, SaperFlagUse flags, GCancellable *cancellable,
                  GError **error)
{
  return saper_hint_new_for_cell (self->position, flags, self->cell, cancellable, error);
}

gboolean
saper_loss_is_riskier (const SaperLoss *self, const SaperHint *best)
{
  return self->odds > best->odds + SAPER_SAME_ODDS;
}

/* The mines that single numbers give away count as known, flagged or not. Otherwise every pattern
 * would be a long chain to a player who sets no flags. */
static const char *
find_idea (const SaperPosition *position, int cell, GCancellable *cancellable)
{
  g_autofree SaperSingle *singles = saper_singles_new (position, FALSE);
  g_autoptr (SaperPosition) flagged = saper_position_copy (position);
  g_autoptr (SaperHint) hint = NULL;

  for (int other = 0; other < position->width * position->height; other++)
    if (singles[other].mine)
      flagged->cells[other] = SAPER_CELL_FLAG;

  hint = saper_hint_new_for_cell (flagged, SAPER_FLAGS_PROVEN, cell, cancellable, NULL);
  return hint != NULL ? saper_hint_get_idea (hint) : NULL;
}

/* A guess that wins as often as any is no fault, however risky it is. */
static gboolean
is_rash (const SaperLoss *self, GCancellable *cancellable)
{
  g_autoptr (SaperBestGuess) best = NULL;
  g_autoptr (SaperOdds) odds = NULL;

  if (self->odds <= self->reveal.lowest_odds + SAPER_SAME_ODDS)
    return FALSE;

  best = saper_best_guess_new (self->position, LESSON_STEPS, cancellable);
  if (best == NULL || (best->wins != NULL && best->wins->cells[self->cell] == best->wins->best))
    return FALSE;

  odds = saper_odds_new (self->position, FALSE, cancellable, NULL);
  return odds != NULL && self->odds > odds->cells[best->cell] + SAPER_SAME_ODDS;
}

static const char *
find_lesson_for_guess (const SaperLoss *self, GCancellable *cancellable)
{
  gboolean by_singles = FALSE;
  g_autoptr (SaperHint) better = NULL;

  if (self->cause == SAPER_CAUSE_FORCED_GUESS && !self->estimated)
    return is_rash (self, cancellable) ? "guessing" : NULL;

  better = saper_better_move_find (self->position, self->cell, &by_singles, cancellable, NULL);
  if (better == NULL || better->kind == SAPER_HINT_GUESS)
    return NULL;

  return by_singles ? "all-flags" : find_idea (self->position, better->cell, cancellable);
}

const char *
saper_loss_find_lesson (const SaperLoss *self, GCancellable *cancellable)
{
  switch (self->cause)
    {
    case SAPER_CAUSE_WRONG_FLAG:
      return "chording";
    case SAPER_CAUSE_SLIP:
      return "all-mines";
    case SAPER_CAUSE_MISREAD:
      return find_idea (self->position, self->cell, cancellable);
    default:
      return find_lesson_for_guess (self, cancellable);
    }
}

static char *
describe_flag (const SaperLoss *self)
{
  if (saper_loss_has_proof (self))
    return g_strdup (_ ("A wrong flag: you chorded on a flag that the numbers proved wrong."));

  return g_strdup_printf (
      self->estimated
          ? _ ("A wrong flag: you chorded on what seems a guess, an estimated %.1f%% likely to be "
               "right.")
          : _ ("A wrong flag: you chorded on a guess that was %.1f%% likely to be right."),
      saper_review_to_percent (self->odds));
}

char *
saper_loss_describe (const SaperLoss *self)
{
  if (self->cause == SAPER_CAUSE_WRONG_FLAG)
    return saper_guess_worth_append (&self->reveal.worth, describe_flag (self));
  if (self->cause == SAPER_CAUSE_SLIP)
    return g_strdup (_ ("A slip: that was a proven mine, and single numbers showed it."));
  if (saper_loss_has_proof (self))
    return g_strdup (_ ("A misread: that was a proven mine, but single numbers did not show it."));

  return saper_reveal_describe (&self->reveal);
}

char *
saper_loss_describe_odds (const SaperLoss *self)
{
  if (saper_loss_has_proof (self)
      || (self->reveal.hopeless && self->cause != SAPER_CAUSE_WRONG_FLAG))
    return saper_loss_describe (self);

  return g_strdup_printf (
      self->estimated
          ? _ ("No proof was found either way: the chance of a mine there was an estimated %.1f%%.")
          : _ ("It was a guess: the chance of a mine there was %.1f%%."),
      saper_review_to_percent (self->odds));
}

char *
saper_loss_locate (const SaperLoss *self)
{
  return g_strdup_printf (
      self->cause == SAPER_CAUSE_WRONG_FLAG ? _ ("The wrong flag is at row %d, column %d.")
                                            : _ ("The mine is at row %d, column %d."),
      self->cell / self->position->width + 1, self->cell % self->position->width + 1);
}
