#include "store/saper-autosave-waiting.h"

#include "store/saper-history.h"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "saper", "waiting", NULL);
}

SaperSlot *
saper_waiting_put (const SaperRecord *record, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autoptr (SaperSlot) slot = saper_slot_new (folder, error);

  return slot != NULL && saper_slot_write (slot, record, error) ? g_steal_pointer (&slot) : NULL;
}

static void
store_one (const char *folder, const char *name, GError **error)
{
  g_autoptr (SaperSlot) slot = saper_slot_take (folder, name, error);
  g_autoptr (SaperRecord) record = slot != NULL ? saper_slot_read (slot, error) : NULL;
  SaperOutcome outcome;

  if (record != NULL && saper_history_add (record, &outcome, error))
    saper_slot_clear (slot, error);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autofree char *folder = dup_folder ();
  g_auto (GStrv) names = saper_slot_list (folder);
  GError *error = NULL;

  for (guint i = g_strv_length (names); i > 0; i--)
    store_one (folder, names[i - 1], error == NULL ? &error : NULL);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
saper_waiting_store_async (GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);

  g_task_set_source_tag (task, saper_waiting_store_async);
  g_task_run_in_thread (task, store_in_thread);
}

gboolean
saper_waiting_store_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}
