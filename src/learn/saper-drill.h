#pragma once

#include "core/saper-board.h"
#include "learn/saper-lesson.h"
#include "solver/saper-odds.h"

G_BEGIN_DECLS

#define SAPER_DRILL_WIDTH 8
#define SAPER_DRILL_HEIGHT 6
#define SAPER_DRILL_AREA (SAPER_DRILL_WIDTH * SAPER_DRILL_HEIGHT)

/* Odds that are closer than this differ only by rounding. */
#define SAPER_DRILL_SAME_ODDS 1e-9

/* A position to practise on, already solved. Its flags are right, and count as known mines. */
typedef struct
{
  SaperLessonIndex lesson;
  SaperLayout *layout;
  SaperPosition *position;
  SaperOdds *odds;
  int key;   /* a cell that the lesson's idea proves, or the best guess */
  int chord; /* in the lesson on chording, a number that lacks only a flag on the key */
} SaperDrill;

void saper_drill_free (SaperDrill *self);

/* Makes @board, which takes no question marks, show the position and hold its layout. */
void saper_drill_set_up (const SaperDrill *self, SaperBoard *board);

/* Whether @cell is hidden, and must be safe or must be a mine. */
gboolean saper_drill_is_proven (const SaperDrill *self, int cell);

/* Returns (transfer full) the proof for @cell, which is proven. A drill is small, so it is quick.
 */
SaperHint *saper_drill_prove (const SaperDrill *self, int cell);

/* Returns (transfer none) a translated sentence that says what to do. */
const char *saper_drill_get_task (const SaperDrill *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDrill, saper_drill_free)

G_END_DECLS
