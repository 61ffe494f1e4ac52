#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_WINDOW (saper_window_get_type ())

G_DECLARE_FINAL_TYPE (SaperWindow, saper_window, SAPER, WINDOW, GtkApplicationWindow)

/* Returns (transfer none) a window that plays @record (transfer full). With NULL it goes on with
 * the saved game, or starts one as the preferences say. */
SaperWindow *saper_window_new (GtkApplication *application, SaperRecord *record);

/* Goes on with @record (transfer full) in a window where no game is under way, or in a new one. */
void saper_window_present_game (GtkApplication *application, SaperRecord *record);

/* Reads @file on a thread and then opens the window for it: one for a position or a replay, or else
 * one that plays @record (transfer full), with the file's game or a notice of what is wrong with
 * the file. Once @cancellable is cancelled it opens none. */
void saper_window_launch (GtkApplication *application, SaperRecord *record, GFile *file,
                          GCancellable *cancellable);

G_END_DECLS
