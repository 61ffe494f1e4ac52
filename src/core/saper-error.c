#include "core/saper-error.h"

#include <glib/gi18n.h>

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (saper_error, saper_error)

char *
saper_error_dup_excerpt (const char *text)
{
  g_autofree char *head = g_strndup (text, 4 * (EXCERPT_LENGTH + 1));
  g_autofree char *valid = g_utf8_make_valid (head, -1);
  GString *excerpt = g_string_new (NULL);
  const char *p = valid;

  for (int i = 0; *p != '\0' && i < EXCERPT_LENGTH; i++, p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (c) ? ' ' : c);
    }
  if (*p != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}

gboolean
saper_parse_number (const char *text, const char *what, gint64 min, gint64 max, gint64 *number,
                    SaperError code, GError **error)
{
  g_autofree char *excerpt = NULL;

  if (g_ascii_string_to_signed (text, 10, min, max, number, NULL))
    return TRUE;

  excerpt = saper_error_dup_excerpt (text);
  /* Translators: the first %s names a value, such as "the width". */
  g_set_error (error, SAPER_ERROR, code,
               _ ("%s must be a whole number from %lld to %lld, not “%s”"), what, (long long) min,
               (long long) max, excerpt);
  return FALSE;
}
