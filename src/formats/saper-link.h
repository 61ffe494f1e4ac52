#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Links that spell a board: to the web version of Tatham's Mines, and with the fields b and m of
 * the PTTACGfans calculator and LlamaSweeper. They are read as text and never followed. */

/* Whether @bytes hold any link, with or without a board. */
gboolean saper_link_recognise (GBytes *bytes);

/* Returns (transfer full) the board of the one link that has one, or NULL with
 * SAPER_ERROR_INVALID. Words around the link do not matter. */
SaperRecord *saper_link_read (GBytes *bytes, GError **error);

G_END_DECLS
