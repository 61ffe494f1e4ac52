#include "ui/app/saper-application-files.h"

#include <glib/gi18n.h>

#include "core/saper-metrics.h"
#include "formats/saper-evf.h"
#include "formats/saper-export.h"
#include "formats/saper-file-async.h"
#include "ui/app/saper-application-windows.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/base/saper-settings.h"
#include "ui/game/saper-window.h"
#include "ui/position/saper-position-window.h"
#include "ui/replay/saper-replay-window.h"

/* A file on its way to a window. */
typedef struct
{
  GtkApplication *application;
  GtkWindow *window;  /* the one that asked, or NULL at the launch */
  SaperRecord *spare; /* at the launch, what a new game window starts with */
} Opening;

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

/* Shows the game, or with none @error, in a game window. */
static void
show_game (Opening *self, SaperRecord *record, const GError *error)
{
  GtkWindow *window = self->window;

  if (window == NULL)
    window = GTK_WINDOW (saper_window_new (self->application, g_steal_pointer (&self->spare)));

  if (record != NULL && !SAPER_IS_WINDOW (window))
    {
      saper_application_play (self->application, record);
      return;
    }

  if (record == NULL)
    show_notice (window, error->message);
  else
    saper_session_open (saper_window_get_session (SAPER_WINDOW (window)),
                        saper_record_copy (record));
  gtk_window_present (window);
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) loaded = saper_file_load_finish (G_FILE (file), result, &error);
  g_autofree char *path = g_file_get_parse_name (G_FILE (file));
  g_autofree char *name = g_path_get_basename (path);

  if (loaded != NULL && loaded->position != NULL)
    saper_position_window_present (self->application, loaded->position, G_FILE (file));
  else if (loaded != NULL && is_replay (loaded->record))
    saper_replay_window_present (self->application, g_steal_pointer (&loaded->record), name);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_game (self, loaded != NULL ? loaded->record : NULL, error);

  g_clear_pointer (&self->spare, saper_record_free);
  g_clear_object (&self->window);
  g_application_release (G_APPLICATION (self->application));
}

static void
load (Opening opening, GFile *file, GCancellable *cancellable)
{
  g_application_hold (G_APPLICATION (opening.application));
  saper_file_load_async (file, cancellable, on_loaded, g_memdup2 (&opening, sizeof opening));
}

void
saper_application_launch_file (GtkApplication *self, SaperRecord *record, GFile *file,
                               GCancellable *cancellable)
{
  load ((Opening){ self, NULL, record }, file, cancellable);
}

static void
open_file (GtkWindow *window, GFile *file)
{
  g_autoptr (GCancellable) closing = g_cancellable_new ();

  g_signal_connect_object (window, "destroy", G_CALLBACK (g_cancellable_cancel), closing,
                           G_CONNECT_SWAPPED);
  load ((Opening){ gtk_window_get_application (window), g_object_ref (window) }, file, closing);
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
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (!saper_file_save_finish (G_FILE (file), result, &error))
    show_notice (window, error->message);
  g_application_release (g_application_get_default ());
}

static SaperRecord *
dup_record (GtkWindow *window)
{
  return SAPER_IS_WINDOW (window)
             ? saper_session_dup_record (saper_window_get_session (SAPER_WINDOW (window)))
             : saper_record_copy (saper_replay_window_get_record (SAPER_REPLAY_WINDOW (window)));
}

static void
save_as (GtkWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = dup_record (window);
  g_autofree char *player = g_settings_get_string (saper_settings_get (), "player-name");
  SaperExport export = saper_export_for_file (file);

  /* A refusal must not cost the game its rank. */
  if (!saper_file_check_name (file, &error)
      || (export == SAPER_EXPORT_EVF && !saper_evf_check_limits (record, &error)))
    {
      show_notice (window, error->message);
      return;
    }

  /* The file shows where the mines are, which bears only on the moves still to come. */
  if (SAPER_IS_WINDOW (window) && record->layout != NULL)
    saper_session_add_aid (saper_window_get_session (SAPER_WINDOW (window)), SAPER_AID_SEEN);

  if (export != SAPER_EXPORT_NONE)
    {
      saper_export_set_player (record, player);
    }
  else
    {
      saper_record_free (record);
      record = dup_record (window);
    }

  g_application_hold (g_application_get_default ());
  saper_file_save_async (file, g_steal_pointer (&record), NULL, on_saved, g_object_ref (window));
}

static void
ask_save (GtkWindow *window)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F-%H%M.saper");

  saper_file_chooser_ask_save_game (window, _ ("Save As"), name, save_as);
}

void
saper_application_handle_files (GtkApplication *self, GtkWindow *window)
{
  static const SaperAction actions[] = {
    { "open", G_CALLBACK (ask_open), { "<Primary>o" } },
    { "save-as", G_CALLBACK (ask_save), { "<Primary>s", "<Primary><Shift>s" } },
  };

  if (!SAPER_IS_WINDOW (window) && !SAPER_IS_REPLAY_WINDOW (window))
    return;

  saper_actions_add (GTK_APPLICATION_WINDOW (window), actions, G_N_ELEMENTS (actions));
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (window));
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_dropped), NULL);
}
