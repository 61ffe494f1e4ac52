#include "ui/saper-file-chooser.h"

static void
on_response (GtkNativeDialog *dialog, int response, gpointer callback)
{
  GtkWindow *parent = gtk_native_dialog_get_transient_for (dialog);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  if (file != NULL && parent != NULL)
    ((SaperFileChosenFunc) callback) (parent, file);
  g_object_unref (dialog);
}

void
saper_file_chooser_ask (GtkWindow *parent, GtkFileChooserAction action, const char *title,
                        const char *name, SaperFileChosenFunc callback)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (title, parent, action, NULL, NULL);

  if (action == GTK_FILE_CHOOSER_ACTION_SAVE)
    {
      gtk_file_chooser_set_do_overwrite_confirmation (GTK_FILE_CHOOSER (dialog), TRUE);
      gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
    }

  /* Among the recent files, where it would start, a typed folder cannot be chosen. */
  if (action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), g_get_home_dir ());

  g_signal_connect (dialog, "response", G_CALLBACK (on_response), callback);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
