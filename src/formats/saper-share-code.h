#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * saper_share_code_write:
 * @record: a game that has a layout
 *
 * The code holds the layout and its first cell, and gives the same board in every release. A
 * no-guess board keeps its mode and grade; a fair one is shared as a classic one.
 *
 * Returns: (transfer full): groups of digits and capitals, joined by dashes
 */
char *saper_share_code_write (const SaperRecord *record);

/**
 * saper_share_code_read:
 * @text: a code; case, spaces, dashes, line breaks and look-alike letters do not matter
 * @error: SAPER_ERROR_INVALID, also for any one typo or swap; or SAPER_ERROR_TOO_NEW
 *
 * Returns: (transfer full) (nullable): a game without moves, with its layout, SAPER_AID_SEEN, and
 *   the start if the shared game had one
 */
SaperRecord *saper_share_code_read (const char *text, GError **error);

/* Whether @bytes are a code, or so like one that they are a mistyped one. */
gboolean saper_share_code_recognise (GBytes *bytes);

/* A weaker guess, for a text that is nothing else. */
gboolean saper_share_code_recognise_damaged (GBytes *bytes);

/* Reads a code as any text is read: in any of its encodings, quoted or fenced. */
SaperRecord *saper_share_code_read_bytes (GBytes *bytes, GError **error);

G_END_DECLS
