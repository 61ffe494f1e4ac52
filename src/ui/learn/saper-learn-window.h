#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_LEARN_WINDOW (saper_learn_window_get_type ())

/* The lessons, with the worked example and the drills of the chosen one. */
G_DECLARE_FINAL_TYPE (SaperLearnWindow, saper_learn_window, SAPER, LEARN_WINDOW,
                      GtkApplicationWindow)

/* Presents the one Learn window of @application at the lesson called @id. With NULL, an open window
 * keeps its lesson, and a new one starts at the first that is not mastered. */
void saper_learn_window_present (GtkApplication *application, const char *id);

/* The same at the timed drill of the lesson called @id, or at My Mistakes for "mistakes". */
void saper_learn_window_present_drill (GtkApplication *application, const char *id);

G_END_DECLS
