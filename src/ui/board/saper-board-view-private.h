#pragma once

#include "ui/board/saper-axis.h"
#include "ui/board/saper-board-view.h"
#include "ui/board/saper-cell-grid.h"

G_BEGIN_DECLS

struct _SaperBoardView
{
  GtkBin parent_instance;

  SaperBoard *board;
  SaperPosition *stand_in; /* shown in place of the board's position */
  SaperCellGrid *grid;
  GdkWindow *grid_window;
  SaperTiles *tiles;
  SaperAxis across;
  SaperAxis down;
  int width; /* in cells, as last laid out */
  int height;
  int zoom;
  double text_scale; /* as the sizes were last worked out */
  int cell_size;
  int cursor;
  gboolean cursor_shown;
  gboolean cursor_kept;
  char *remark;
  char *description;
  AtkObject *described; /* weak */
};

/* saper-board-view.c. Holding gives the focus to the view itself, and to none of its buttons. */
void saper_board_view_hold_focus (SaperBoardView *self);
void saper_board_view_update_tiles (SaperBoardView *self);

/* saper-board-view-cursor.c */
void saper_board_view_class_init_cursor (GtkWidgetClass *widget_class);
void saper_board_view_init_cursor (SaperBoardView *self);
void saper_board_view_draw_cursor (SaperBoardView *self, cairo_t *cr);
void saper_board_view_grab_focus (GtkWidget *widget);
GtkWidget *saper_board_view_get_cursor_button (SaperBoardView *self);
gboolean saper_board_view_has_focus_inside (SaperBoardView *self);

/* saper-board-view-geometry.c. Placing binds the buttons to the cells that are scrolled to. */
void saper_board_view_class_init_geometry (GtkWidgetClass *widget_class);
void saper_board_view_init_geometry (SaperBoardView *self);
void saper_board_view_place_grid (SaperBoardView *self);

G_END_DECLS
