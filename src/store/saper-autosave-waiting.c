#include "store/saper-autosave-waiting.h"

#include "core/saper-task.h"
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

static gpointer
store_all (gpointer question, GCancellable *cancellable, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_auto (GStrv) names = saper_slot_list (folder);
  GError *first = NULL;

  for (guint i = g_strv_length (names); i > 0; i--)
    store_one (folder, names[i - 1], first == NULL ? &first : NULL);

  if (first != NULL)
    g_propagate_error (error, first);
  return GINT_TO_POINTER (first == NULL);
}

static const SaperWork storing = { store_all, .commits = TRUE };

void
saper_waiting_store_async (GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&storing, NULL, NULL, callback, data);
}

gboolean
saper_waiting_store_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&storing, result, error) != NULL;
}
