#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives a game window or a replay window the action "save-as". Other windows are left alone. */
void saper_application_handle_saving (GtkApplication *self, GtkWindow *window);

G_END_DECLS
