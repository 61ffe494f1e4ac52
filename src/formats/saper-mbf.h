#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The board formats MBF and ABF, which are alike and have no signature. */

/* Returns how many bytes the board at the start of @bytes should take, or 0 if they do not look
 * like one. It may be damaged or cut short. */
gsize saper_mbf_measure (GBytes *bytes);

/* Whether @bytes are a board and no more; and whether they are what is left of one. */
gboolean saper_mbf_recognise (GBytes *bytes);
gboolean saper_mbf_recognise_damaged (GBytes *bytes);

/* Returns (transfer full) a game without moves, or NULL with SAPER_ERROR_INVALID. */
SaperRecord *saper_mbf_read (GBytes *bytes, GError **error);

/* Returns (transfer full) the layout of @record, or NULL with SAPER_ERROR_INVALID if it has none
 * or a side is longer than 255 cells. */
GBytes *saper_mbf_write (const SaperRecord *record, GError **error);

G_END_DECLS
