#pragma once

#include <gtk/gtk.h>

#include "ui/app/saper-source.h"

G_BEGIN_DECLS

/* The one way in for whatever is pasted, dropped, opened or named on the command line. */

/* Adds the action "paste". */
void saper_application_add_paste (GtkApplication *self);

/* Gives a game, replay or position window the action "open", and has it take drops. Other windows
 * are left as they are. */
void saper_application_handle_opening (GtkApplication *self, GtkWindow *window);

/* Reads @source (transfer full) on a thread and then opens the window for it: one for a position or
 * a replay, or else one that plays @record (transfer full), with the game that was read or a notice
 * of what is wrong. Once @cancellable is cancelled it opens none. */
void saper_application_launch (GtkApplication *self, SaperRecord *record, SaperSource *source,
                               GCancellable *cancellable);

G_END_DECLS
