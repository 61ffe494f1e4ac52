#pragma once

#include <glib.h>
#include <stdio.h>

#include "formats/saper-decoder.h"

G_BEGIN_DECLS

#define SAPER_MAX_LINE 1000

/* Reads lines through SaperDecoder. It never waits for input past the end of a line. Set @file,
 * leave the rest zero, and clear it afterwards. */
typedef struct
{
  FILE *file;
  gint64 number; /* of the last line, from 1 */

  SaperDecoder *decoder;
  GString *text; /* decoded, and not yet returned */
  gboolean in_refused_line;
} SaperLineReader;

void saper_line_reader_clear (SaperLineReader *self);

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
