/* Each frame follows from the time alone, and looks only at the cells in view. An effect belongs to
 * its tick callback, so nothing of it is left once it has played. */

#include "ui/board/saper-ending-effect.h"

#include <math.h>

#define CELEBRATION_SECONDS 1.5
#define BLAST_SECONDS 0.7
#define N_CONFETTI 90
#define N_SHARDS 18

typedef struct
{
  SaperBoardView *view;
  SaperBoard *board;
  int cell;
  gboolean won;
  gint64 start;    /* the time of the first frame, or 0 */
  double progress; /* from 0 to 1 */
  guint tick;
} Effect;

typedef struct
{
  double x, y;
} Point;

static Point
get_centre (const Effect *self, int cell)
{
  GdkRectangle area = saper_board_view_get_cell_area (self->view, cell);

  return (Point){ area.x + area.width / 2.0, area.y + area.height / 2.0 };
}

/* A number below 1 that looks random, and is the same in every frame. */
static double
scatter (int piece, int trait)
{
  double x = sin (piece * 12.9898 + trait * 78.233) * 43758.5453;

  return x - floor (x);
}

/* Fast at first, and coming to rest at 1. */
static double
ease_out (double t)
{
  return 1 - pow (1 - t, 3);
}

/* A wave runs out from the last move, and each mine that it passes sends out a ring. */
static void
draw_wave (const Effect *self, cairo_t *cr)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  GdkRectangle range = saper_board_view_get_range (self->view);
  double size = saper_board_view_get_cell_size (self->view);
  double reach = hypot (range.width, range.height) * size;
  Point origin = get_centre (self, self->cell);

  cairo_set_line_width (cr, size / 10);
  for (int y = range.y; y < range.y + range.height; y++)
    for (int x = range.x; x < range.x + range.width; x++)
      if (position->cells[y * position->width + x] == SAPER_CELL_MINE)
        {
          Point at = get_centre (self, y * position->width + x);
          double delay = 0.55 * hypot (at.x - origin.x, at.y - origin.y) / reach;
          double t = (self->progress - delay) / 0.3;

          if (t <= 0 || t >= 1)
            continue;

          cairo_set_source_rgba (cr, 0.18, 0.76, 0.49, 1 - t);
          cairo_arc (cr, at.x, at.y, size * (0.4 + 0.5 * ease_out (t)), 0, 2 * G_PI);
          cairo_stroke (cr);
        }
}

/* Confetti are thrown up from the lower corners of the board in view, and flutter down. */
static void
draw_confetti (const Effect *self, cairo_t *cr)
{
  static const double colours[][3] = { { 0.18, 0.76, 0.49 },
                                       { 0.96, 0.76, 0.07 },
                                       { 0.21, 0.52, 0.89 },
                                       { 1.00, 0.47, 0.00 },
                                       { 0.75, 0.38, 0.80 } };
  const SaperPosition *position = saper_board_get_position (self->board);
  GdkRectangle area = saper_board_view_get_cell_area (self->view, 0), view = { 0 };
  double size = saper_board_view_scale (self->view, 9), t = self->progress;

  area.width *= position->width;
  area.height *= position->height;
  view.width = gtk_widget_get_allocated_width (GTK_WIDGET (self->view));
  view.height = gtk_widget_get_allocated_height (GTK_WIDGET (self->view));
  gdk_rectangle_intersect (&area, &view, &area);

  for (int i = 0; i < N_CONFETTI; i++)
    {
      const double *colour = colours[i % G_N_ELEMENTS (colours)];
      double across = (0.03 + 0.6 * scatter (i, 0)) * ease_out (t);
      double up = (0.45 + 0.75 * scatter (i, 1)) * ease_out (MIN (1.8 * t, 1)) - 0.7 * t * t;
      double turn = 2 * G_PI * (scatter (i, 2) + t * (1 + 2 * scatter (i, 3)));

      cairo_save (cr);
      cairo_translate (cr, area.x + area.width * (i % 2 == 0 ? across : 1 - across),
                       area.y + area.height * (1 - up));
      cairo_rotate (cr, turn / 2);
      cairo_rectangle (cr, -size / 2, 0, size, size * 0.6 * cos (turn));
      cairo_set_source_rgba (cr, colour[0], colour[1], colour[2], MIN (4 * (1 - t), 1));
      cairo_fill (cr);
      cairo_restore (cr);
    }
}

