#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What every _async and _finish pair is made of. The work gets a copy of all that it needs, and
 * touches nothing of the caller's. A caller passes a reference to itself as the callback's data and
 * cancels when it is disposed; the answer is then G_IO_ERROR_CANCELLED, whatever the work found. */

/* Runs on a thread. Returns (transfer full) (nullable) the answer, or NULL with @error. */
typedef gpointer SaperWorkFunc (gpointer question, GCancellable *cancellable, GError **error);

typedef struct
{
  SaperWorkFunc *run;
  GDestroyNotify free_question; /* nullable */
  GDestroyNotify free_answer;   /* nullable */
  gboolean commits; /* it changes something, so what it did is told even after cancelling */
} SaperWork;

/* Does @work, which is static, on @question (transfer full). */
void saper_task_run (const SaperWork *work, gpointer question, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data);

/* Returns (transfer full) (nullable) the answer. */
gpointer saper_task_finish (const SaperWork *work, GAsyncResult *result, GError **error);

G_END_DECLS
