#include "ui/base/saper-file-chooser.h"

#include <glib/gi18n.h>

#include "formats/saper-file.h"

static const struct
{
  const char *ending;
  const char *name;
} game_formats[] = {
  { ".saper", N_ ("Saper game") }, { ".rawvf", N_ ("RAWVF replay") }, { ".evf", N_ ("EVF replay") },
  { ".mbf", N_ ("Mines only") },   { ".mine", N_ ("Position only") },
};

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

static void
on_format_chosen (GtkFileChooser *chooser)
{
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  g_autofree char *name = gtk_file_chooser_get_current_name (chooser);
  g_autofree char *changed = NULL;

  if (filter == NULL || name == NULL || name[0] == '\0')
    return;

  changed = saper_file_change_ending (name, g_object_get_data (G_OBJECT (filter), "ending"));
  gtk_file_chooser_set_current_name (chooser, changed);
}

static void
on_save_response (GtkWindow *dialog, int response, gpointer callback)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog))
                               : NULL;

  gtk_widget_destroy (GTK_WIDGET (dialog));
  if (file != NULL && parent != NULL)
    ((SaperFileChosenFunc) callback) (parent, file);
}

/* GtkFileChooserNative does not tell when its filter changes. */
void
saper_file_chooser_ask_save_game (GtkWindow *parent, const char *title, const char *name,
                                  SaperFileChosenFunc callback)
{
  GtkWidget *dialog =
      gtk_file_chooser_dialog_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, _ ("_Cancel"),
                                   GTK_RESPONSE_CANCEL, _ ("_Save"), GTK_RESPONSE_ACCEPT, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  g_object_set (dialog, "modal", TRUE, "destroy-with-parent", TRUE, "do-overwrite-confirmation",
                TRUE, NULL);
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_ACCEPT);
  gtk_file_chooser_set_current_name (chooser, name);

  for (gsize i = 0; i < G_N_ELEMENTS (game_formats); i++)
    {
      const char *ending = game_formats[i].ending;
      GtkFileFilter *filter = gtk_file_filter_new ();
      g_autofree char *label = g_strdup_printf ("%s (%s)", _ (game_formats[i].name), ending);
      g_autofree char *pattern = g_strconcat ("*", ending, NULL);

      gtk_file_filter_set_name (filter, label);
      gtk_file_filter_add_pattern (filter, pattern);
      g_object_set_data (G_OBJECT (filter), "ending", (gpointer) ending);
      gtk_file_chooser_add_filter (chooser, filter);
    }

  g_signal_connect (chooser, "notify::filter", G_CALLBACK (on_format_chosen), NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_save_response), callback);
  gtk_window_present (GTK_WINDOW (dialog));
}
