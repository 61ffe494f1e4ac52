#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Viennasweeper's replay format, which docs/community-files.md describes. */

/* Whether @bytes begin as such a file does, whole or not. */
gboolean saper_rmv_recognise (GBytes *bytes);

/* Returns (transfer full) the game, or NULL with SAPER_ERROR_INVALID. */
SaperRecord *saper_rmv_read (GBytes *bytes, GError **error);

G_END_DECLS
