#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Metasweeper's replay format, which docs/community-files.md describes. */

/* Whether @bytes begin as such a file does, whole or not. */
gboolean saper_evf_recognise (GBytes *bytes);

/* Returns (transfer full) the game, or NULL with SAPER_ERROR_INVALID. */
SaperRecord *saper_evf_read (GBytes *bytes, GError **error);

/* Fails with SAPER_ERROR_INVALID if @record is too large or too long for the format. */
gboolean saper_evf_check_limits (const SaperRecord *record, GError **error);

/* Returns (transfer full) @record, which has a layout, as version 4 without a signature; or NULL if
 * that check fails. */
GBytes *saper_evf_write (const SaperRecord *record, GError **error);

G_END_DECLS
