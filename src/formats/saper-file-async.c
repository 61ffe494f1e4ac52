#include "formats/saper-file-async.h"

#include "core/saper-task.h"

static void
load_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  SaperFile *loaded = saper_file_load (file, cancellable, &error);

  if (loaded != NULL)
    g_task_return_pointer (task, loaded, (GDestroyNotify) saper_file_free);
  else
    g_task_return_error (task, error);
}

void
saper_file_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_set_source_tag (task, saper_file_load_async);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

SaperFile *
saper_file_load_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static gpointer
read_in_thread (gpointer bytes, GCancellable *cancellable, GError **error)
{
  return saper_file_read_bytes (bytes, cancellable, error);
}

static const SaperWork reading = { read_in_thread, (GDestroyNotify) g_bytes_unref,
                                   (GDestroyNotify) saper_file_free };

void
saper_file_read_bytes_async (GBytes *bytes, GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data)
{
  saper_task_run (&reading, g_bytes_ref (bytes), cancellable, callback, data);
}

SaperFile *
saper_file_read_bytes_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&reading, result, error);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer content, GCancellable *cancellable)
{
  GError *error = NULL;

  if (saper_file_save_content (file, content, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
save_async (GFile *file, SaperFile content, GCancellable *cancellable, GAsyncReadyCallback callback,
            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_set_source_tag (task, saper_file_save_async);
  g_task_set_task_data (task, g_memdup2 (&content, sizeof content),
                        (GDestroyNotify) saper_file_free);
  g_task_run_in_thread (task, save_in_thread);
}

void
saper_file_save_async (GFile *file, SaperRecord *record, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer data)
{
  save_async (file, (SaperFile){ .record = record }, cancellable, callback, data);
}

void
saper_file_save_position_async (GFile *file, const SaperPosition *position,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data)
{
  save_async (file, (SaperFile){ .position = saper_position_copy (position) }, cancellable,
              callback, data);
}

gboolean
saper_file_save_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
