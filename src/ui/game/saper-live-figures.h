#pragma once

#include <gtk/gtk.h>

#include "play/saper-session.h"

G_BEGIN_DECLS

#define SAPER_TYPE_LIVE_FIGURES (saper_live_figures_get_type ())

/* The panel beside the board, with the figures that the player picks. One that needs the layout
 * waits for the game's end, unless the player has accepted that it unranks the game. */
G_DECLARE_FINAL_TYPE (SaperLiveFigures, saper_live_figures, SAPER, LIVE_FIGURES, GtkBox)

/* The panel keeps a reference to @session. */
GtkWidget *saper_live_figures_new (SaperSession *session);

G_END_DECLS
