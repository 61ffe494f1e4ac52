#include "ui/base/saper-mode-text.h"

#include <glib/gi18n.h>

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
