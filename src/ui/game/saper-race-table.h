#pragma once

#include <gtk/gtk.h>

#include "play/saper-race.h"

G_BEGIN_DECLS

#define SAPER_TYPE_RACE_TABLE (saper_race_table_get_type ())

/* The figures of a race: the lead, a lane for each side, and the splits. Showing other figures lays
 * nothing out. */
G_DECLARE_FINAL_TYPE (SaperRaceTable, saper_race_table, SAPER, RACE_TABLE, GtkBox)

/* Shows what changes with the clock. The lead is cut to whole @steps of milliseconds. With a
 * negative @time the race has not begun. */
void saper_race_table_show_time (SaperRaceTable *self, const SaperRace *race, gint64 time,
                                 gint64 step);

void saper_race_table_show_splits (SaperRaceTable *self, const SaperRace *race);

G_END_DECLS
