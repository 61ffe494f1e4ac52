#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define SAPER_TYPE_STEADY_TEXT (saper_steady_text_get_type ())

/* Centred plain text of a fixed size. Setting a GtkLabel lays out the whole window again; setting
 * this only redraws it, so text that changes with every click moves nothing and costs little. */
G_DECLARE_FINAL_TYPE (SaperSteadyText, saper_steady_text, SAPER, STEADY_TEXT, GtkWidget)

/* Takes the size that @sample needs. */
void saper_steady_text_reserve (SaperSteadyText *self, const char *sample);

/* Puts the text at the end of its room, in place of the centre. */
void saper_steady_text_align_to_end (SaperSteadyText *self);

/* Returns whether @text is another than before. */
gboolean saper_steady_text_set (SaperSteadyText *self, const char *text);

G_END_DECLS
