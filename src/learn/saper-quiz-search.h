#pragma once

#include "learn/saper-quiz.h"

G_BEGIN_DECLS

/**
 * saper_quiz_new_for_lesson:
 * @flags: whether it is played with flags; chording always is
 * @error: as of saper_drill_new()
 *
 * Finds a drill, and asks for every cell that the idea of @lesson proves in it. Without flags it
 * asks for the safe ones, and there is at least one. The same @seed gives the same quiz.
 *
 * Returns: (transfer full) (nullable): the quiz
 */
SaperQuiz *saper_quiz_new_for_lesson (SaperLessonIndex lesson, gboolean flags, guint64 seed,
                                      GCancellable *cancellable, GError **error);

/* The same on a thread. */
void saper_quiz_new_for_lesson_async (SaperLessonIndex lesson, gboolean flags, guint64 seed,
                                      GCancellable *cancellable, GAsyncReadyCallback callback,
                                      gpointer data);
SaperQuiz *saper_quiz_new_for_lesson_finish (GAsyncResult *result, GError **error);

G_END_DECLS
