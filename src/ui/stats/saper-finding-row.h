#pragma once

#include <gtk/gtk.h>

#include "review/saper-advice.h"

G_BEGIN_DECLS

#define SAPER_TYPE_FINDING_ROW (saper_finding_row_get_type ())

/* One thing that costs the player time: how much, its trend, what to do and a button to its drill.
 */
G_DECLARE_FINAL_TYPE (SaperFindingRow, saper_finding_row, SAPER, FINDING_ROW, GtkBox)

void saper_finding_row_show (SaperFindingRow *self, const SaperCost *cost);

/* Returns (transfer full) "2.43 s". */
char *saper_finding_format_seconds (double milliseconds);

G_END_DECLS
