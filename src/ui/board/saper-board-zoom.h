#pragma once

#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Makes the cells of @view larger by @n_steps, or with a negative count smaller. */
void saper_board_zoom_by (SaperBoardView *view, int n_steps);

/* Returns the steps up that @event makes, which may be 0. @scrolled (inout) keeps the part of a
 * step that smooth scrolling has made. */
int saper_count_wheel_steps (const GdkEventScroll *event, double *scrolled);

/* Returns whether @event is for zooming, and so has Ctrl; then it counts @n_steps (out). */
gboolean saper_board_zoom_read_wheel (const GdkEventScroll *event, double *scrolled, int *n_steps);

G_END_DECLS
