#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* How one window leads to another. */

/* Adds the actions "learn", "lesson" (with its id), "statistics", "import" and "new-position". */
void saper_application_add_window_actions (GtkApplication *self);

/* Has the requests of @window answered, whatever its kind. */
void saper_application_connect_window (GtkApplication *self, GtkWindow *window);

/* Goes on with a copy of @record in a window where no game is under way, or in a new one. */
void saper_application_play (GtkApplication *self, const SaperRecord *record);

/* Both show plain @text in a game, replay or position window. A refusal is a notice that the next
 * thing to be opened makes stale. */
void saper_application_show_notice (GtkWindow *window, const char *text);
void saper_application_refuse (GtkWindow *window, const char *text);

/* Closes every window as the player would, even while a menu or a dialog is open. */
void saper_application_close_windows (GtkApplication *self);

G_END_DECLS
