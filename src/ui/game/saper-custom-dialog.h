#pragma once

#include <gtk/gtk.h>

#include "core/saper-rules.h"

G_BEGIN_DECLS

#define SAPER_TYPE_CUSTOM_DIALOG (saper_custom_dialog_get_type ())

/* Asks for a size and a number of mines. It responds GTK_RESPONSE_OK to play. */
G_DECLARE_FINAL_TYPE (SaperCustomDialog, saper_custom_dialog, SAPER, CUSTOM_DIALOG, GtkDialog)

GtkWidget *saper_custom_dialog_new (GtkWindow *parent, const SaperRules *rules);

/* Sets the size and the mines of @rules to those chosen, which always make a board. */
void saper_custom_dialog_fill_rules (SaperCustomDialog *self, SaperRules *rules);

G_END_DECLS
