#pragma once

#include <gtk/gtk.h>

#include "core/saper-rules.h"

G_BEGIN_DECLS

#define SAPER_TYPE_STATISTICS_WINDOW (saper_statistics_window_get_type ())

/**
 * SaperStatisticsWindow:
 *
 * Shows the history, one category at a time. It reads it anew whenever it gets the focus.
 *
 * Signals:
 * - "replay-requested" (const SaperRecord *record, const char *title)
 */
G_DECLARE_FINAL_TYPE (SaperStatisticsWindow, saper_statistics_window, SAPER, STATISTICS_WINDOW,
                      GtkWindow)

/* Returns (transfer none) a window, not yet shown, on the category of @rules. */
GtkWidget *saper_statistics_window_new (GtkWindow *parent, const SaperRules *rules);

G_END_DECLS
