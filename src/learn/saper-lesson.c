#include "learn/saper-lesson.h"

#include <glib/gi18n.h>

const SaperLesson saper_lessons[SAPER_N_LESSONS] = {
  { "all-mines", N_ ("Finding Mines"),
    N_ ("A number tells how many of the cells around it hide a mine. When it has only as many "
        "hidden neighbours as it still needs mines, they are all mines.") },
  { "all-flags", N_ ("Finding Safe Cells"),
    N_ ("A number that touches as many flags as it shows has all its mines. Every other hidden "
        "cell around it is safe.") },
  { "chording", N_ ("Chording"),
    N_ ("Once a number has all its flags, a chord on it opens all its other neighbours at once. A "
        "chord trusts your flags: if one is wrong, it opens a mine.") },
  { "1-1", N_ ("The 1-1 Pattern"),
    N_ ("Look for two 1s side by side, where every hidden cell of the first also touches the "
        "second. The mine of the first then serves both, so the other cells of the second are "
        "safe."),
    "11" },
  { "1-2", N_ ("The 1-2 Pattern"),
    N_ ("The cells that a 2 shares with a 1 hold one mine at most. If the 2 has just one other "
        "cell, that is a mine. Any cell that only the 1 touches is then safe."),
    "12" },
  { "1-2-1", N_ ("The 1-2-1 Pattern"),
    N_ ("Along a wall of hidden cells, 1-2-1 is the 1-2 pattern from both sides. The mines are "
        "beside the two 1s. The cell beside the 2 is safe, and so are the cells past both ends."),
    "121" },
  { "1-2-2-1", N_ ("The 1-2-2-1 Pattern"),
    N_ ("Along a wall of hidden cells, 1-2-2-1 is two 1-2 patterns back to back. The mines are "
        "beside the two 2s. The cells beside the 1s are safe, and so are the cells past both "
        "ends."),
    "1221" },
  { "reductions", N_ ("Reductions"),
    N_ ("Take from each number the flags that it touches, and look at what it still needs. A 2-3 "
        "with one flag each is a 1-2 in disguise. Any two numbers that share hidden cells can be "
        "compared in this way.") },
  { "chains", N_ ("Longer Chains"),
    N_ ("Sometimes no two numbers are enough. Carry what one number says about some cells to the "
        "next number, and on to a third. If that fails, suppose that a cell is a mine, or safe: if "
        "some number then cannot be met, the opposite is true.") },
  { "counting", N_ ("Counting the Mines"),
    N_ ("Near the end, the count of mines left is a clue too. Work out how few and how many mines "
        "the numbers can take. If they take all that are left, the other cells are safe; if they "
        "take too few, the rest must lie elsewhere.") },
  { "guessing", N_ ("Choosing a Guess"),
    N_ ("When nothing can be proven, the cells are still not equally risky. Weigh the mines that "
        "each number needs against the cells that it sees, and the mines left against the other "
        "cells. Then open the cell least likely to be a mine.") },
};

int
saper_lesson_find (const char *id)
{
  for (int i = 0; i < SAPER_N_LESSONS; i++)
    if (g_strcmp0 (saper_lessons[i].id, id) == 0)
      return i;

  return -1;
}

const char *
saper_lesson_get_title (const char *id)
{
  int index = saper_lesson_find (id);

  g_return_val_if_fail (index >= 0, NULL);

  return _ (saper_lessons[index].title);
}

const char *
saper_lesson_for_hint (const SaperHint *hint)
{
  return saper_hint_get_idea (hint);
}
