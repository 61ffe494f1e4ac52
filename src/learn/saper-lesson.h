#pragma once

#include "solver/saper-hint.h"

G_BEGIN_DECLS

/* From the easiest idea to the hardest. */
typedef enum
{
  SAPER_LESSON_ALL_MINES,
  SAPER_LESSON_ALL_FLAGS,
  SAPER_LESSON_CHORDING,
  SAPER_LESSON_1_1,
  SAPER_LESSON_1_2,
  SAPER_LESSON_1_2_1,
  SAPER_LESSON_1_2_2_1,
  SAPER_LESSON_REDUCTIONS,
  SAPER_LESSON_CHAINS,
  SAPER_LESSON_COUNTING,
  SAPER_LESSON_GUESSING,
  SAPER_N_LESSONS
} SaperLessonIndex;

typedef struct
{
  const char *id;      /* in settings, so it may never change */
  const char *title;   /* pass it through _() */
  const char *text;    /* likewise */
  const char *numbers; /* the digits of its pattern, or NULL */
} SaperLesson;

extern const SaperLesson saper_lessons[SAPER_N_LESSONS];

/* Returns the index of the lesson called @id (nullable), or -1. */
int saper_lesson_find (const char *id);

/* Returns (transfer none) the translated title of the lesson called @id. */
const char *saper_lesson_get_title (const char *id);

/* Returns (transfer none) the id of the lesson that teaches the deduction of @hint, or NULL for a
 * guess. A named pattern has its own lesson, even where known mines reduce the numbers to it. */
const char *saper_lesson_for_hint (const SaperHint *hint);

G_END_DECLS
