#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SAPER_ERROR (saper_error_quark ())

typedef enum
{
  SAPER_ERROR_OPTION,   /* a board that cannot be asked for; exit status 2 */
  SAPER_ERROR_INVALID,  /* a damaged file or a bad move */
  SAPER_ERROR_TOO_NEW,  /* a file from a later version, which must be left untouched */
  SAPER_ERROR_NO_BOARD, /* the dealer found no board that the rules allow */
} SaperError;

GQuark saper_error_quark (void);

/* Returns (transfer full) a short, valid, one-line form of @text, fit to quote in a message. */
char *saper_error_dup_excerpt (const char *text);

/* Reads a whole number from @min to @max. The error names @what, the text and the range. */
gboolean saper_parse_number (const char *text, const char *what, gint64 min, gint64 max,
                             gint64 *number, SaperError code, GError **error);

G_END_DECLS
