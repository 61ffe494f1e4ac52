#pragma once

#include "learn/saper-lesson.h"
#include "ui/learn/saper-emblem.h"

G_BEGIN_DECLS

/* Adds a row for each lesson, in order, which follows the player's progress in it, and then one for
 * My Mistakes. */
void saper_learn_list_fill (GtkListBox *list);

/* Has the row of @lesson show how the last answer went, unless the lesson is mastered. */
void saper_learn_list_mark (GtkListBox *list, SaperLessonIndex lesson, SaperEmblemKind last_answer);

/* Has the row of My Mistakes show how many positions are due. */
void saper_learn_list_set_due (GtkListBox *list, int n_due);

/* Returns (transfer full) the right answers of all lessons, as in saper-progress.h. */
GVariant *saper_learn_dup_progress (void);

/* Takes over what the history's @stored progress has gained elsewhere. */
void saper_learn_catch_up (GVariant *stored);

guint saper_learn_get_answers (SaperLessonIndex lesson);

/* Remembers one more right answer. */
void saper_learn_count_answer (SaperLessonIndex lesson);

/* Returns the first lesson from @start on, going round, that is not mastered, or -1. */
int saper_learn_suggest (SaperLessonIndex start);

G_END_DECLS
