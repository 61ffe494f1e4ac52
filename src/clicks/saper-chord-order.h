#pragma once

#include "clicks/saper-chord-graph.h"

G_BEGIN_DECLS

/* An order is a GArray of the indices of the chords that are not dropped. */

/* Returns (transfer full) the order row by row if @by_rows, and otherwise column by column. */
GArray *saper_chord_order_new_straight (const SaperChordGraph *graph, gboolean by_rows);

/* Returns (transfer full) orders that keep the sweep's line short, the most promising first. */
GPtrArray *saper_chord_order_propose (const SaperChordGraph *graph);

G_END_DECLS
