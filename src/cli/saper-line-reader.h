#pragma once

#include <glib.h>
#include <stdio.h>

G_BEGIN_DECLS

#define SAPER_MAX_LINE 1000

/* Reads UTF-8, or UTF-16 with a byte-order mark, whose lines end in LF, CRLF or CR. It never waits
 * for input past the end of a line. Set @file and leave the rest zero. */
typedef struct
{
  FILE *file;
  gint64 number; /* of the last line, from 1 */

  int utf16_mark; /* the first byte of the mark, or 0 in UTF-8 */
  gboolean after_cr;
  gboolean in_refused_line;
} SaperLineReader;

/**
 * saper_line_reader_next:
 * @error: SAPER_ERROR_INVALID for a line that is too long or not text, after which reading may go
 * on
 *
 * Returns: (transfer full) (nullable): the line, with wide digits, no-break spaces and the like
 *   made plain; NULL without an error at the end
 */
char *saper_line_reader_next (SaperLineReader *self, GError **error);

G_END_DECLS
