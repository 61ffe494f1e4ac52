#include "ui/learn/saper-quiz-art.h"

#include "ui/learn/saper-emblem.h"

#define TICK_SCALE 0.7

GdkRectangle
saper_quiz_art_get_frame (SaperBoardView *view, const SaperQuiz *quiz)
{
  GdkRectangle first = saper_board_view_get_cell_area (view, g_array_index (quiz->frame, int, 0));
  GdkRectangle last =
      saper_board_view_get_cell_area (view, g_array_index (quiz->frame, int, quiz->frame->len - 1));

  gdk_rectangle_union (&first, &last, &first);
  return first;
}

/* A light line in a dark one reads on any tile. */
static void
draw_frame (cairo_t *cr, const GdkRectangle *area)
{
  cairo_save (cr);
  gdk_cairo_rectangle (cr, area);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (cr, 6);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.8, 0.1);
  cairo_set_line_width (cr, 3);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
saper_quiz_art_draw (cairo_t *cr, SaperBoardView *view, const SaperQuiz *quiz)
{
  if (quiz->frame != NULL)
    {
      GdkRectangle area = saper_quiz_art_get_frame (view, quiz);

      draw_frame (cr, &area);
    }

  for (guint i = 0; i < quiz->found->len; i++)
    {
      int cell = g_array_index (quiz->found, int, i);
      GdkRectangle area = saper_board_view_get_cell_area (view, cell);
      double margin = (1 - TICK_SCALE) / 2 * area.width;

      if (!saper_layout_has_mine (quiz->drill->layout, cell))
        saper_emblem_paint (cr, SAPER_EMBLEM_RIGHT, area.x + margin, area.y + margin,
                            TICK_SCALE * area.width);
    }
}
