#pragma once

#include "learn/saper-quiz.h"
#include "learn/saper-schedule.h"

G_BEGIN_DECLS

/* A position of the player's own, as a quiz. */

/* The ways to turn and mirror a board. The first leaves it as it is. */
#define SAPER_N_TURNS 8

/* Returns where @cell of a board of @width and @height lies after @turn. From the fifth turn on,
 * width and height change places. */
int saper_turn_cell (int turn, int width, int height, int cell);

/**
 * saper_mistake_pose:
 * @n_moves: how many moves of @record lead to the position
 * @cell: the one that lost or took long; if nothing proved it, the easiest safe cell stands in
 * @seed: chooses where in the frame that cell lies
 * @error: SAPER_ERROR_INVALID if there is no such position or nothing to prove; or cancellation
 *
 * The quiz shows the whole board, since a part's edges would read as walls, with those of the
 * player's flags that were proven. A frame of three by three holds the cell, and the quiz asks for
 * every cell in it that is no harder to prove; if the cell is safe, only for the safe ones.
 *
 * Returns: (transfer full) (nullable): the quiz
 */
SaperQuiz *saper_mistake_pose (const SaperRecord *record, int n_moves, int cell, int turn,
                               guint64 seed, GCancellable *cancellable, GError **error);

/* Returns the milliseconds within which all of such a @quiz counts as quick. */
int saper_mistake_get_allowance (const SaperQuiz *quiz);

G_END_DECLS
