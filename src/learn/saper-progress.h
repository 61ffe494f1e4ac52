#pragma once

#include "learn/saper-lesson.h"

G_BEGIN_DECLS

/* Progress is a GVariant of type a{su}: the right answers so far, by the id of the lesson. */

/* So many right answers master a lesson. */
#define SAPER_MASTERY 5

guint saper_progress_get (GVariant *progress, SaperLessonIndex lesson);

/* Returns (transfer floating) @progress with one more right answer. Ids that this version does not
 * know are kept. */
GVariant *saper_progress_add (GVariant *progress, SaperLessonIndex lesson);

/* Returns (transfer full) @progress, raised to the history's @stored counts where those have grown
 * since they were last @seen. So a restore brings progress back, and a reset still lasts. */
GVariant *saper_progress_catch_up (GVariant *progress, GVariant *stored, GVariant *seen);

/* Returns the first lesson from @start on, going round, that is not mastered, or -1. */
int saper_progress_find_unmastered (GVariant *progress, SaperLessonIndex start);

G_END_DECLS
