#include "ui/app/saper-window-files.h"

#include <glib/gi18n.h>

#include "formats/saper-file.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/game/saper-window-private.h"
#include "ui/position/saper-position-window.h"
#include "ui/replay/saper-replay-window.h"

typedef struct
{
  GFile *file;
  SaperRecord *record;
} Save;

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  SaperFile *loaded = saper_file_load (file, cancellable, &error);

  if (loaded != NULL)
    g_task_return_pointer (task, loaded, (GDestroyNotify) saper_file_free);
  else
    g_task_return_error (task, error);
}

static void
load (gpointer source, GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
      gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_set_return_on_cancel (task, TRUE);
  g_task_run_in_thread (task, load_in_thread);
}

static void
show_notice (GtkWindow *window, const char *text)
{
  if (SAPER_IS_WINDOW (window))
    saper_window_show_notice (SAPER_WINDOW (window), text);
  else
    saper_replay_window_show_notice (SAPER_REPLAY_WINDOW (window), text);
}

static gboolean
is_replay (const SaperRecord *record)
{
  return record->player != NULL
         || (record->moves->len > 0 && saper_metrics_measure (record).state != SAPER_STATE_PLAYING);
}

/* If @window is NULL and the file needs a game window, it makes one for @record (transfer full). */
static void
show_loaded (GtkApplication *application, GtkWindow *window, SaperRecord *record, GTask *task)
{
  g_autoptr (SaperRecord) spare = record;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) loaded = g_task_propagate_pointer (task, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (loaded != NULL && loaded->position != NULL)
    {
      saper_position_window_present (application, loaded->position, g_task_get_task_data (task));
      return;
    }

  if (loaded != NULL && is_replay (loaded->record))
    {
      g_autofree char *path = g_file_get_parse_name (g_task_get_task_data (task));
      g_autofree char *name = g_path_get_basename (path);

      saper_replay_window_present (application, g_steal_pointer (&loaded->record), name);
      return;
    }

  if (window == NULL)
    window = GTK_WINDOW (saper_window_new (application, g_steal_pointer (&spare)));
  if (loaded != NULL && !SAPER_IS_WINDOW (window))
    {
      saper_window_present_game (application, g_steal_pointer (&loaded->record));
      return;
    }

  if (loaded == NULL)
    show_notice (window, error->message);
  else
    saper_session_open (SAPER_WINDOW (window)->session, g_steal_pointer (&loaded->record));
  gtk_window_present (window);
}

static void
on_launched (GObject *application, GAsyncResult *result, gpointer record)
{
  show_loaded (GTK_APPLICATION (application), NULL, record, G_TASK (result));
  g_application_release (G_APPLICATION (application));
}

void
saper_window_launch (GtkApplication *application, SaperRecord *record, GFile *file,
                     GCancellable *cancellable)
{
  g_application_hold (G_APPLICATION (application));
  load (application, file, cancellable, on_launched, record);
}

static void
on_opened (GObject *window, GAsyncResult *result, gpointer data)
{
  show_loaded (gtk_window_get_application (GTK_WINDOW (window)), GTK_WINDOW (window), NULL,
               G_TASK (result));
}

static void
open_file (GtkWindow *window, GFile *file)
{
  g_autoptr (GCancellable) closing = g_cancellable_new ();

  g_signal_connect_object (window, "destroy", G_CALLBACK (g_cancellable_cancel), closing,
                           G_CONNECT_SWAPPED);
  load (window, file, closing, on_opened, NULL);
}

static void
ask_open (GtkWindow *window)
{
  saper_file_chooser_ask (window, GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open"), NULL, open_file);
}

static void
on_dropped (GtkWindow *window, GdkDragContext *context, int x, int y, GtkSelectionData *data)
{
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);
  g_autoptr (GFile) file = NULL;

  if (uris == NULL || g_strv_length (uris) != 1)
    {
      show_notice (window, _ ("Drop one file at a time."));
      return;
    }

  file = g_file_new_for_uri (uris[0]);
  open_file (window, file);
}

static void
save_free (gpointer data)
{
  Save *save = data;

  g_object_unref (save->file);
  saper_record_free (save->record);
  g_free (save);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Save *save = data;
  GError *error = NULL;

  if (saper_file_save (save->file, save->record, cancellable, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    show_notice (GTK_WINDOW (source), error->message);
  g_application_release (g_application_get_default ());
}

static SaperRecord *
dup_record_to_save (GtkWindow *window)
{
  SaperSession *session;

  if (!SAPER_IS_WINDOW (window))
    return saper_record_copy (saper_replay_window_get_record (SAPER_REPLAY_WINDOW (window)));

  /* The file shows where the mines are. */
  session = SAPER_WINDOW (window)->session;
  if (saper_session_get_record (session)->layout != NULL)
    saper_session_add_aid (session, SAPER_AID_SEEN);
  return saper_session_dup_record (session);
}

static void
save_as (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GTask) task = NULL;
  Save *save;

  /* A name that is refused must not cost the game its rank. */
  if (!saper_file_check_name (file, &error))
    {
      show_notice (window, error->message);
      return;
    }

  task = g_task_new (window, NULL, on_saved, NULL);
  save = g_new (Save, 1);
  *save = (Save){ g_object_ref (file), dup_record_to_save (window) };
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, save, save_free);
  g_task_run_in_thread (task, save_in_thread);
}

static void
ask_save (GtkWindow *window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F-%H%M.saper");

  saper_file_chooser_ask_save_game (window, _ ("Save As"), name, save_as);
}

void
saper_window_handle_files (GtkApplicationWindow *window)
{
  static const SaperAction actions[] = {
    { "open", G_CALLBACK (ask_open), { "<Primary>o" } },
    { "save-as", G_CALLBACK (ask_save), { "<Primary>s", "<Primary><Shift>s" } },
  };

  saper_actions_add (window, actions, G_N_ELEMENTS (actions));
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (window));
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_dropped), NULL);
}
