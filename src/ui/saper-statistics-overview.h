#pragma once

#include <gtk/gtk.h>

#include "store/saper-statistics.h"

G_BEGIN_DECLS

#define SAPER_TYPE_STATISTICS_OVERVIEW (saper_statistics_overview_get_type ())

/* The totals, best times and plots of one category. */
G_DECLARE_FINAL_TYPE (SaperStatisticsOverview, saper_statistics_overview, SAPER,
                      STATISTICS_OVERVIEW, GtkBox)

/* @wins holds a SaperEntry for each of the latest wins, oldest first. */
void saper_statistics_overview_set (SaperStatisticsOverview *self, const SaperCategory *category,
                                    const SaperSummary *summary, GArray *wins);

G_END_DECLS
