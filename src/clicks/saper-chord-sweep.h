#pragma once

#include <gio/gio.h>

#include "clicks/saper-chord-graph.h"

G_BEGIN_DECLS

/* Both decide the chords of @graph one after another, and add the best ones to @choice. They add
 * none, and return FALSE, if they are cancelled or the board is too wide. */

/**
 * saper_chord_sweep_exactly:
 * @orders: (element-type GArray): the orders to try, the most promising first
 * @max_steps: after which it fails. A step is about one comparison of two states
 */
gboolean saper_chord_sweep_exactly (const SaperChordGraph *graph, const GPtrArray *orders,
                                    gint64 max_steps, SaperChordChoice *choice,
                                    GCancellable *cancellable);

/* Keeps only the @width cheapest states. Its chords never cost more than none would. */
gboolean saper_chord_sweep_narrowly (const SaperChordGraph *graph, const GArray *order, int width,
                                     SaperChordChoice *choice, GCancellable *cancellable);

G_END_DECLS
