#pragma once

#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"

static inline SaperFile *
read_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return saper_file_read_bytes (bytes, NULL, error);
}

/* Each fault is a text and a pattern for the message that refuses it. */
static inline void
assert_refusals (const char *const faults[][2], gsize n)
{
  for (gsize i = 0; i < n; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperFile) content = read_text (faults[i][0], &error);

      if (content != NULL || !g_error_matches (error, SAPER_ERROR, SAPER_ERROR_INVALID)
          || !g_pattern_match_simple (faults[i][1], error->message))
        g_error ("“%s” gives “%s”, not “%s”", faults[i][0], error ? error->message : "no error",
                 faults[i][1]);
    }
}
