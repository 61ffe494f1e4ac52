#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* The save files of Simon Tatham's puzzles: lines of KEY:LENGTH:VALUE. */

gboolean saper_tatham_save_recognise (GBytes *bytes);

/* Returns (transfer full) the board and its first cell, without the moves, or NULL with
 * SAPER_ERROR_INVALID. */
SaperRecord *saper_tatham_save_read (GBytes *bytes, GError **error);

G_END_DECLS
