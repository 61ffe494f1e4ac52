/* The pace is the usual time of the moves that were made, for each second that passed: 1 is usual,
 * and 0 a standstill. So an area under the usual line is time lost, and one above it time won. */

#include "ui/replay/saper-pace-curve.h"

#include <glib/gi18n.h>

#include "ui/base/saper-plot-pen.h"
#include "ui/replay/saper-heat-map.h"

#define HEIGHT 36
#define N_SAMPLES 360
#define REACH 5  /* the samples on either side that smooth one */
#define MOST 1.8 /* the pace at the top */

struct _SaperPaceCurve
{
  GtkDrawingArea parent_instance;

  GtkRange *range;
  GtkGesture *drag;
  gboolean has_game;
  double paces[N_SAMPLES];
  int cursor; /* the pixel of the range's value */
};

G_DEFINE_FINAL_TYPE (SaperPaceCurve, saper_pace_curve, GTK_TYPE_DRAWING_AREA)

/* Spreads each move's usual time evenly over the samples that it took. */
static void
sample (const SaperReviewedGame *game, double paces[N_SAMPLES])
{
  double per_ms = N_SAMPLES / (double) game->timing->time;
  gint64 now = 0;

  for (int i = 0; i < game->timing->n_moves; i++)
    {
      const SaperMoveSplit *move = &game->move_splits[i];
      double from, to;

      now += game->timing->moves[i].length;
      from = (double) (now - MAX (move->span, 1)) * per_ms;
      to = (double) now * per_ms;
      for (int k = MAX ((int) from, 0); k < to && k < N_SAMPLES; k++)
        paces[k] += (MIN (to, k + 1) - MAX (from, k)) * (double) move->travel
                    / (double) MAX (move->span, 1);
    }
}

static double
smooth (const double paces[N_SAMPLES], int middle)
{
  double sum = 0;
  double weights = 0;

  for (int k = MAX (middle - REACH, 0); k <= middle + REACH && k < N_SAMPLES; k++)
    {
      int weight = REACH + 1 - ABS (k - middle);

      sum += weight * paces[k];
      weights += weight;
    }

  return sum / weights;
}

static GdkRectangle
get_trough (SaperPaceCurve *self)
{
  GdkRectangle trough;

  gtk_range_get_range_rect (self->range, &trough);
  return trough;
}

static double
get_duration (SaperPaceCurve *self)
{
  return gtk_adjustment_get_upper (gtk_range_get_adjustment (self->range));
}

static int
place_cursor (SaperPaceCurve *self)
{
  GdkRectangle trough = get_trough (self);

  return trough.x + (int) (trough.width * gtk_range_get_value (self->range) / get_duration (self));
}

static double
place_pace (double pace)
{
  return 1 + (HEIGHT - 2) * (1 - MIN (pace, MOST) / MOST);
}

static void
trace (SaperPaceCurve *self, cairo_t *cr, const GdkRectangle *trough, double most)
{
  for (int k = 0; k < N_SAMPLES; k++)
    cairo_line_to (cr, trough->x + trough->width * k / (N_SAMPLES - 1.0),
                   place_pace (MIN (self->paces[k], most)));
}

static gboolean
saper_pace_curve_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperPaceCurve *self = SAPER_PACE_CURVE (widget);
  GdkRGBA ink = saper_plot_pen_for_widget (widget, cr).ink;
  GdkRectangle trough = get_trough (self);
  g_autoptr (PangoLayout) title = gtk_widget_create_pango_layout (widget, _ ("Pace"));
  double usual = (int) place_pace (1) + 0.5;

  if (!self->has_game)
    return GDK_EVENT_PROPAGATE;

  cairo_move_to (cr, trough.x, usual);
  trace (self, cr, &trough, 1);
  cairo_line_to (cr, trough.x + trough.width, usual);
  saper_heat_set_source (cr, 0.6);
  cairo_fill (cr);

  cairo_set_line_width (cr, 1);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.6);
  trace (self, cr, &trough, MOST);
  cairo_stroke (cr);
  cairo_rectangle (cr, place_cursor (self), 0, 1, HEIGHT);
  cairo_fill (cr);
  cairo_move_to (cr, trough.x + 4, 0);
  pango_cairo_show_layout (cr, title);
  cairo_new_path (cr);

  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.25);
  cairo_rectangle (cr, trough.x, usual - 0.5, trough.width, 1);
  cairo_fill (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
follow_range (SaperPaceCurve *self)
{
  int cursor = place_cursor (self);

  if (cursor == self->cursor)
    return;

  gtk_widget_queue_draw_area (GTK_WIDGET (self), MIN (cursor, self->cursor), 0,
                              ABS (cursor - self->cursor) + 1, HEIGHT);
  self->cursor = cursor;
}

static void
seek (SaperPaceCurve *self)
{
  GdkRectangle trough = get_trough (self);
  double start, offset;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (self->drag), &start, NULL);
  gtk_gesture_drag_get_offset (GTK_GESTURE_DRAG (self->drag), &offset, NULL);
  gtk_range_set_value (self->range,
                       (start + offset - trough.x) / trough.width * get_duration (self));
}

static void
saper_pace_curve_finalize (GObject *object)
{
  g_object_unref (SAPER_PACE_CURVE (object)->drag);

  G_OBJECT_CLASS (saper_pace_curve_parent_class)->finalize (object);
}

static void
saper_pace_curve_class_init (SaperPaceCurveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_pace_curve_finalize;
  GTK_WIDGET_CLASS (klass)->draw = saper_pace_curve_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ATK_ROLE_CHART);
}

static void
saper_pace_curve_init (SaperPaceCurve *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_size_request (widget, -1, HEIGHT);
  gtk_style_context_add_class (gtk_widget_get_style_context (widget), "caption");
  atk_object_set_name (gtk_widget_get_accessible (widget), _ ("Pace"));
  self->drag = gtk_gesture_drag_new (widget);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (seek), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (seek), self);
}

void
saper_pace_curve_set_range (SaperPaceCurve *self, GtkRange *range)
{
  self->range = range;
  g_signal_connect_object (range, "value-changed", G_CALLBACK (follow_range), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (range, "size-allocate", G_CALLBACK (follow_range), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
saper_pace_curve_set_game (SaperPaceCurve *self, const SaperReviewedGame *game)
{
  double paces[N_SAMPLES] = { 0 };

  self->has_game = game != NULL && game->timing->time > 0;
  if (self->has_game)
    sample (game, paces);
  for (int k = 0; k < N_SAMPLES; k++)
    self->paces[k] = smooth (paces, k);

  gtk_widget_set_tooltip_text (GTK_WIDGET (self), self->has_game ? _ ("Dips are lost time") : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
