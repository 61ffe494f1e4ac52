#pragma once

#include "core/saper-board.h"
#include "learn/saper-lesson.h"

G_BEGIN_DECLS

/**
 * SaperScene:
 *
 * One page of a worked example. Its picture has a space between rows, and in them:
 * - `.` an open cell; `o` one with a ring; `C` a number that is then chorded
 * - `#` a hidden safe cell; `S` one that is to be proven; `X` one with a wrong flag
 * - `*` a hidden mine; `M` one that is to be proven; `F` one with a flag
 */
typedef struct
{
  SaperLessonIndex lesson;
  const char *picture;
  const char *text; /* pass it through _() */
} SaperScene;

/* Returns (transfer none) the first scene of the worked example of @lesson. */
const SaperScene *saper_scene_first (SaperLessonIndex lesson);

/* Returns (transfer none) the scene that follows in the same example, or NULL. */
const SaperScene *saper_scene_next (const SaperScene *self);

/* Makes @board, which takes no question marks, show the scene. */
void saper_scene_set_up (const SaperScene *self, SaperBoard *board);

/* Returns the cell with a ring, or SAPER_NO_CELL. */
int saper_scene_get_ring (const SaperScene *self);

/* Returns the cell that is to be proven, with the flags as known mines, or SAPER_NO_CELL. */
int saper_scene_get_goal (const SaperScene *self);

G_END_DECLS
