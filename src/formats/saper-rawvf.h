#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* RAWVF, the replay format in text, which docs/file-formats.md describes. */

gboolean saper_rawvf_recognise (GBytes *bytes);

/* Returns (transfer full) the game, or NULL with SAPER_ERROR_INVALID, which names the line. */
SaperRecord *saper_rawvf_read (GBytes *bytes, GError **error);

/* Returns (transfer full) the replay of @record, which has a layout. */
GBytes *saper_rawvf_write (const SaperRecord *record);

G_END_DECLS
