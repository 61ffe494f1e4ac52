#pragma once

#include "solver/saper-counter.h"

G_BEGIN_DECLS

/* Seeded positions that are hard to count. */
typedef enum
{
  TANGLE_LATTICE,   /* every safe cell in an odd row and an odd column is open */
  TANGLE_SCATTERED, /* safe cells are open at random */
  TANGLE_PLAYED, /* a lucky player guessed all over the board, and opened what single numbers prove
                  */
} TangleKind;

typedef struct
{
  const char *name;
  TangleKind kind;
  int width;
  int height;
  double density; /* of mines */
  double share;   /* of the safe cells, that are opened at random */
} Tangle;

/* Kinds of which many positions take more than TANGLE_STEPS, and less than the whole budget. */
#define N_TANGLES 6
#define TANGLE_STEPS (SAPER_SOLVER_STEPS / 25)
extern const Tangle tangles[N_TANGLES];

/* Both return (transfer full). The bits of @turn mirror x, mirror y and swap the two. */
SaperPosition *tangle_deal (const Tangle *tangle, guint64 seed);
SaperPosition *tangle_turn (const SaperPosition *position, int turn);

/* Returns the cell to which @turn takes @cell of @position. */
int tangle_turn_cell (const SaperPosition *position, int turn, int cell);

/* How estimates differ from the exact odds, summed over positions. Start with all zero. */
typedef struct
{
  int n_positions;
  int n_cells; /* that single numbers do not settle */
  double sum;
  double worst;
  int n_provable;
  int n_missed;
  int n_false; /* cells at 0 or 1 that are not proven */
} TangleErrors;

/* Adds @position to @errors if the whole budget counts it exactly, and a budget of @steps does not.
 */
void tangle_measure (const SaperPosition *position, gint64 steps, TangleErrors *errors);

G_END_DECLS
