/* The ways out for a position: the clipboard, a file, a picture, and the question at closing. */

#include "ui/position/saper-position-window-private.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"
#include "ui/base/saper-actions.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/position/saper-unsaved.h"

typedef struct
{
  SaperPositionWindow *window;
  GApplication *application; /* held, so that closing does not cut the file short */
  GFile *file;
  GBytes *bytes;
  guint version; /* of the draft, or 0 for a picture */
  gboolean closes;
} Saving;

static Saving *
saving_new (SaperPositionWindow *self, GFile *file)
{
  Saving saving = { g_object_ref (self), g_application_get_default (), g_object_ref (file) };

  g_application_hold (saving.application);
  return g_memdup2 (&saving, sizeof saving);
}

/* Tells the outcome, and frees @saving. */
static void
end_saving (Saving *saving, const GError *error)
{
  g_autoptr (SaperPositionWindow) self = saving->window;
  g_autofree char *name = g_file_get_parse_name (saving->file);
  g_autofree char *text = g_strdup_printf (_ ("Saved as %s"), name);

  if (error != NULL)
    {
      saper_position_window_show_notice (self, error->message);
    }
  else if (self->draft != NULL)
    {
      saper_panel_say (self->panel, SAPER_TOPIC_CODE, text, NULL, NULL);
      if (saving->version != 0)
        saper_draft_mark_saved (self->draft, saving->version);
      if (saving->closes)
        gtk_window_close (GTK_WINDOW (self));
    }

  g_application_release (saving->application);
  g_object_unref (saving->file);
  g_clear_pointer (&saving->bytes, g_bytes_unref);
  g_free (saving);
}

static gpointer
write_file (gpointer data, GCancellable *cancellable, GError **error)
{
  const Saving *saving = data;

  saper_file_replace (saving->file, saving->bytes, cancellable, error);
  return NULL;
}

static const SaperWork writing = { write_file, .commits = TRUE };

static void
on_written (GObject *source, GAsyncResult *result, gpointer saving)
{
  g_autoptr (GError) error = NULL;

  saper_task_finish (&writing, result, &error);
  end_saving (saving, error);
}

/* Refuses a name that promises another format than that of @ending. */
static gboolean
check_name (SaperPositionWindow *self, GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *bare = saper_file_change_ending (name, "");
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *shown = g_filename_display_name (name);
  g_autofree char *text = NULL;

  if (g_str_has_suffix (lower, ending)
      || (g_str_equal (name, bare)
          && !g_regex_match_simple ("\\.(png|jpe?g)$", lower, G_REGEX_RAW, 0)))
    return TRUE;

  /* Translators: the first %s is the name of a file, and the second an ending such as ".png". */
  text = g_strdup_printf (_ ("“%s” is the name of another format. End it with %s."), shown, ending);
  saper_position_window_show_notice (self, text);
  return FALSE;
}

/* Rows without a total are plain text, which other programs would not take for a .mine file. */
static const char *
get_ending (SaperPositionWindow *self)
{
  return saper_draft_get_total (self->draft) == SAPER_TOTAL_UNKNOWN ? ".txt" : ".mine";
}

static void
save_to (GtkWindow *window, GFile *file)
{
  SaperPositionWindow *self = SAPER_POSITION_WINDOW (window);
  Saving *saving;
  char *text;

  if (self->draft == NULL || !check_name (self, file, get_ending (self)))
    return;

  text = saper_draft_dup_text (self->draft);
  saving = saving_new (self, file);
  saving->bytes = g_bytes_new_take (text, strlen (text));
  saving->version = saper_draft_take_version (self->draft);
  saving->closes = self->closes_when_saved;
  saper_task_run (&writing, saving, NULL, on_written, saving);
}

static void
on_picture_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GError) error = NULL;

  saving->bytes = saper_help_actions_take_picture_finish (result, &error);
  if (saving->bytes != NULL)
    saper_task_run (&writing, saving, NULL, on_written, saving);
  else
    end_saving (saving, error);
}

static void
save_picture_to (GtkWindow *window, GFile *file)
{
  SaperPositionWindow *self = SAPER_POSITION_WINDOW (window);

  if (self->draft != NULL && check_name (self, file, ".png"))
    saper_help_actions_take_picture_async (self->help, NULL, on_picture_taken,
                                           saving_new (self, file));
}

/* Returns (transfer full) a name with @tail, after that of the source. */
static char *
propose_name (SaperPositionWindow *self, const char *tail)
{
  GFile *file = saper_draft_get_source (self->draft)->file;
  g_autofree char *path = file != NULL ? g_file_get_parse_name (file) : NULL;
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : g_strdup (_ ("Position"));
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return g_strconcat (name, tail, NULL);
}

