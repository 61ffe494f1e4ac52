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

/* What can be opened, as patterns and MIME types. */
static const struct
{
  const char *name;
  const char *rules[7];
} kinds[] = {
  { N_ ("Games and replays"), { "*.saper", "*.avf", "*.evf", "*.mvf", "*.rmv", "*.rawvf" } },
  { N_ ("Boards and positions"), { "*.mine", "*.mbf", "*.abf", "text/plain" } },
  { N_ ("Screenshots"), { "image/png", "image/jpeg" } },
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

static void
show (GtkFileChooserNative *dialog, SaperFileChosenFunc callback)
{
  g_signal_connect (dialog, "response", G_CALLBACK (on_response), callback);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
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

  show (dialog, callback);
}

static GtkFileFilter *
add_filter (gpointer chooser, const char *name)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_chooser_add_filter (chooser, filter);
  return filter;
}

/* Files from Windows may have their endings in capitals. */
static void
add_rule (GtkFileFilter *filter, const char *rule)
{
  g_autofree char *capitals = g_ascii_strup (rule, -1);

  if (rule[0] != '*')
    {
      gtk_file_filter_add_mime_type (filter, rule);
      return;
    }

  gtk_file_filter_add_pattern (filter, rule);
  gtk_file_filter_add_pattern (filter, capitals);
}

void
saper_file_chooser_ask_open (GtkWindow *parent, SaperFileChosenFunc callback)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileFilter *any = add_filter (dialog, _ ("All that Saper reads"));

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      GtkFileFilter *filter = add_filter (dialog, _ (kinds[i].name));

      for (const char *const *rule = kinds[i].rules; *rule != NULL; rule++)
        {
          add_rule (any, *rule);
          add_rule (filter, *rule);
        }
    }

  gtk_file_filter_add_pattern (add_filter (dialog, _ ("All files")), "*");
  show (dialog, callback);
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
      g_autofree char *label = g_strdup_printf ("%s (%s)", _ (game_formats[i].name), ending);
      g_autofree char *pattern = g_strconcat ("*", ending, NULL);
      GtkFileFilter *filter = add_filter (chooser, label);

      gtk_file_filter_add_pattern (filter, pattern);
      g_object_set_data (G_OBJECT (filter), "ending", (gpointer) ending);
    }

  g_signal_connect (chooser, "notify::filter", G_CALLBACK (on_format_chosen), NULL);
  g_signal_connect (dialog, "response", G_CALLBACK (on_save_response), callback);
  gtk_window_present (GTK_WINDOW (dialog));
}
