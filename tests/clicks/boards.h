#pragma once

#include "clicks/saper-clicks.h"

G_BEGIN_DECLS

/* Returns (transfer full) a layout with its mines anywhere. */
SaperLayout *scatter_mines (int width, int height, int n_mines, int seed);

/* Returns the fewest clicks by one sweep column by column, over every number. */
int count_by_plain_sweep (const SaperLayout *layout);

G_END_DECLS
