#include "ui/app/saper-application-windows.h"

#include "play/saper-options.h"
#include "play/saper-play-on.h"
#include "ui/app/saper-errand.h"
#include "ui/base/saper-settings.h"
#include "ui/game/saper-window-race.h"
#include "ui/learn/saper-learn-window.h"
#include "ui/position/saper-position-window.h"
#include "ui/replay/saper-replay-window.h"
#include "ui/stats/saper-import-dialog.h"
#include "ui/stats/saper-statistics-window.h"

#define CLOSING_STEP_MS 10

static gboolean
is_free (gpointer window)
{
  SaperSession *session = SAPER_IS_WINDOW (window) ? saper_window_get_session (window) : NULL;

  return session != NULL && !saper_session_is_clock_running (session)
         && !saper_session_is_dealing (session) && !saper_session_get_paused (session)
         && !saper_session_is_practising (session);
}

/* Returns (transfer none) a game window in which no game is under way. */
static SaperWindow *
get_free_window (GtkApplication *self)
{
  GList *item = gtk_application_get_windows (self);
  SaperRules rules = saper_settings_get_rules ();

  while (item != NULL && !is_free (item->data))
    item = item->next;
  return item != NULL ? item->data
                      : saper_window_new (self, saper_record_new (&rules, saper_make_seed ()));
}

void
saper_application_play (GtkApplication *self, const SaperRecord *record)
{
  SaperWindow *window = get_free_window (self);

  saper_session_open (saper_window_get_session (window), saper_record_copy (record));
  gtk_window_present (GTK_WINDOW (window));
}

void
saper_application_show_notice (GtkWindow *window, const char *text)
{
  if (SAPER_IS_WINDOW (window))
    saper_window_show_notice (SAPER_WINDOW (window), text);
  else if (SAPER_IS_POSITION_WINDOW (window))
    saper_position_window_show_notice (SAPER_POSITION_WINDOW (window), text);
  else
    saper_replay_window_show_notice (SAPER_REPLAY_WINDOW (window), text);
}

void
saper_application_refuse (GtkWindow *window, const char *text)
{
  if (SAPER_IS_WINDOW (window))
    saper_window_show_refusal (SAPER_WINDOW (window), text);
  else
    saper_application_show_notice (window, text);
}

/* Returns whether it went well, and otherwise says why not. */
static gboolean
end_errand (GtkWindow *asker, GAsyncResult *result, const GError *error)
{
  saper_errand_end (asker, result);
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    saper_application_refuse (asker, error->message);
  return error == NULL;
}

static void
on_ghost_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) asker = data;
  g_autoptr (GError) error = NULL;
  SaperGhost *ghost = saper_ghost_new_finish (result, &error);

  if (end_errand (asker, result, error))
    {
      SaperWindow *window = get_free_window (gtk_window_get_application (asker));

      saper_window_race (window, ghost);
      gtk_window_present (GTK_WINDOW (window));
    }
}

static void
race (GtkWindow *asker, const SaperRecord *record)
{
  saper_ghost_new_async (record, saper_errand_begin (asker), on_ghost_made, g_object_ref (asker));
}

static void
on_layout_drawn (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) asker = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = saper_play_on_finish (result, &error);

  if (end_errand (asker, result, error))
    saper_application_play (gtk_window_get_application (asker), record);
}

static void
play_on (GtkWindow *asker, const SaperPosition *position)
{
  saper_play_on_async (saper_position_copy (position), saper_make_seed (),
                       saper_errand_begin (asker), on_layout_drawn, g_object_ref (asker));
}

static void
replay (GtkApplication *self, const SaperRecord *record, const char *title)
{
  saper_replay_window_present (self, saper_record_copy (record), title);
}

static void
edit (GtkApplication *self, const SaperPosition *position)
{
  saper_position_window_present (self, position, NULL);
}

