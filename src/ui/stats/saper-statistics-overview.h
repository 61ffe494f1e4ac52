#pragma once

#include <gtk/gtk.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

#define SAPER_TYPE_STATISTICS_OVERVIEW (saper_statistics_overview_get_type ())

/**
 * SaperStatisticsOverview:
 *
 * The totals, recent play and plots of one category.
 *
 * Signals:
 * - "game-activated" (gint64 row): the player chose the game of a point
 * - "failed" (const char *message): the history could not be read
 */
G_DECLARE_FINAL_TYPE (SaperStatisticsOverview, saper_statistics_overview, SAPER,
                      STATISTICS_OVERVIEW, GtkBox)

/* Shows @category, which the page reads whenever it is in view. Call it again after a change. */
void saper_statistics_overview_load (SaperStatisticsOverview *self, const SaperCategory *category);

G_END_DECLS
