#include "ui/game/saper-ghost-overlay.h"

#include <math.h>

/* The pointer's outline, in a square of ARROW_STEPS that is as wide as ARROW_CELLS. */
#define ARROW_STEPS 18
#define ARROW_CELLS 0.75
static const GdkPoint arrow[] = { { 0, 0 }, { 0, 18 }, { 5, 13 }, { 13, 13 } };

struct _SaperGhostOverlay
{
  const SaperGhost *ghost;
  SaperBoardView *view;
  gint64 time;
};

static GdkRectangle
get_pointer_area (SaperGhostOverlay *self)
{
  GdkRectangle first = saper_board_view_get_cell_area (self->view, 0);
  int size = (int) ceil (first.width * ARROW_CELLS);
  double x, y;

  saper_ghost_get_pointer (self->ghost, self->time, &x, &y);
  return (GdkRectangle){ first.x + (int) (x * first.width), first.y + (int) (y * first.height),
                         size, size };
}

/* Open cells and marks are the player's to read, and stay as they are. */
static void
draw_cells (SaperGhostOverlay *self, cairo_t *cr)
{
  const SaperPosition *position = saper_board_view_get_position (self->view);
  GdkRectangle range = saper_board_view_get_range (self->view);
  GdkRectangle clip;

  if (!gdk_cairo_get_clip_rectangle (cr, &clip))
    return;

  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      {
        int cell = y * position->width + x;
        GdkRectangle area = saper_board_view_get_cell_area (self->view, cell);
        int inset = area.width / 5;

        if (self->ghost->opened_at[cell] <= self->time && position->cells[cell] == SAPER_CELL_HIDDEN
            && gdk_rectangle_intersect (&area, &clip, NULL))
          cairo_rectangle (cr, area.x + inset, area.y + inset, area.width - 2 * inset,
                           area.height - 2 * inset);
      }

  cairo_set_source_rgba (cr, SAPER_GHOST_RGB, 0.35);
  cairo_fill (cr);
}

static void
draw_pointer (SaperGhostOverlay *self, cairo_t *cr)
{
  GdkRectangle area = get_pointer_area (self);
  double step = (double) area.width / ARROW_STEPS;

  for (gsize i = 0; i < G_N_ELEMENTS (arrow); i++)
    cairo_line_to (cr, area.x + arrow[i].x * step, area.y + arrow[i].y * step);
  cairo_close_path (cr);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.55);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgba (cr, SAPER_GHOST_RGB, 0.3);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, SAPER_GHOST_RGB, 0.9);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
on_draw_cells (SaperGhostOverlay *self, cairo_t *cr)
{
  if (self->time < 0)
    return;

  cairo_save (cr);
  cairo_new_path (cr);
  draw_cells (self, cr);
  draw_pointer (self, cr);
  cairo_restore (cr);
}

SaperGhostOverlay *
saper_ghost_overlay_new (const SaperGhost *ghost, SaperBoardView *view)
{
  SaperGhostOverlay *self = g_new (SaperGhostOverlay, 1);

  *self = (SaperGhostOverlay){ ghost, g_object_ref (view), -1 };
  g_signal_connect_swapped (view, "draw-cells", G_CALLBACK (on_draw_cells), self);
  return self;
}

void
saper_ghost_overlay_free (SaperGhostOverlay *self)
{
  saper_ghost_overlay_show (self, -1);
  g_signal_handlers_disconnect_by_data (self->view, self);
  g_object_unref (self->view);
  g_free (self);
}

/* The margin is for the pointer's outline. */
static void
redraw (SaperGhostOverlay *self, GdkRectangle area)
{
  gtk_widget_queue_draw_area (GTK_WIDGET (self->view), area.x - 2, area.y - 2, area.width + 4,
                              area.height + 4);
}

static void
advance (SaperGhostOverlay *self, gint64 time)
{
  GdkRectangle before = get_pointer_area (self);
  GdkRectangle first = saper_board_view_get_cell_area (self->view, 0);
  GdkRectangle after;
  SaperGhostArea cells;

  if (saper_ghost_find_opened (self->ghost, self->time, time, &cells))
    redraw (self,
            (GdkRectangle){ first.x + cells.left * first.width, first.y + cells.top * first.height,
                            (cells.right - cells.left + 1) * first.width,
                            (cells.bottom - cells.top + 1) * first.height });

  self->time = time;
  after = get_pointer_area (self);
  if (!gdk_rectangle_equal (&before, &after))
    {
      redraw (self, before);
      redraw (self, after);
    }
}

void
saper_ghost_overlay_show (SaperGhostOverlay *self, gint64 time)
{
  if (self->time >= 0 && time >= self->time)
    {
      advance (self, time);
    }
  else if (time != self->time)
    {
      self->time = time;
      gtk_widget_queue_draw (GTK_WIDGET (self->view));
    }
}