void
saper_application_connect_window (GtkApplication *self, GtkWindow *window)
{
  if (SAPER_IS_WINDOW (window) || SAPER_IS_REPLAY_WINDOW (window))
    g_signal_connect_swapped (window, "edit-requested", G_CALLBACK (edit), self);

  if (SAPER_IS_WINDOW (window) || SAPER_IS_STATISTICS_WINDOW (window))
    g_signal_connect_swapped (window, "replay-requested", G_CALLBACK (replay), self);
  else if (SAPER_IS_POSITION_WINDOW (window))
    g_signal_connect (window, "play-on", G_CALLBACK (play_on), NULL);
  else if (SAPER_IS_REPLAY_WINDOW (window))
    {
      g_signal_connect_swapped (window, "play-requested", G_CALLBACK (saper_application_play),
                                self);
      g_signal_connect (window, "race-requested", G_CALLBACK (race), NULL);
    }
}

static void
learn (GSimpleAction *action, GVariant *id, gpointer self)
{
  saper_learn_window_present (self, id != NULL ? g_variant_get_string (id, NULL) : NULL);
}

static void
drill (GSimpleAction *action, GVariant *id, gpointer self)
{
  saper_learn_window_present_drill (self, g_variant_get_string (id, NULL));
}

static void
show_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  GtkWindow *parent = gtk_application_get_active_window (self);
  SaperRules rules =
      SAPER_IS_WINDOW (parent)
          ? *saper_session_get_rules (saper_window_get_session (SAPER_WINDOW (parent)))
          : saper_settings_get_rules ();
  GtkWidget *window = NULL;

  for (GList *item = windows; item != NULL; item = item->next)
    if (SAPER_IS_STATISTICS_WINDOW (item->data))
      window = item->data;

  /* It stays out of the application's windows, and so closes with its parent. */
  if (window == NULL)
    {
      window = saper_statistics_window_new (parent, &rules);
      gtk_widget_insert_action_group (window, "app", self);
      saper_application_connect_window (self, GTK_WINDOW (window));
    }
  gtk_window_present (GTK_WINDOW (window));
}

static void
import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  saper_import_dialog_ask (gtk_application_get_active_window (self));
}

static void
new_position (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  edit (self, NULL);
}

void
saper_application_add_window_actions (GtkApplication *self)
{
  static const GActionEntry actions[] = {
    { "learn", learn },      { "lesson", learn, "s" },
    { "drill", drill, "s" }, { "statistics", show_statistics },
    { "import", import },    { "new-position", new_position },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_application_set_accels_for_action (self, "app.learn", (const char *[]){ "<Primary>l", NULL });
  gtk_application_set_accels_for_action (self, "app.new-position",
                                         (const char *[]){ "<Primary><Shift>n", NULL });
  gtk_application_set_accels_for_action (self, "app.statistics",
                                         (const char *[]){ "<Primary>t", NULL });
}

/* Unlike gtk_window_close(), this gets past the grab of a menu or a dialog. */
static void
close_window (GtkWidget *window)
{
  g_autoptr (GdkEvent) event = gdk_event_new (GDK_DELETE);

  g_set_object (&event->any.window, gtk_widget_get_window (window));
  if (event->any.window != NULL)
    gtk_widget_event (window, event);
  gtk_widget_destroy (window);
}

static gboolean
close_windows (gpointer application)
{
  GtkWidget *grab = gtk_grab_get_current ();

  /* A menu that outlived its window would be placed by one that is gone. */
  if (GTK_IS_MENU_SHELL (grab))
    {
      gtk_menu_shell_cancel (GTK_MENU_SHELL (grab));
      return G_SOURCE_CONTINUE;
    }

  /* A file chooser asks its questions in a main loop of their own, which has to end first. */
  if (g_main_depth () > 1 && GTK_IS_DIALOG (grab))
    {
      gtk_dialog_response (GTK_DIALOG (grab), GTK_RESPONSE_DELETE_EVENT);
      return G_SOURCE_CONTINUE;
    }

  while (gtk_application_get_windows (application) != NULL)
    close_window (gtk_application_get_windows (application)->data);
  return G_SOURCE_REMOVE;
}

void
saper_application_close_windows (GtkApplication *self)
{
  g_timeout_add (CLOSING_STEP_MS, close_windows, self);
}
