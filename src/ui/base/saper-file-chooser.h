#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @file is (transfer none). */
typedef void (*SaperFileChosenFunc) (GtkWindow *parent, GFile *file);

/* Asks for a file without blocking, and calls @callback unless the player cancels or @parent goes.
 * @name is the one proposed for saving. */
void saper_file_chooser_ask (GtkWindow *parent, GtkFileChooserAction action, const char *title,
                             const char *name, SaperFileChosenFunc callback);

/* The same for anything that Saper reads. */
void saper_file_chooser_ask_open (GtkWindow *parent, SaperFileChosenFunc callback);

/* The same for saving a game. It offers the formats, and choosing one changes the name's ending. */
void saper_file_chooser_ask_save_game (GtkWindow *parent, const char *title, const char *name,
                                       SaperFileChosenFunc callback);

G_END_DECLS
