#pragma once

#include <gtk/gtk.h>

#include "formats/saper-file.h"

G_BEGIN_DECLS

#define SAPER_TYPE_POSITION_WINDOW (saper_position_window_get_type ())

/**
 * SaperPositionWindow:
 *
 * The position editor, with odds and hints. Closing it with gtk_window_close() asks about edits
 * that are not saved.
 *
 * Signals:
 * - "play-on" (const SaperPosition *position): the player wants to play from @position, which has
 *   its total and lasts as long as the emission
 */
G_DECLARE_FINAL_TYPE (SaperPositionWindow, saper_position_window, SAPER, POSITION_WINDOW,
                      GtkApplicationWindow)

/* Presents a new window with a copy of @position (nullable), or else with an empty board, and
 * returns it (transfer none). @file (nullable) is where the position came from. */
SaperPositionWindow *saper_position_window_present (GtkApplication *application,
                                                    const SaperPosition *position, GFile *file);

/* The same for @content, which holds a position, with all that it says about its total, its
 * doubtful cells and its picture. */
SaperPositionWindow *saper_position_window_present_content (GtkApplication *application,
                                                            const SaperFile *content, GFile *file);

/* Puts @content, which holds a position, in place of the window's, as an edit that can be undone.
 * @file (nullable) is where it came from. */
void saper_position_window_load (SaperPositionWindow *self, const SaperFile *content, GFile *file);

/* Shows plain @text, of any length, above the board until it is closed or another board comes. */
void saper_position_window_show_notice (SaperPositionWindow *self, const char *text);

G_END_DECLS
