#include "cli/saper-move-line.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"

gboolean
saper_move_line_parse (const char *line, const SaperRules *rules, SaperMove *move, GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (line, " \t,", -1);
  const char *words[4];
  gsize n_words = 0;
  gint64 x, y;
  int kind;

  for (int i = 0; parts[i] != NULL && n_words < G_N_ELEMENTS (words); i++)
    if (parts[i][0] != '\0')
      words[n_words++] = parts[i];

  kind = n_words == 3 ? saper_find_name (saper_move_names, words[0]) : -1;
  if (kind < 0)
    {
      g_autofree char *excerpt = saper_error_dup_excerpt (line);

      /* Translators: leave open, mark, chord and undo in English. */
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("a move is open X Y, mark X Y, chord X Y or undo, not “%s”"), excerpt);
      return FALSE;
    }

  if (!saper_parse_number (words[1], _ ("the column"), 0, rules->width - 1, &x, SAPER_ERROR_INVALID,
                           error)
      || !saper_parse_number (words[2], _ ("the row"), 0, rules->height - 1, &y,
                              SAPER_ERROR_INVALID, error))
    return FALSE;

  move->kind = kind;
  move->cell = (int) (y * rules->width + x);
  return TRUE;
}
