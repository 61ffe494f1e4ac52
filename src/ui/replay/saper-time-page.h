#pragma once

#include "ui/replay/saper-heat-map.h"
#include "ui/replay/saper-split-list.h"

G_BEGIN_DECLS

/* Returns (transfer floating) a page with @list (transfer floating) filled from @split, what that
 * is measured against, and the switch and the legend of @map, which it does not keep. The usual
 * pace is that of
 * @n_usual_games of the player's, or with 0 the game's own. */
GtkWidget *saper_time_page_new (SaperSplitList *list, const SaperSplit *split,
                                const SaperHeatMap *map, int n_usual_games);

G_END_DECLS
