#pragma once

#include "learn/saper-drill.h"

G_BEGIN_DECLS

/**
 * saper_drill_new:
 * @error: SAPER_ERROR_INVALID if a fixed number of games gives no position; or cancellation
 *
 * Finds a position that saper_drill_fit() takes for @lesson. The same @seed gives the same
 * position.
 *
 * Returns: (transfer full) (nullable): the drill
 */
SaperDrill *saper_drill_new (SaperLessonIndex lesson, guint64 seed, GCancellable *cancellable,
                             GError **error);

/* The same on a thread. */
void saper_drill_new_async (SaperLessonIndex lesson, guint64 seed, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
SaperDrill *saper_drill_new_finish (GAsyncResult *result, GError **error);

G_END_DECLS
