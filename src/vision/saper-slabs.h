#pragma once

#include "core/saper-position.h"
#include "vision/saper-look.h"

G_BEGIN_DECLS

/* Widens @grid, whose @looks were read as @position, over the hidden cells beside it that have no
 * lines between them. Returns whether there seem to be any. */
gboolean saper_slabs_add (SaperGrid *grid, const SaperImage *image, const SaperLooks *looks,
                          const SaperPosition *position);

G_END_DECLS
