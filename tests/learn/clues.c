#include "clues.h"

#include <stdlib.h>
#include <string.h>

static gboolean
can_place (const Clue *clues, int n, guint64 undecided, guint64 mines)
{
  guint64 next = 0;

  for (int i = n - 1; i >= 0; i--)
    {
      int need = clues[i].need - COUNT (clues[i].cells & mines);
      guint64 room = clues[i].cells & undecided;

      if (need < 0 || need > COUNT (room))
        return FALSE;
      if (room != 0)
        next = room & -room;
    }

  return next == 0 || can_place (clues, n, undecided & ~next, mines)
         || can_place (clues, n, undecided & ~next, mines | next);
}

Proven
prove (const Clue *clues, int n)
{
  Proven proven = { 0 };
  guint64 cells = 0;

  for (int i = 0; i < n; i++)
    cells |= clues[i].cells;
  for (int cell = 0; cell < AREA; cell++)
    if (cells & BIT (cell))
      {
        if (!can_place (clues, n, cells & ~BIT (cell), BIT (cell)))
          proven.safe |= BIT (cell);
        if (!can_place (clues, n, cells & ~BIT (cell), 0))
          proven.mines |= BIT (cell);
      }

  return proven;
}

guint64
prove_any (const Clue *clues, int n)
{
  Proven proven = prove (clues, n);

  return proven.safe | proven.mines;
}

int
read_clues (const SaperPosition *position, Clue *clues)
{
  Clue total = { 0, position->n_mines };
  int n = 0;

  for (int cell = 0; cell < AREA; cell++)
    {
      int shown = position->cells[cell];
      Clue clue = { 0, shown, cell, shown };

      total.cells |= shown == SAPER_CELL_HIDDEN ? BIT (cell) : 0;
      total.need -= shown == SAPER_CELL_FLAG;
      for (int other = 0; other < AREA; other++)
        if (abs (other % WIDTH - cell % WIDTH) <= 1 && abs (other / WIDTH - cell / WIDTH) <= 1)
          {
            clue.cells |= position->cells[other] == SAPER_CELL_HIDDEN ? BIT (other) : 0;
            clue.need -= position->cells[other] == SAPER_CELL_FLAG;
          }
      if (shown <= 8 && clue.cells != 0)
        clues[n++] = clue;
    }

  clues[n] = total;
  return n;
}

/* Returns what is proven by the rows and columns of flagless numbers that read @digits. */
static guint64
prove_by_pattern (const Clue *clues, int n, const char *digits)
{
  static const int steps[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  guint64 proven = 0;

  for (int start = 0; start < AREA * 4; start++)
    {
      Clue row[4];
      int length = 0;

      for (int k = 0; digits[k] != '\0'; k++)
        for (int i = 0; i < n; i++)
          if (clues[i].at % WIDTH == start / 4 % WIDTH + k * steps[start % 4][0]
              && clues[i].at / WIDTH == start / 4 / WIDTH + k * steps[start % 4][1]
              && clues[i].shown == digits[k] - '0' && clues[i].need == clues[i].shown)
            row[length++] = clues[i];
      if (length == (int) strlen (digits))
        proven |= prove_any (row, length);
    }

  return proven;
}

guint64
prove_by_lesson (const Clue *clues, int n, SaperLessonIndex lesson)
{
  static const char *const patterns[] = { "11", "12", "121", "1221" };
  guint64 proven = 0;

  if (lesson == SAPER_LESSON_CHORDING)
    return 0;
  if (lesson >= SAPER_LESSON_CHAINS)
    return prove_any (clues, n + (lesson == SAPER_LESSON_COUNTING));
  if (lesson >= SAPER_LESSON_1_1 && lesson <= SAPER_LESSON_1_2_2_1)
    return prove_by_pattern (clues, n, patterns[lesson - SAPER_LESSON_1_1]);

  for (int i = 0; i < n; i++)
    if (lesson == SAPER_LESSON_ALL_MINES)
      proven |= prove (&clues[i], 1).mines;
    else if (lesson == SAPER_LESSON_ALL_FLAGS)
      proven |= prove (&clues[i], 1).safe;
    else
      for (int j = 0; j < i; j++)
        proven |= prove_any ((Clue[]){ clues[i], clues[j] }, 2);

  return proven;
}
