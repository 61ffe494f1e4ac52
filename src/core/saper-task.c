#include "core/saper-task.h"

static void
run_in_thread (GTask *task, gpointer source, gpointer question, GCancellable *cancellable)
{
  const SaperWork *work = g_task_get_source_tag (task);
  GError *error = NULL;
  gpointer answer = work->run (question, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, answer != NULL ? work->free_answer : NULL);
}

void
saper_task_run (const SaperWork *work, gpointer question, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_source_tag (task, (gpointer) work);
  g_task_set_check_cancellable (task, !work->commits);
  g_task_set_task_data (task, question, work->free_question);
  g_task_run_in_thread (task, run_in_thread);
}

gpointer
saper_task_finish (const SaperWork *work, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_async_result_is_tagged (result, (gpointer) work), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
