#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives a game window or a replay window the actions "open" and "save-as", and has it open the
 * files that are dropped on it. */
void saper_window_handle_files (GtkApplicationWindow *window);

G_END_DECLS
