#pragma once

#include <gio/gio.h>

#include "core/saper-layout.h"
#include "core/saper-position.h"

G_BEGIN_DECLS

/**
 * saper_deal_fair:
 * @cells: the hidden cells that a click or a chord is about to open, 8 at most
 *
 * Judges the cells as one guess. Where no cell of @position is provably safe and these could all be
 * safe together, they are: if one holds a mine, the layout is drawn again, uniformly among those
 * that agree with the open cells and leave them all safe. Flags prove nothing.
 *
 * Returns: (transfer full): the layout to go on with, which may be @layout
 */
SaperLayout *saper_deal_fair (const SaperPosition *position, SaperLayout *layout, const int *cells,
                              int n_cells, guint64 seed, GCancellable *cancellable);

G_END_DECLS
