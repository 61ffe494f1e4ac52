#pragma once

#include "core/saper-rules.h"
#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Has a screen reader say @text, after all that was announced before, once the window of @widget
 * is active. The caller may still move the focus or show the window. */
void saper_announce (GtkWidget *widget, const char *text);

/* Announces the size of the board and, unless they are negative, its mines. */
void saper_announce_board (GtkWidget *widget, const SaperRules *rules);

/* Announces that a move opened @n_cells. */
void saper_announce_opened (GtkWidget *widget, int n_cells);

/* Announces each of @values after its caption, which is the label that has it as mnemonic widget.
 */
void saper_announce_figures (GtkLabel *const *values, int n_values);

/* Announces the mark of a cell of @board, which @view shows, and the mines left. */
void saper_announce_mark (SaperBoard *board, int x, int y, GtkWidget *view);

/* From now on, announces the outcome of each move on the board of @view. */
void saper_announce_moves (SaperBoardView *view);

/* Announces what @position shows on each side of @cell. */
void saper_announce_neighbours (GtkWidget *widget, const SaperPosition *position, int cell);

G_END_DECLS
