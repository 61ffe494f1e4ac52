#pragma once

#include <gtk/gtk.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_TYPE_WINDOW (saper_window_get_type ())

G_DECLARE_FINAL_TYPE (SaperWindow, saper_window, SAPER, WINDOW, GtkApplicationWindow)

/* Returns (transfer none) a window that plays @record (transfer full). */
SaperWindow *saper_window_new (GtkApplication *application, SaperRecord *record);

G_END_DECLS
