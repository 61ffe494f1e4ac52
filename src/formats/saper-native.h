#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The .saper format, which docs/file-formats.md describes. */

/* Returns (transfer full) the text of @record. */
GBytes *saper_native_write (const SaperRecord *record);

/* Whether @bytes begin as a .saper file of any version does. */
gboolean saper_native_recognise (GBytes *bytes);

/**
 * saper_native_read:
 * @error: SAPER_ERROR_INVALID, which names the line, or SAPER_ERROR_TOO_NEW
 *
 * Returns: (transfer full) (nullable): a game that is safe to play. Playing it sets `changed` in
 *   its moves.
 */
SaperRecord *saper_native_read (GBytes *bytes, GError **error);

G_END_DECLS
