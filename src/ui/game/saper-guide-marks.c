#include "ui/game/saper-guide-marks.h"

#include <math.h>

static const GdkRGBA amber = { 1, 0.76, 0.1, 1 };
static const GdkRGBA brown = { 0.25, 0.15, 0, 1 };

/* The dark edge makes the line show on light tiles and on dark ones. */
static void
stroke (cairo_t *cr, double width)
{
  gdk_cairo_set_source_rgba (cr, &brown);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &amber);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_number (SaperBoardView *view, cairo_t *cr, int cell)
{
  const SaperPosition *position = saper_board_get_position (saper_board_view_get_board (view));
  GdkRectangle area = saper_board_view_get_cell_area (view, cell);
  GdkRectangle seen = area;
  int neighbours[8];
  int n_neighbours = saper_list_neighbours (position->width, position->height, cell, neighbours);

  for (int i = 0; i < n_neighbours; i++)
    {
      GdkRectangle neighbour = saper_board_view_get_cell_area (view, neighbours[i]);

      gdk_rectangle_union (&seen, &neighbour, &seen);
    }

  cairo_rectangle (cr, seen.x + 2, seen.y + 2, seen.width - 4, seen.height - 4);
  cairo_set_source_rgba (cr, amber.red, amber.green, amber.blue, 0.16);
  cairo_fill_preserve (cr);
  stroke (cr, 2);

  cairo_arc (cr, area.x + area.width / 2.0, area.y + area.height / 2.0, area.width * 0.44, 0,
             2 * G_PI);
  stroke (cr, area.width / 12.0);
}

static void
draw_star (cairo_t *cr, GdkRectangle area)
{
  for (int i = 0; i < 10; i++)
    {
      double radius = area.width * (i % 2 == 0 ? 0.38 : 0.17);

      cairo_line_to (cr, area.x + area.width / 2.0 + radius * sin (i * G_PI / 5),
                     area.y + area.height / 2.0 - radius * cos (i * G_PI / 5));
    }

  cairo_close_path (cr);
  gdk_cairo_set_source_rgba (cr, &amber);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &brown);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_diamond (cairo_t *cr, GdkRectangle area)
{
  for (int i = 0; i < 4; i++)
    cairo_line_to (cr, area.x + area.width * (0.5 + 0.27 * sin (i * G_PI_2)),
                   area.y + area.height * (0.5 - 0.34 * cos (i * G_PI_2)));

  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 0.78, 0.1, 0.15);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

void
saper_guide_draw_marks (SaperBoardView *view, cairo_t *cr, const SaperGuideStep *step)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (step->number != SAPER_NO_CELL)
    draw_number (view, cr, step->number);
  for (int i = 0; i < step->n_cells; i++)
    if (step->move.kind == SAPER_MOVE_MARK)
      draw_diamond (cr, saper_board_view_get_cell_area (view, step->cells[i]));
    else
      draw_star (cr, saper_board_view_get_cell_area (view, step->cells[i]));
  cairo_restore (cr);
}
