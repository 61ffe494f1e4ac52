#pragma once

#include "ui/board/saper-board-view.h"

G_BEGIN_DECLS

/* Where an overlay draws: on a view, or on a picture that has cells and a size of its own. */
typedef struct
{
  GtkWidget *widget; /* realized; it gives the theme and the kind of surface */
  const SaperPosition *position;
  GdkRectangle range;  /* the columns and rows to draw */
  GdkRectangle first;  /* the area of cell 0, in @range or not */
  GdkRectangle bounds; /* what can be seen, from 0, 0 */
} SaperCanvas;

static inline SaperCanvas
saper_canvas_for_view (SaperBoardView *view)
{
  GtkWidget *widget = GTK_WIDGET (view);

  return (SaperCanvas){
    widget,
    saper_board_view_get_position (view),
    saper_board_view_get_range (view),
    saper_board_view_get_cell_area (view, 0),
    { 0, 0, gtk_widget_get_allocated_width (widget), gtk_widget_get_allocated_height (widget) },
  };
}

static inline GdkRectangle
saper_canvas_get_cell_area (const SaperCanvas *self, int cell)
{
  GdkRectangle area = self->first;

  area.x += cell % self->position->width * area.width;
  area.y += cell / self->position->width * area.height;
  return area;
}

G_END_DECLS
