#pragma once

#include "solver/saper-hint-types.h"

G_BEGIN_DECLS

/* Returns (transfer full) a translated list, such as "row 2, columns 1 to 3; row 3, column 1", of
 * the cells of a step that have either look. A long list ends with how many more there are. */
char *saper_step_dup_places (const SaperStep *self, SaperLook look, SaperLook other, int width);

G_END_DECLS
