#pragma once

#include <gio/gio.h>

#include "formats/saper-content.h"

G_BEGIN_DECLS

/* Positions as text: .mine, and the looser forms that docs/file-formats.md describes. */

/* Returns (transfer full) the text of @position. A cell that is neither open nor flagged, such as
 * a question mark, is written as hidden. */
char *saper_mine_dup_text (const SaperPosition *position);
GBytes *saper_mine_write (const SaperPosition *position);

/* Whether @bytes begin with a size, right or wrong, or are mostly rows of cells. */
gboolean saper_mine_recognise (GBytes *bytes);

/* Fills @content, or fails with SAPER_ERROR_INVALID, also where the text could be read two ways.
 * Whether any layout fits the position is for the solver to say. */
gboolean saper_mine_read (GBytes *bytes, SaperFile *content, GCancellable *cancellable,
                          GError **error);

G_END_DECLS
