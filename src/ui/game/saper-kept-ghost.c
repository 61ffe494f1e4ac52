#include "ui/game/saper-kept-ghost.h"

#include "core/saper-task.h"
#include "formats/saper-file.h"

static GFile *
dup_file (const char *id)
{
  g_autofree char *name = g_strconcat (id, ".saper", NULL);

  return g_file_new_build_filename (g_get_user_data_dir (), "saper", "ghosts", name, NULL);
}

static gpointer
save (gpointer question, GCancellable *cancellable, GError **error)
{
  const SaperRecord *record = question;
  g_autoptr (GFile) file = dup_file (record->id);
  g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));

  g_mkdir_with_parents (folder, 0700);
  saper_file_save (file, record, cancellable, error);
  return NULL;
}

void
saper_kept_ghost_save (const char *id, const SaperGhost *ghost)
{
  static const SaperWork saving = { save, (GDestroyNotify) saper_record_free };
  SaperRecord *record = saper_record_copy (ghost->record);

  g_strlcpy (record->id, id, sizeof record->id);
  saper_task_run (&saving, record, NULL, NULL, NULL);
}

void
saper_kept_ghost_delete (const char *id)
{
  g_autoptr (GFile) file = dup_file (id);

  g_file_delete_async (file, G_PRIORITY_DEFAULT, NULL, NULL, NULL);
}

static gpointer
load (gpointer question, GCancellable *cancellable, GError **error)
{
  const SaperRecord *game = question;
  g_autoptr (GFile) file = dup_file (game->id);
  g_autoptr (SaperFile) content = saper_file_load (file, cancellable, error);

  if (content == NULL || !saper_file_check_layout (content, error)
      || !saper_layout_equal (content->record->layout, game->layout))
    return NULL;

  /* A race and its ghost share one layout. */
  saper_record_set_layout (content->record, game->layout);
  return saper_ghost_new (content->record, error);
}

static const SaperWork loading = { load, (GDestroyNotify) saper_record_free,
                                   (GDestroyNotify) saper_ghost_free };

void
saper_kept_ghost_load_async (const SaperRecord *game, GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&loading, saper_record_dup_tail (game, saper_record_get_end (game)), NULL,
                  callback, data);
}

SaperGhost *
saper_kept_ghost_load_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&loading, result, error);
}
