#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Gives a game window or a replay window the actions "open" and "save-as", and has it open the
 * files that are dropped on it. Other windows are left as they are. */
void saper_application_handle_files (GtkApplication *self, GtkWindow *window);

/* Reads @file on a thread and then opens the window for it: one for a position or a replay, or else
 * one that plays @record (transfer full), with the file's game or a notice of what is wrong with
 * the file. Once @cancellable is cancelled it opens none. */
void saper_application_launch_file (GtkApplication *self, SaperRecord *record, GFile *file,
                                    GCancellable *cancellable);

G_END_DECLS
