#pragma once

#include "learn/saper-answer.h"

G_BEGIN_DECLS

/**
 * SaperQuiz:
 *
 * A drill against the clock, which asks for several cells. A safe cell is ticked off and stays
 * hidden, so that no new number changes the question. On chording and guessing it asks what the
 * drill does. It has no clock of its own, and nothing but its making needs a thread.
 */
typedef struct
{
  SaperDrill *drill;    /* as it is shown; it may have any size */
  SaperPosition *known; /* the same with the flags that proofs take for granted */
  gboolean flags;       /* otherwise none is shown, and none may be placed */
  GArray *frame;        /* (nullable) int: the only cells that take an answer; a rectangle */
  GArray *asked;        /* int */
  GArray *found;        /* int: the proven cells that the player has named, asked for or not */
  GHashTable *proofs;   /* a SaperHint, with steps, for each proven cell that takes an answer */
  int reaction_ms;      /* until the first cell that was asked for, or -1 */
  int total_ms;         /* until the last, or -1 */
} SaperQuiz;

/**
 * saper_quiz_new:
 * @drill: (transfer full)
 * @known: (transfer full): its position, with any flags on proven mines
 * @frame: (transfer full) (nullable)
 *
 * Returns: (transfer full) (nullable): a quiz that asks for nothing yet, or NULL if cancelled
 */
SaperQuiz *saper_quiz_new (SaperDrill *drill, SaperPosition *known, gboolean flags, GArray *frame,
                           GCancellable *cancellable, GError **error);
void saper_quiz_free (SaperQuiz *self);

/* Makes @board show the position with the player's flags. */
void saper_quiz_set_up (const SaperQuiz *self, SaperBoard *board);

/* Returns (transfer none) the proof of @cell, or NULL if it has none or takes no answer. */
const SaperHint *saper_quiz_get_proof (const SaperQuiz *self, int cell);

/* Makes @board show the position which that proof is about. */
void saper_quiz_set_up_proof (const SaperQuiz *self, int cell, SaperBoard *board);

/* Returns the first cell that is asked for and not yet found, or else the key. */
int saper_quiz_get_next (const SaperQuiz *self);

/* Returns (transfer full) translated sentences that say what to do. */
char *saper_quiz_describe_task (const SaperQuiz *self);

/* Returns (transfer full) (nullable) the same for screen readers, if it needs coordinates. */
char *saper_quiz_speak_task (const SaperQuiz *self);

/* Returns (transfer full) the judgement of a move in @position, @elapsed_ms after the quiz was
 * shown. It is right once the last cell is found. A proven cell that is not asked for is taken, and
 * neither helps nor harms. */
SaperAnswer *saper_quiz_answer (SaperQuiz *self, const SaperPosition *position, SaperMoveKind kind,
                                int cell, int elapsed_ms);

/* Whether the array of int @cells holds @cell. */
gboolean saper_cells_contain (const GArray *cells, int cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperQuiz, saper_quiz_free)

G_END_DECLS
