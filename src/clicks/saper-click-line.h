#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * saper_click_line_new:
 * @chorded: a byte for each cell, 1 for a number to chord
 *
 * Returns: (transfer full) (element-type SaperMove): moves that clear @layout with those chords,
 *   less any that would open nothing
 */
GArray *saper_click_line_new (const SaperLayout *layout, const guint8 *chorded);

G_END_DECLS
