#include "ui/replay/saper-pointer-trail.h"

#define SPAN_MS 800
#define ARROW_SIZE 20 /* pixels */

static GdkPoint
place (SaperBoardView *view, const SaperPathPoint *point)
{
  GdkRectangle first = saper_board_view_get_cell_area (view, 0);

  return (GdkPoint){ first.x + (2 * point->x + 1) * first.width / (2 * SAPER_PATH_STEPS),
                     first.y + (2 * point->y + 1) * first.height / (2 * SAPER_PATH_STEPS) };
}

static void
draw_arrow (cairo_t *cr, GdkPoint tip)
{
  static const GdkPoint corners[] = { { 0, 0 },  { 0, 16 }, { 4, 12 }, { 7, 18 },
                                      { 9, 17 }, { 7, 11 }, { 12, 11 } };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (cr, tip.x + corners[i].x + 0.5, tip.y + corners[i].y + 0.5);
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

void
saper_pointer_trail_draw (SaperPlayback *playback, SaperBoardView *view, cairo_t *cr)
{
  gint64 now = saper_playback_get_metrics (playback)->time;
  int n;
  const SaperPathPoint *points = saper_playback_get_trail (playback, SPAN_MS, &n);

  if (n == 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_width (cr, 2.5);
  for (int i = 1; i < n; i++)
    {
      GdkPoint from = place (view, &points[i - 1]);
      GdkPoint to = place (view, &points[i]);

      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      cairo_set_source_rgba (cr, 0.9, 0.25, 0.75, 1 - (double) (now - points[i].time) / SPAN_MS);
      cairo_stroke (cr);
    }
  draw_arrow (cr, place (view, &points[n - 1]));
  cairo_restore (cr);
}

void
saper_pointer_trail_queue_draw (SaperPlayback *playback, SaperBoardView *view)
{
  int n;
  const SaperPathPoint *points = saper_playback_get_trail (playback, SPAN_MS, &n);
  GdkRectangle all = { 0 };

  for (int i = 0; i < n; i++)
    {
      GdkPoint point = place (view, &points[i]);
      GdkRectangle area = { point.x - 2, point.y - 2, ARROW_SIZE + 2, ARROW_SIZE + 2 };

      gdk_rectangle_union (i > 0 ? &all : &area, &area, &all);
    }
  gtk_widget_queue_draw_area (GTK_WIDGET (view), all.x, all.y, all.width, all.height);
}
