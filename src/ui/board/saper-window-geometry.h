#pragma once

#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Resizes @window, which has a header bar, to show all of @view as far as the screen allows. */
void saper_fit_window_to_board (GtkWindow *window, SaperBoardView *view);

/* Resizes @self, which has a header bar, as far as the screen allows. */
void saper_resize_within_screen (GtkWindow *self, int width, int height);

G_END_DECLS
