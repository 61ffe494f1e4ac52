#pragma once

#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Resizes @window, which has a header bar, to show all of @view as far as the screen allows. */
void saper_fit_window_to_board (GtkWindow *window, SaperBoardView *view);

/* Resizes @self, which has a header bar, as far as the screen allows. */
void saper_resize_within_screen (GtkWindow *self, int width, int height);

/* The rest are for a window whose child is a row: its @content, and perhaps a side panel. */

/* Fits the window as saper_fit_window_to_board() does, with room for @side (nullable). */
void saper_fit_content_to_board (GtkWidget *content, GtkWidget *side, SaperBoardView *view);

/* The same with @room pixels, for several panels. */
void saper_fit_content_with_room (GtkWidget *content, int room, SaperBoardView *view);

/* Returns the width that @side (nullable) adds to its window. */
int saper_measure_side (GtkWidget *side);

/* Puts @side (nullable) beside @content and into @slot, and destroys the panel that was there. The
 * window grows or shrinks so that @content keeps its size. If that panel had the focus, @heir gets
 * it. */
void saper_set_beside_content (GtkWidget *content, GtkWidget **slot, GtkWidget *side,
                               GtkWidget *heir);

G_END_DECLS
