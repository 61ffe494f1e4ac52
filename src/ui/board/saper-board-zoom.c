#include "ui/board/saper-board-zoom.h"

#include <math.h>

#define ZOOM_STEP 1.2

void
saper_board_zoom_by (SaperBoardView *view, int n_steps)
{
  double size = saper_board_view_get_cell_size (view) * pow (ZOOM_STEP, n_steps);

  saper_board_view_set_zoom (view, (int) CLAMP (round (size), 1, G_MAXINT16));
}

int
saper_count_wheel_steps (const GdkEventScroll *event, double *scrolled)
{
  double whole;

  if (event->direction == GDK_SCROLL_SMOOTH)
    *scrolled -= event->delta_y;
  else
    *scrolled += (event->direction == GDK_SCROLL_UP) - (event->direction == GDK_SCROLL_DOWN);

  *scrolled = modf (*scrolled, &whole);
  return (int) whole;
}

gboolean
saper_board_zoom_read_wheel (const GdkEventScroll *event, double *scrolled, int *n_steps)
{
  if (!(event->state & GDK_CONTROL_MASK))
    return FALSE;

  *n_steps = saper_count_wheel_steps (event, scrolled);
  return TRUE;
}
