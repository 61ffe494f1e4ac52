#pragma once

#include "core/saper-rules.h"
#include "ui/saper-board-view.h"

G_BEGIN_DECLS

/* Has a screen reader say @text, as coming from the window of @widget. */
void saper_announce (GtkWidget *widget, const char *text);

/* Announces the size of the board and its mines. */
void saper_announce_board (GtkWidget *widget, const SaperRules *rules);

/* From now on, announces the outcome of each move on the board of @view. */
void saper_announce_moves (SaperBoardView *view);

/* Announces what @position shows on each side of @cell. */
void saper_announce_neighbours (GtkWidget *widget, const SaperPosition *position, int cell);

G_END_DECLS
