#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_WINDOW (saper_window_get_type ())

G_DECLARE_FINAL_TYPE (SaperWindow, saper_window, SAPER, WINDOW, GtkApplicationWindow)

/* Returns (transfer none) a window that plays @record (transfer full). With NULL it goes on with
 * the saved game, or starts one as the preferences say. */
SaperWindow *saper_window_new (GtkApplication *application, SaperRecord *record);

/* Reads @file on a thread and shows it, or a notice of what is wrong with it. */
void saper_window_open (SaperWindow *self, GFile *file);

G_END_DECLS
