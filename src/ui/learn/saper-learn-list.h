#pragma once

#include <gtk/gtk.h>

#include "learn/saper-lesson.h"

G_BEGIN_DECLS

/* Adds a row for each lesson, in order, which follows the player's progress in it. */
void saper_learn_list_fill (GtkListBox *list);

/* Remembers one more right answer. Returns whether that was the one that masters @lesson. */
gboolean saper_learn_count_answer (SaperLessonIndex lesson);

/* Returns the first lesson that is not mastered, or else the last. */
SaperLessonIndex saper_learn_suggest (void);

G_END_DECLS
