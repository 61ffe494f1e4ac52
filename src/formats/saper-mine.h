#pragma once

#include "core/saper-position.h"

G_BEGIN_DECLS

/* The .mine format, which docs/file-formats.md describes. */

/* Returns (transfer full) the text of @position. A cell that is neither open nor flagged, such as
 * a question mark, is written as hidden. */
char *saper_mine_dup_text (const SaperPosition *position);
GBytes *saper_mine_write (const SaperPosition *position);

/* Whether @bytes begin with a size, right or wrong. */
gboolean saper_mine_recognise (GBytes *bytes);

/**
 * saper_mine_read:
 * @error: SAPER_ERROR_INVALID, which names the line
 *
 * Returns: (transfer full) (nullable): the position. Whether any layout fits it is for the solver
 *   to say.
 */
SaperPosition *saper_mine_read (GBytes *bytes, GError **error);

G_END_DECLS
