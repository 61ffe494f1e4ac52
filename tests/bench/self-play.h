#pragma once

#include "solver/saper-guess.h"

G_BEGIN_DECLS

/* Plays a game as if every guess survived, and values it by the product of their safety and the
 * exact chance of winning its endgame. The mean is that of plain games, with less noise. */
typedef struct _SelfPlay SelfPlay;

/* A guess that has to be made. */
typedef struct
{
  SaperKnowledge *knowledge;
  SaperCounter *counter; /* has just been run; any play overwrites it */
  int mark;
  guint8 *mines; /* for each spot */
} Fork;

SelfPlay *self_play_new (void);
void self_play_free (SelfPlay *self);

/* Deals a game and plays up to its first guess. Returns NULL if it is won without one. */
Fork *self_play_start (SelfPlay *self, const SaperRules *rules, guint64 seed, int first);

/* Goes back to @fork, which is on the line now played, and counts it again. */
void self_play_return (SelfPlay *self, const Fork *fork);

/* Opens @spot at @fork, where the play stands, and goes on to the next guess or else returns NULL.
 */
Fork *self_play_guess (SelfPlay *self, const Fork *fork, int spot);

/* Returns the value of @fork, where the play stands, to a guesser with @options. The values of a
 * game's forks are kept, for lines that meet again, so pass one address for one set of options. */
double self_play_finish (SelfPlay *self, const Fork *fork, const SaperGuessOptions *options);

/* Returns (transfer none) the guesser, which has just chosen @spot at @fork. */
SaperGuesser *self_play_choose (SelfPlay *self, const Fork *fork, const SaperGuessOptions *options,
                                int *spot);

double fork_get_safety (const Fork *fork, int spot);
void fork_free (Fork *fork);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SelfPlay, self_play_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fork, fork_free)

G_END_DECLS
