#include "ui/app/saper-application-save.h"

#include <glib/gi18n.h>

#include "formats/saper-evf.h"
#include "formats/saper-export.h"
#include "formats/saper-file-async.h"
#include "ui/app/saper-application-windows.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/base/saper-settings.h"
#include "ui/game/saper-window.h"
#include "ui/replay/saper-replay-window.h"

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (!saper_file_save_finish (G_FILE (file), result, &error))
    saper_application_show_notice (window, error->message);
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
      saper_application_refuse (window, error->message);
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
saper_application_handle_saving (GtkApplication *self, GtkWindow *window)
{
  static const SaperAction actions[] = {
    { "save-as", G_CALLBACK (ask_save), { "<Primary>s", "<Primary><Shift>s" } },
  };

  if (!SAPER_IS_WINDOW (window) && !SAPER_IS_REPLAY_WINDOW (window))
    return;

  saper_actions_add (GTK_APPLICATION_WINDOW (window), actions, G_N_ELEMENTS (actions));
}