/* A ball of fire, a shock wave and shards. It flashes once, and over a few cells only. */
static void
draw_blast (const Effect *self, cairo_t *cr, Point at)
{
  double size = saper_board_view_get_cell_size (self->view);
  double spread = ease_out (self->progress), fade = 1 - self->progress;
  double radius = size * (0.7 + 1.8 * spread);
  cairo_pattern_t *fire = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);

  cairo_pattern_add_color_stop_rgba (fire, 0, 1, 0.97, 0.6, fade * fade);
  cairo_pattern_add_color_stop_rgba (fire, 0.45, 1, 0.55, 0, 0.9 * fade);
  cairo_pattern_add_color_stop_rgba (fire, 1, 0.88, 0.11, 0.14, 0);
  cairo_set_source (cr, fire);
  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
  cairo_pattern_destroy (fire);

  cairo_set_source_rgba (cr, 0.88, 0.11, 0.14, 0.7 * fade);
  cairo_set_line_width (cr, size * 0.2 * fade);
  cairo_arc (cr, at.x, at.y, size * (0.5 + 3.5 * spread), 0, 2 * G_PI);
  cairo_stroke (cr);

  cairo_set_source_rgba (cr, 1, 0.47, 0, MIN (2 * fade, 1));
  cairo_set_line_width (cr, size / 10);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (int i = 0; i < N_SHARDS; i++)
    {
      double angle = 2 * G_PI * (i + scatter (i, 0)) / N_SHARDS;
      double tail = size * (0.4 + (1.2 + 2 * scatter (i, 1)) * spread);

      cairo_move_to (cr, at.x + tail * cos (angle), at.y + tail * sin (angle));
      cairo_rel_line_to (cr, size * 0.4 * fade * cos (angle), size * 0.4 * fade * sin (angle));
    }
  cairo_stroke (cr);
}

/* A chord sets off the mines around its cell. */
static void
draw_blasts (const Effect *self, cairo_t *cr)
{
  const SaperPosition *position = saper_board_get_position (self->board);
  int cells[9] = { self->cell };
  int n = 1 + saper_list_neighbours (position->width, position->height, self->cell, cells + 1);

  for (int i = 0; i < n; i++)
    if (position->cells[cells[i]] == SAPER_CELL_EXPLODED)
      draw_blast (self, cr, get_centre (self, cells[i]));
}

static gboolean
draw (Effect *self, cairo_t *cr)
{
  cairo_save (cr);
  if (self->won)
    {
      draw_wave (self, cr);
      draw_confetti (self, cr);
    }
  else
    draw_blasts (self, cr);
  cairo_restore (cr);

  return GDK_EVENT_PROPAGATE;
}

static gboolean
advance (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  Effect *self = data;
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->start == 0)
    self->start = now;
  self->progress = (double) (now - self->start) / G_USEC_PER_SEC
                   / (self->won ? CELEBRATION_SECONDS : BLAST_SECONDS);
  gtk_widget_queue_draw (view);

  return self->progress < 1 ? G_SOURCE_CONTINUE : G_SOURCE_REMOVE;
}

static void
stop (Effect *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->view));
  gtk_widget_remove_tick_callback (GTK_WIDGET (self->view), self->tick);
}

static void
effect_free (gpointer data)
{
  Effect *self = data;

  g_signal_handlers_disconnect_by_data (self->view, self);
  g_signal_handlers_disconnect_by_data (self->board, self);
  g_object_unref (self->board);
  g_free (self);
}

void
saper_ending_effect_play (SaperBoardView *view, int cell)
{
  SaperBoard *board = saper_board_view_get_board (view);
  gboolean animated;
  Effect *self;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (view)), "gtk-enable-animations", &animated,
                NULL);
  if (!animated)
    return;

  self = g_new (Effect, 1);
  *self = (Effect){ view, g_object_ref (board), cell,
                    saper_board_get_state (board) == SAPER_STATE_WON };
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (view), advance, self, effect_free);
  g_signal_connect_data (view, "draw", G_CALLBACK (draw), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (board, "reset", G_CALLBACK (stop), self);
}
