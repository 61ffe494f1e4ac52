#include "ui/app/saper-application-open.h"

#include <glib/gi18n.h>

#include "core/saper-metrics.h"
#include "ui/app/saper-application-windows.h"
#include "ui/app/saper-errand.h"
#include "ui/app/saper-transfer.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/game/saper-window.h"
#include "ui/position/saper-position-window.h"
#include "ui/replay/saper-replay-window.h"

/* Something on its way to a window. */
typedef struct
{
  GtkApplication *application;
  GtkWindow *window;  /* the one that asked, or NULL at the launch */
  SaperRecord *spare; /* at the launch, what a new game window starts with */
  GFile *file;        /* or NULL */
} Opening;

static gboolean
takes_boards (GtkWindow *window)
{
  return SAPER_IS_WINDOW (window) || SAPER_IS_REPLAY_WINDOW (window)
         || SAPER_IS_POSITION_WINDOW (window);
}

static gboolean
is_replay (const SaperRecord *record)
{
  return record->player != NULL
         || (record->moves->len > 0 && saper_metrics_measure (record).state != SAPER_STATE_PLAYING);
}

static GtkWindow *
get_window (Opening *self)
{
  if (self->window != NULL)
    return self->window;
  return GTK_WINDOW (saper_window_new (self->application, g_steal_pointer (&self->spare)));
}

/* Undo brings back a game that a fresh board replaced. It would first have to take back every move
 * of a begun one, so that goes where no game is under way. */
static void
show_game (Opening *self, const SaperRecord *record)
{
  GtkWindow *window = get_window (self);

  if (!SAPER_IS_WINDOW (window) || record->moves->len > 0 || record->started != 0)
    {
      saper_application_play (self->application, record);
      return;
    }

  saper_session_open (saper_window_get_session (SAPER_WINDOW (window)), saper_record_copy (record));
  gtk_window_present (window);
}

static void
show_position (Opening *self, const SaperFile *content)
{
  for (GList *item = gtk_application_get_windows (self->application); item != NULL;
       item = item->next)
    if (SAPER_IS_WINDOW (item->data))
      saper_window_note_analysis (item->data, content->position);

  if (SAPER_IS_POSITION_WINDOW (self->window))
    {
      saper_position_window_load (SAPER_POSITION_WINDOW (self->window), content, self->file);
      gtk_window_present (self->window);
    }
  else
    {
      saper_position_window_present_content (self->application, content, self->file);
    }
}

static void
show_replay (Opening *self, SaperRecord *record)
{
  g_autofree char *path = self->file != NULL ? g_file_get_parse_name (self->file) : NULL;
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : g_strdup (_ ("Replay"));

  saper_replay_window_present (self->application, record, name);
}

static void
show (Opening *self, SaperFile *content)
{
  if (SAPER_IS_WINDOW (self->window))
    saper_window_withdraw_refusal (SAPER_WINDOW (self->window));

  /* The editor was surely meant to get a position. */
  if (SAPER_IS_POSITION_WINDOW (self->window) && content->position == NULL && content->note != NULL)
    saper_application_show_notice (self->window, content->note);

  if (content->position != NULL)
    show_position (self, content);
  else if (is_replay (content->record))
    show_replay (self, g_steal_pointer (&content->record));
  else
    show_game (self, content->record);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = saper_source_read_finish (result, &error);

  if (self->window != NULL)
    saper_errand_end (self->window, result);

  if (content != NULL)
    {
      show (self, content);
    }
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      GtkWindow *window = get_window (self);

      saper_application_refuse (window, error->message);
      gtk_window_present (window);
    }

  g_clear_pointer (&self->spare, saper_record_free);
  g_clear_object (&self->window);
  g_clear_object (&self->file);
  g_application_release (G_APPLICATION (self->application));
}

static void
read_source (Opening opening, SaperSource *source, GCancellable *cancellable)
{
  g_set_object (&opening.file, source->file);
  g_application_hold (G_APPLICATION (opening.application));
  saper_source_read_async (source, cancellable, on_read, g_memdup2 (&opening, sizeof opening));
}

void
saper_application_launch (GtkApplication *self, SaperRecord *record, SaperSource *source,
                          GCancellable *cancellable)
{
  read_source ((Opening){ self, NULL, record }, source, cancellable);
}

static void
open_source (GtkWindow *window, SaperSource *source)
{
  read_source ((Opening){ gtk_window_get_application (window), g_object_ref (window) }, source,
               saper_errand_begin (window));
}

static void
open_file (GtkWindow *window, GFile *file)
{
  open_source (window, saper_source_new_for_file (file));
}

static void
ask_open (GtkWindow *window)
{
  saper_file_chooser_ask_open (window, open_file);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = gtk_application_get_active_window (self);

  if (takes_boards (window))
    saper_transfer_paste (window, open_source);
}

void
saper_application_add_paste (GtkApplication *self)
{
  static const GActionEntry action = { "paste", paste };

  g_action_map_add_action_entries (G_ACTION_MAP (self), &action, 1, self);
  gtk_application_set_accels_for_action (self, "app.paste",
                                         (const char *[]){ "<Primary>v", "<Shift>Insert", NULL });
}

/* GTK tries the accelerators before the focus, which would take Ctrl+V from an entry. */
static gboolean
let_entry_go_first (GtkWindow *window, GdkEventKey *event)
{
  return GTK_IS_EDITABLE (gtk_window_get_focus (window))
         && gtk_window_propagate_key_event (window, event);
}

void
saper_application_handle_opening (GtkApplication *self, GtkWindow *window)
{
  static const SaperAction action = { "open", G_CALLBACK (ask_open), { "<Primary>o" } };

  if (!takes_boards (window))
    return;

  saper_actions_add (GTK_APPLICATION_WINDOW (window), &action, 1);
  saper_transfer_accept_drops (window, open_source);
  g_signal_connect (window, "key-press-event", G_CALLBACK (let_entry_go_first), NULL);
}
