#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Each builds its window now, and destroys it when it is closed. */
void saper_dialogs_show_preferences (GtkWindow *parent);
void saper_dialogs_show_how_to_play (GtkWindow *parent);
void saper_dialogs_show_shortcuts (GtkWindow *parent);
void saper_dialogs_show_about (GtkWindow *parent);

G_END_DECLS
