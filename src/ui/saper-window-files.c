#include "ui/saper-window-private.h"

#include <glib/gi18n.h>

#include "formats/saper-file.h"
#include "ui/saper-file-chooser.h"
#include "ui/saper-position-window.h"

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

/* If @self is NULL and the file needs a game window, it makes one for @record (transfer full). */
static void
show_loaded (GtkApplication *application, SaperWindow *self, SaperRecord *record, GTask *task)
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

  if (self == NULL)
    self = saper_window_new (application, g_steal_pointer (&spare));
  if (loaded == NULL)
    saper_window_show_notice (self, error->message);
  else
    saper_session_open (self->session, g_steal_pointer (&loaded->record));
  gtk_window_present (GTK_WINDOW (self));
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
  show_loaded (gtk_window_get_application (GTK_WINDOW (window)), SAPER_WINDOW (window), NULL,
               G_TASK (result));
}

static void
open_file (GtkWindow *window, GFile *file)
{
  load (window, file, SAPER_WINDOW (window)->closing, on_opened, NULL);
}

void
saper_window_ask_open (SaperWindow *self)
{
  saper_file_chooser_ask (GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_OPEN, _ ("Open"), NULL,
                          open_file);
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
    saper_window_show_notice (SAPER_WINDOW (source), error->message);
  g_application_release (g_application_get_default ());
}

static void
save_as (GtkWindow *window, GFile *file)
{
  SaperWindow *self = SAPER_WINDOW (window);
  g_autoptr (GTask) task = g_task_new (self, NULL, on_saved, NULL);
  Save *save = g_new (Save, 1);

  /* The file shows where the mines are. */
  if (saper_session_get_record (self->session)->layout != NULL)
    saper_session_add_aid (self->session, SAPER_AID_SEEN);

  *save = (Save){ g_object_ref (file), saper_session_dup_record (self->session) };
  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, save, save_free);
  g_task_run_in_thread (task, save_in_thread);
}

void
saper_window_ask_save (SaperWindow *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F-%H%M.saper");

  saper_file_chooser_ask (GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save As"), name,
                          save_as);
}
