#pragma once

#include "learn/saper-drill.h"

G_BEGIN_DECLS

/* Whether any position of @layout can show the pattern of @lesson. */
gboolean saper_drill_may_fit (SaperLessonIndex lesson, const SaperLayout *layout);

/**
 * saper_drill_fit:
 * @position: a position of @layout, of a drill's size, whose flags are right
 *
 * A position suits a lesson if its idea proves a cell, and that of no earlier lesson does. It suits
 * chording if a chord needs one more flag, and guessing if nothing is proven and one choice is
 * clearly best.
 *
 * Returns: (transfer full) (nullable): the position as a drill, if it suits @lesson
 */
SaperDrill *saper_drill_fit (SaperLessonIndex lesson, SaperLayout *layout,
                             const SaperPosition *position);

/* Cells of a drill, a bit for each. */
typedef guint64 SaperCellSet;
#define SAPER_CELL_BIT(cell) ((SaperCellSet) 1 << (cell))

/* Returns all the cells of @drill that the idea of its lesson proves; none for chording or
 * guessing. */
SaperCellSet saper_drill_find_all (const SaperDrill *drill);

G_END_DECLS
