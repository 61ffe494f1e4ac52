#pragma once

#include <gtk/gtk.h>

#include "core/saper-metrics.h"

G_BEGIN_DECLS

#define SAPER_TYPE_COUNTERS (saper_counters_get_type ())

/* The figures of a replay. They may change on every frame, and never move. */
G_DECLARE_FINAL_TYPE (SaperCounters, saper_counters, SAPER, COUNTERS, GtkBox)

void saper_counters_show (SaperCounters *self, const SaperMetrics *metrics, int mines_left);
void saper_counters_show_luck (SaperCounters *self, double luck, gboolean exact);

G_END_DECLS
