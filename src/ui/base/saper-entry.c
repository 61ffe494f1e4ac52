#include "ui/base/saper-entry.h"

/* An entry that gains the focus selects its text, and so moves its caret to the end. If Orca hears
 * of that move first, it takes the entry as focused and never says its name. A caret that waits at
 * the end does not move. */
static void
park_caret (GtkWidget *entry)
{
  if (!gtk_widget_is_focus (entry))
    gtk_editable_set_position (GTK_EDITABLE (entry), -1);
}

/* A closing window drops the selection. Orca would ask a process that has gone for the new one,
 * take rubbish for the answer and hang. */
static void
on_unrealize (GObject *entry)
{
  g_object_freeze_notify (entry);
}

void
saper_entry_make_audible (GtkEntry *entry)
{
  g_signal_connect (entry, "changed", G_CALLBACK (park_caret), NULL);
  g_signal_connect (entry, "unrealize", G_CALLBACK (on_unrealize), NULL);
  park_caret (GTK_WIDGET (entry));
}
