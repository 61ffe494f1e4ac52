#pragma once

#include "learn/saper-drill.h"

G_BEGIN_DECLS

/* What follows in a drill, without any part of the solver: by placements of mines, as sets of bits.
 */

#define WIDTH SAPER_DRILL_WIDTH
#define AREA SAPER_DRILL_AREA
#define BIT(cell) (G_GUINT64_CONSTANT (1) << (cell))
#define COUNT(set) __builtin_popcountll (set)

/* So many mines lie among these cells. */
typedef struct
{
  guint64 cells;
  int need;
  int at;
  int shown;
} Clue;

typedef struct
{
  guint64 safe;
  guint64 mines;
} Proven;

/* Returns how many numbers touch a hidden cell. The mine count follows them. */
int read_clues (const SaperPosition *position, Clue *clues);

Proven prove (const Clue *clues, int n);
guint64 prove_any (const Clue *clues, int n);
guint64 prove_by_lesson (const Clue *clues, int n, SaperLessonIndex lesson);

G_END_DECLS
