#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The game IDs of Simon Tatham's Mines, such as 3x3:0,0,u008. */

/* Whether @bytes begin as a game ID or a seed does. */
gboolean saper_tatham_recognise (GBytes *bytes);

/* Returns (transfer full) a board that starts at the ID's first click, or NULL with
 * SAPER_ERROR_INVALID. */
SaperRecord *saper_tatham_read (GBytes *bytes, GError **error);

/* The same for a bare @id. */
SaperRecord *saper_tatham_read_id (const char *id, GError **error);

G_END_DECLS
