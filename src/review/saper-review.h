#pragma once

#include "core/saper-game.h"
#include "solver/saper-hint.h"

G_BEGIN_DECLS

/* What the player could know of a cell on opening it, from the best to the worst. */
typedef enum
{
  SAPER_REVEAL_PROVEN_SAFE,
  SAPER_REVEAL_FORCED_GUESS, /* no cell was provably safe */
  SAPER_REVEAL_NEEDLESS_GUESS,
  SAPER_REVEAL_PROVEN_MINE,
} SaperRevealKind;

/* The chance of winning, with best play from then on, that a forced guess left. */
typedef struct
{
  double best;      /* after the best guess; 0 if nothing is known, and then nothing else holds */
  double played;    /* equal to @best if no guess was better */
  gboolean at_most; /* a chord opened several cells: @played is that of the worst, and a bound */
  int best_x;       /* the cell that a hint names, or the played one if that was as good */
  int best_y;
} SaperGuessWorth;

/* A cell that a click or a chord opened directly, judged by the position before that move. */
typedef struct
{
  int move; /* its index in the record */
  gint64 time;
  int cell;
  SaperRevealKind kind;
  double odds;
  double lowest_odds; /* of any hidden cell */
  int missed;         /* unless it was proven safe, the nearest cell that was, or SAPER_NO_CELL */
  gboolean estimated; /* its odds are, and a guess may be of a worse kind than it seems */
  gboolean hopeless;  /* it lost a fair game as a forced guess, but its move could not be made safe:
                       * no layout allows that or, if @estimated, none was found */
  SaperGuessWorth worth; /* only after saper_review_weigh_guesses() */
} SaperReveal;

typedef struct
{
  SaperState state;
  GArray *reveals; /* SaperReveal, in order */
  int fatal;       /* the index of the worst reveal that hit a mine, or -1 */
  double luck;     /* the chance of surviving all the guesses made, a fatal one too */
  gboolean
      exact; /* otherwise some position was past the solver's budget, and @luck is an estimate */
} SaperReview;

/* Returns (transfer full) the review, or NULL if cancelled. Any thread may call it. The first
 * reveal counts as safe where the rules promise that; flags prove nothing. */
SaperReview *saper_review_new (const SaperRecord *record, GCancellable *cancellable,
                               GError **error);
void saper_review_free (SaperReview *self);

/* Returns (transfer none) (nullable) the reveal that lost the game. */
const SaperReveal *saper_review_get_fatal (const SaperReview *self);

/* Returns how many moves were guesses, forced or not; a chord is one move. Opening a proven mine is
 * no guess. Unless the review is exact, there may have been fewer. */
int saper_review_count_guesses (const SaperReview *self);

/* The names for scripts. A verdict is "won", "unfinished", or the kind of the fatal reveal;
 * a hopeless one counts as a proven mine. */
const char *saper_review_get_verdict (const SaperReview *self);
const char *saper_reveal_get_kind_name (const SaperReveal *self);

/* Returns (transfer full) one translated line on @self. */
char *saper_reveal_describe (const SaperReveal *self);

/* Returns (transfer full) @text (transfer full), followed by a sentence on @self if that is known.
 */
char *saper_guess_worth_append (const SaperGuessWorth *self, char *text);

/* Returns (transfer full) that sentence, or NULL. */
char *saper_guess_worth_describe (const SaperGuessWorth *self);

/* Returns @odds in percent, for one decimal. A guess is never shown as 0% or 100%. */
double saper_review_to_percent (double odds);

/* Returns (transfer full) the game of @record as it stood after @n_moves moves. */
SaperGame *saper_review_play_up_to (const SaperRecord *record, int n_moves);

/* Returns (transfer full) what the player saw before @self, a reveal of @record. */
SaperPosition *saper_reveal_dup_position (const SaperReveal *self, const SaperRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperReview, saper_review_free)

G_END_DECLS
