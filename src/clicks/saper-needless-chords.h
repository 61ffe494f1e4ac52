#pragma once

#include "clicks/saper-chord-graph.h"

G_BEGIN_DECLS

/* Drops chords from @graph, so that one of the best choices is left. */
void saper_needless_chords_drop (SaperChordGraph *graph);

G_END_DECLS
