#include "ui/base/saper-wording.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

static const struct
{
  const char *title;
  const char *promise;
} grades[] = {
  [SAPER_GRADE_ANY] = { N_ ("No guessing"),
                        N_ ("Logic alone clears this board. It may need the mine count.") },
  [SAPER_GRADE_EASY] = { N_ ("No guessing, easy"),
                         N_ ("Logic alone clears this board, one number at a time.") },
  [SAPER_GRADE_MEDIUM] = { N_ ("No guessing, medium"), N_ ("Logic alone clears this board, with "
                                                           "two numbers at a time at most.") },
  [SAPER_GRADE_HARD] = { N_ ("No guessing, hard"),
                         N_ ("Logic alone clears this board. It needs three or more numbers at a "
                             "time, or the mine count.") },
};

const char *
saper_mode_get_title (SaperMode mode, SaperGrade grade)
{
  if (mode == SAPER_MODE_NO_GUESS)
    return _ (grades[grade].title);

  /* Translators: the mode in which a forced guess never loses. */
  return mode == SAPER_MODE_FAIR ? _ ("Fair") : NULL;
}

const char *
saper_mode_get_promise (SaperMode mode, SaperGrade grade)
{
  if (mode == SAPER_MODE_NO_GUESS)
    return _ (grades[grade].promise);

  return mode == SAPER_MODE_FAIR
             ? _ ("When no cell is provably safe, any guess that could be safe is safe.")
             : NULL;
}

const char *
saper_mode_get_reminder (SaperMode mode, SaperGrade grade)
{
  if (mode == SAPER_MODE_NO_GUESS && (grade == SAPER_GRADE_ANY || grade == SAPER_GRADE_HARD))
    return _ ("This board may need the mine count.");

  return NULL;
}

char *
saper_format_time (gint64 milliseconds, gboolean exact)
{
  GString *text = g_string_new (NULL);
  long long seconds = milliseconds / 1000;

  if (seconds >= 3600)
    g_string_printf (text, "%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
  else
    g_string_printf (text, "%lld:%02lld", seconds / 60, seconds % 60);
  if (exact)
    g_string_append_printf (text, "%s%03d", localeconv ()->decimal_point,
                            (int) (milliseconds % 1000));

  return g_string_free (text, FALSE);
}

char *
saper_format_tenths (gint64 milliseconds)
{
  g_autofree char *seconds = saper_format_time (milliseconds, FALSE);

  return g_strdup_printf ("%s%s%d", seconds, localeconv ()->decimal_point,
                          (int) (milliseconds % 1000 / 100));
}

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

char *
saper_format_figure (SaperFigure figure, const double values[SAPER_N_FIGURES], SaperState state)
{
  SaperWording wording = saper_figures[figure].wording;
  double value = values[figure];

  if (isnan (value))
    return g_strdup ("–");
  if (wording == SAPER_WORDING_TRUTH)
    return g_strdup (value != 0 ? _ ("Yes") : _ ("No"));
  if (wording == SAPER_WORDING_TIME)
    return saper_format_time ((gint64) value, TRUE);
  if (wording == SAPER_WORDING_RATE)
    return g_strdup_printf ("%.2f", value);
  if (wording == SAPER_WORDING_SHARE)
    return saper_format_share (value);
  if (wording == SAPER_WORDING_PROGRESS && state != SAPER_STATE_WON)
    return g_strdup_printf ("%d/%d", (int) values[SAPER_FIGURE_SOLVED_BBBV], (int) value);

  return g_strdup_printf ("%.0f", value);
}

char *
saper_format_start (const SaperRecord *record)
{
  if (record->start == SAPER_NO_CELL)
    return NULL;

  return g_strdup_printf (_ ("Start at the dot, in row %d, column %d."),
                          record->start / record->rules.width + 1,
                          record->start % record->rules.width + 1);
}
