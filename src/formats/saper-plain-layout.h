#pragma once

#include "core/saper-record.h"

G_BEGIN_DECLS

/* A board as rows of '.' and '*'. */

gboolean saper_plain_layout_recognise (GBytes *bytes);

/* Returns (transfer full) a board, or NULL with SAPER_ERROR_INVALID, which names the line. */
SaperRecord *saper_plain_layout_read (GBytes *bytes, GError **error);

/* Appends a byte for each cell of @line to @mines, 1 for '*' and 0 for @safe, and passes over
 * spaces. Fails on any other character, and unless there are @width cells. */
gboolean saper_plain_layout_read_row (const char *line, char safe, int width, GByteArray *mines,
                                      GError **error);

/* Returns (transfer full) a game without moves on @mines, a byte a cell, or NULL with
 * SAPER_ERROR_INVALID if no cell is safe. */
SaperRecord *saper_plain_layout_new_board (int width, int height, const guint8 *mines,
                                           GError **error);

G_END_DECLS