static void
ask_to_save (SaperPositionWindow *self, gboolean closes)
{
  g_autofree char *name = NULL;

  saper_position_window_commit_size (self);
  name = propose_name (self, get_ending (self));
  self->closes_when_saved = closes;
  saper_file_chooser_ask (GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save Position"),
                          name, save_to);
}

static void
save_as (SaperPositionWindow *self)
{
  ask_to_save (self, FALSE);
}

static void
save_picture (SaperPositionWindow *self)
{
  /* Translators: part of a file's name, as in "board-proof.png". */
  g_autofree char *tail = g_strconcat ("-", C_ ("file name", "proof"), ".png", NULL);
  g_autofree char *name = propose_name (self, tail);

  saper_position_window_commit_size (self);
  saper_file_chooser_ask (GTK_WINDOW (self), GTK_FILE_CHOOSER_ACTION_SAVE, _ ("Save as Picture"),
                          name, save_picture_to);
}

static void
copy_text (SaperPositionWindow *self)
{
  GtkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self), GDK_SELECTION_CLIPBOARD);
  g_autofree char *text = NULL;

  saper_position_window_commit_size (self);
  text = saper_draft_dup_text (self->draft);
  gtk_clipboard_set_text (clipboard, text, -1);
  saper_panel_say (self->panel, SAPER_TOPIC_CODE, _ ("The position is copied as text."), NULL,
                   NULL);
}

static void
on_closing_answered (SaperPositionWindow *self, int response, GtkWidget *dialog)
{
  gtk_widget_destroy (dialog);
  if (response == GTK_RESPONSE_ACCEPT)
    {
      ask_to_save (self, TRUE);
    }
  else if (response == GTK_RESPONSE_REJECT)
    {
      self->discarding = TRUE;
      gtk_widget_destroy (GTK_WIDGET (self));
    }
}

static gboolean
on_delete (SaperPositionWindow *self)
{
  GtkWidget *dialog;

  if (!saper_draft_is_modified (self->draft))
    return GDK_EVENT_PROPAGATE;

  dialog = gtk_message_dialog_new (
      GTK_WINDOW (self), GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT, GTK_MESSAGE_QUESTION,
      GTK_BUTTONS_NONE, "%s", _ ("Save this position before closing?"));
  gtk_message_dialog_format_secondary_text (GTK_MESSAGE_DIALOG (dialog), "%s",
                                            _ ("Edits that are not saved will be lost."));
  saper_position_window_set_class (
      gtk_dialog_add_button (GTK_DIALOG (dialog), _ ("_Discard"), GTK_RESPONSE_REJECT),
      "destructive-action", TRUE);
  gtk_dialog_add_buttons (GTK_DIALOG (dialog), _ ("_Cancel"), GTK_RESPONSE_CANCEL, _ ("_Save As…"),
                          GTK_RESPONSE_ACCEPT, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  g_signal_connect_swapped (dialog, "response", G_CALLBACK (on_closing_answered), self);
  gtk_window_present (GTK_WINDOW (dialog));
  return GDK_EVENT_STOP;
}

static void
keep (SaperDraft *draft)
{
  g_autoptr (GError) error = NULL;

  /* No window is left to say it in. */
  if (!saper_unsaved_keep (draft, &error))
    g_printerr ("%s: %s\n", g_get_prgname (), error->message);
}

void
saper_position_window_keep_unsaved (SaperPositionWindow *self)
{
  if (saper_draft_is_modified (self->draft) && !self->discarding)
    keep (self->draft);
}

static void
on_unsaved_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperPositionWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = saper_unsaved_take_finish (result, &error);

  if (error != NULL)
    {
      saper_position_window_show_notice (self, error->message);
    }
  else if (content != NULL && self->draft == NULL)
    {
      g_autoptr (SaperDraft) draft = saper_draft_new (content, NULL);

      keep (draft);
    }
  else if (content != NULL)
    {
      content->note = _ ("This position was not saved when Saper last closed.");
      saper_position_window_load (self, content, NULL);
      saper_draft_mark_saved (self->draft, 0);
    }

  g_application_release (g_application_get_default ());
}

void
saper_position_window_restore_unsaved (SaperPositionWindow *self)
{
  g_application_hold (g_application_get_default ());
  saper_unsaved_take_async (on_unsaved_taken, g_object_ref (self));
}

void
saper_position_window_init_saving (SaperPositionWindow *self)
{
  static const SaperAction actions[] = {
    { "copy-text", G_CALLBACK (copy_text), { "<Primary>c" } },
    { "save-position", G_CALLBACK (save_as), { "<Primary>s" } },
    { "save-picture", G_CALLBACK (save_picture), { "<Primary><Shift>s" } },
  };

  saper_actions_add (GTK_APPLICATION_WINDOW (self), actions, G_N_ELEMENTS (actions));
  g_signal_connect (self, "delete-event", G_CALLBACK (on_delete), NULL);
}
