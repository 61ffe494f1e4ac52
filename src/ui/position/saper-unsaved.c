#include "ui/position/saper-unsaved.h"

#include <glib/gstdio.h>

#include "core/saper-task.h"
#include "formats/saper-file.h"
#include "formats/saper-mine.h"

/* A .mine file always has a total, so the name tells where it was not the player's. */
#define UNCOUNTED_ENDING "-uncounted.mine"

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "saper", "positions", NULL);
}

gboolean
saper_unsaved_keep (SaperDraft *draft, GError **error)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *name = g_strdup_printf (
      "%" G_GINT64_FORMAT "-%08x%s", g_get_real_time (), g_random_int (),
      saper_draft_get_total (draft) == SAPER_TOTAL_GIVEN ? ".mine" : UNCOUNTED_ENDING);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
  g_autoptr (GBytes) bytes = saper_mine_write (saper_draft_get_position (draft));

  /* If this fails, writing says why. */
  g_mkdir_with_parents (folder, 0700);
  return saper_file_replace (file, bytes, NULL, error);
}

static gpointer
take (gpointer folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GFile) file = NULL;
  g_autoptr (SaperFile) content = NULL;
  g_autofree char *newest = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, ".mine") && g_strcmp0 (name, newest) > 0)
      {
        g_free (newest);
        newest = g_strdup (name);
      }
  if (newest == NULL)
    return NULL;

  file = g_file_new_build_filename (folder, newest, NULL);
  content = saper_file_load (file, cancellable, error);
  if (content == NULL || content->position == NULL || !g_file_delete (file, cancellable, error))
    return NULL;

  if (g_str_has_suffix (newest, UNCOUNTED_ENDING))
    saper_file_take_uncounted (content, content->position);
  return g_steal_pointer (&content);
}

static const SaperWork taking = { take, g_free, (GDestroyNotify) saper_file_free, TRUE };

void
saper_unsaved_take_async (GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&taking, dup_folder (), NULL, callback, data);
}

SaperFile *
saper_unsaved_take_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&taking, result, error);
}
