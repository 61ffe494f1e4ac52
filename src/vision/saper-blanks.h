#pragma once

#include "core/saper-position.h"
#include "vision/saper-look.h"

G_BEGIN_DECLS

/**
 * saper_blanks_name:
 * @position: has its symbols named, and 0 for every other cell
 * @doubtful: has a byte for each cell, which this may set
 * @open: the grounds of numbers
 * @hidden: (out): the grounds of hidden cells
 *
 * Tells which of the cells without a symbol are hidden.
 */
void saper_blanks_name (const SaperLooks *looks, SaperPosition *position, guint8 *doubtful,
                        const SaperGrounds *open, SaperGrounds *hidden);

G_END_DECLS
