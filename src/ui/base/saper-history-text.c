#include "ui/base/saper-history-text.h"

#include <glib/gi18n.h>

#include "ui/base/saper-mode-text.h"

char *
saper_format_category (const SaperCategory *category)
{
  SaperRules rules = { .width = category->width,
                       .height = category->height,
                       .n_mines = category->n_mines };
  const SaperLevel *level = saper_level_for_rules (&rules);
  const char *mode = saper_mode_get_title (category->mode, SAPER_GRADE_ANY);
  g_autofree char *board =
      level != NULL ? g_strdup (_ (level->title))
                    : g_strdup_printf ("%d×%d/%d", rules.width, rules.height, rules.n_mines);

  if (mode == NULL)
    return g_steal_pointer (&board);

  /* Translators: a board and a mode, as in "Expert · Fair". */
  return g_strdup_printf (_ ("%s · %s"), board, mode);
}

char *
saper_format_date (gint64 milliseconds, gboolean exact)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (milliseconds / 1000);

  if (date == NULL || milliseconds == 0)
    return g_strdup ("–");

  if (exact)
    /* Translators: when a game began, as a format of g_date_time_format(). */
    return g_date_time_format (date, _ ("%b %-d, %Y, %H:%M"));

  /* Translators: the day of a game, as a format of g_date_time_format(). */
  return g_date_time_format (date, _ ("%b %-d, %Y"));
}

char *
saper_format_share (double share)
{
  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%.0f%%"), 100 * share);
}
