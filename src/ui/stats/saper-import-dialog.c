#include "ui/stats/saper-import-dialog.h"

#include <glib/gi18n.h>

#include "store/saper-import.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/base/saper-resources.h"

#define UPDATE_MS 100

struct _SaperImportDialog
{
  GtkDialog parent_instance;

  SaperImport *import;
  GCancellable *cancellable;
  guint update_id; /* 0 once it has ended, or the dialog is gone */

  GtkLabel *advice;
  GtkLabel *message;
  GtkProgressBar *progress;
  GtkWidget *scroller;
  GtkTextView *failures;
};

G_DEFINE_FINAL_TYPE (SaperImportDialog, saper_import_dialog, GTK_TYPE_DIALOG)

static gboolean
show_progress (gpointer data)
{
  SaperImportDialog *self = data;
  int n_files = g_atomic_int_get (&self->import->n_files);
  int n_read = g_atomic_int_get (&self->import->n_read);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Read %d of %d file", "Read %d of %d files", n_files), n_read, n_files);

  if (n_files == 0)
    gtk_progress_bar_pulse (self->progress);
  else
    {
      gtk_label_set_text (self->message, text);
      gtk_progress_bar_set_fraction (self->progress, (double) n_read / n_files);
    }

  return G_SOURCE_CONTINUE;
}

static void
show_failures (SaperImportDialog *self, const GPtrArray *failures)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < failures->len; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) failures->pdata[i]);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->failures), text->str, -1);
  gtk_widget_set_visible (self->scroller, failures->len > 0);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperImportDialog) self = data;
  g_autofree char *counts = saper_import_describe (self->import);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;

  if (self->update_id == 0)
    return;

  if (!saper_import_run_finish (result, &error))
    message = g_strconcat (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
                               ? _ ("The import was cancelled.")
                               : error->message,
                           "\n", counts, NULL);

  g_clear_handle_id (&self->update_id, g_source_remove);
  gtk_label_set_text (self->message, message != NULL ? message : counts);
  gtk_widget_hide (GTK_WIDGET (self->progress));
  show_failures (self, self->import->failures);
  gtk_widget_set_visible (GTK_WIDGET (self->advice), self->import->n_imported > 0);
  gtk_widget_destroy (gtk_dialog_get_widget_for_response (GTK_DIALOG (self), GTK_RESPONSE_CANCEL));
  gtk_widget_grab_focus (
      gtk_dialog_add_button (GTK_DIALOG (self), _ ("_Close"), GTK_RESPONSE_CLOSE));
}

static void
saper_import_dialog_response (GtkDialog *dialog, int response)
{
  if (response == GTK_RESPONSE_CANCEL)
    g_cancellable_cancel (SAPER_IMPORT_DIALOG (dialog)->cancellable);
  else
    gtk_widget_destroy (GTK_WIDGET (dialog));
}

static void
saper_import_dialog_dispose (GObject *object)
{
  SaperImportDialog *self = SAPER_IMPORT_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->update_id, g_source_remove);
  G_OBJECT_CLASS (saper_import_dialog_parent_class)->dispose (object);
}

static void
saper_import_dialog_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_IMPORT_DIALOG (object)->import, saper_import_unref);
  G_OBJECT_CLASS (saper_import_dialog_parent_class)->finalize (object);
}

static void
saper_import_dialog_class_init (SaperImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_import_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = saper_import_dialog_finalize;
  GTK_DIALOG_CLASS (klass)->response = saper_import_dialog_response;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperImportDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, SaperImportDialog, message);
  gtk_widget_class_bind_template_child (widget_class, SaperImportDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, SaperImportDialog, scroller);
  gtk_widget_class_bind_template_child (widget_class, SaperImportDialog, failures);
}

static void
saper_import_dialog_init (SaperImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
}

static void
start (GtkWindow *parent, GFile *folder)
{
  SaperImportDialog *self = g_object_new (SAPER_TYPE_IMPORT_DIALOG, "transient-for", parent,
                                          "use-header-bar", TRUE, NULL);

  self->import = saper_import_new (folder);
  self->update_id = g_timeout_add (UPDATE_MS, show_progress, self);
  gtk_dialog_add_button (GTK_DIALOG (self), _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_window_present (GTK_WINDOW (self));
  saper_import_run_async (self->import, self->cancellable, on_done, g_object_ref (self));
}

void
saper_import_dialog_ask (GtkWindow *parent)
{
  saper_file_chooser_ask (parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                          _ ("Choose a Folder of Replays"), NULL, start);
}
