#pragma once

#include <gtk/gtk.h>

#include "core/saper-position.h"

G_BEGIN_DECLS

#define SAPER_TYPE_POSITION_WINDOW (saper_position_window_get_type ())

/* A position from another game, with odds and hints. Its flags can change, but no cell opens. */
G_DECLARE_FINAL_TYPE (SaperPositionWindow, saper_position_window, SAPER, POSITION_WINDOW,
                      GtkApplicationWindow)

/* Presents a new window with a copy of @position, which came from @file. */
void saper_position_window_present (GtkApplication *application, const SaperPosition *position,
                                    GFile *file);

G_END_DECLS
