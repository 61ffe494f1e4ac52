#include "ui/stats/saper-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#define GAP 6
#define DOT_RADIUS 2.5
#define TREND_LENGTH 12
#define N_STEPS 4

struct _SaperPlot
{
  GtkDrawingArea parent_instance;

  GArray *points;
  double lowest;
  double highest;
};

/* Maps the values from @low to @high onto the pixels from @start to @end. */
typedef struct
{
  double low;
  double high;
  double step;
  double start;
  double end;
} Axis;

G_DEFINE_FINAL_TYPE (SaperPlot, saper_plot, GTK_TYPE_DRAWING_AREA)

/* Ticks stand 1, 2 or 5 times a power of ten apart, and the axis begins and ends on one. */
static Axis
axis_around (double low, double high, double least_step)
{
  double rough = MAX ((high - low) / N_STEPS, least_step);
  double power = pow (10, floor (log10 (rough)));
  Axis axis = { .step = power };

  if (rough > 5 * power)
    axis.step *= 10;
  else if (rough > 2 * power)
    axis.step *= 5;
  else if (rough > power)
    axis.step *= 2;

  axis.low = floor (low / axis.step) * axis.step;
  axis.high = MAX (ceil (high / axis.step) * axis.step, axis.low + axis.step);
  return axis;
}

static double
axis_place (const Axis *axis, double value)
{
  return axis->start + (axis->end - axis->start) * (value - axis->low) / (axis->high - axis->low);
}

static int
axis_count_steps (const Axis *axis)
{
  return (int) lround ((axis->high - axis->low) / axis->step);
}

/* Sets @layout to the label of a tick, and returns its size. */
static PangoRectangle
label_tick (PangoLayout *layout, const Axis *axis, double value)
{
  g_autofree char *text = g_strdup_printf ("%.*f", axis->step < 1 ? 1 : 0, value);
  PangoRectangle size;

  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_extents (layout, NULL, &size);
  return size;
}

static void
set_colour (cairo_t *cr, const GdkRGBA *colour, double opacity)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, colour->alpha * opacity);
}

static void
draw_axes (cairo_t *cr, PangoLayout *layout, const GdkRGBA *ink, const Axis *x, const Axis *y)
{
  for (int i = 0; i <= axis_count_steps (y); i++)
    {
      double value = y->low + i * y->step;
      double row = floor (axis_place (y, value));
      PangoRectangle size = label_tick (layout, y, value);

      set_colour (cr, ink, i == 0 ? 0.5 : 0.15);
      cairo_rectangle (cr, x->start, row, x->end - x->start, 1);
      cairo_fill (cr);
      set_colour (cr, ink, 0.8);
      cairo_move_to (cr, x->start - GAP - size.width, row - size.height / 2.0);
      pango_cairo_show_layout (cr, layout);
    }

  for (int i = 0; i <= axis_count_steps (x); i++)
    {
      double value = x->low + i * x->step;
      double column = floor (axis_place (x, value));
      PangoRectangle size = label_tick (layout, x, value);

      cairo_rectangle (cr, column, y->start, 1, GAP / 2.0);
      cairo_fill (cr);
      cairo_move_to (cr, column - size.width / 2.0, y->start + GAP);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
draw_points (cairo_t *cr, GArray *array, const GdkRGBA *colour, const Axis *x, const Axis *y)
{
  const SaperPlotPoint *points = &g_array_index (array, SaperPlotPoint, 0);
  double sum = 0;

  set_colour (cr, colour, array->len > TREND_LENGTH ? 0.5 : 1);
  for (guint i = 0; i < array->len; i++)
    {
      cairo_arc (cr, axis_place (x, points[i].x), axis_place (y, points[i].y), DOT_RADIUS, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }

  for (guint i = 0; i < array->len; i++)
    {
      sum += points[i].y - (i >= TREND_LENGTH ? points[i - TREND_LENGTH].y : 0);
      cairo_line_to (cr, axis_place (x, points[i].x),
                     axis_place (y, sum / MIN (i + 1, TREND_LENGTH)));
    }

  set_colour (cr, colour, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
draw_chart (SaperPlot *self, cairo_t *cr, PangoLayout *layout)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  Axis x = axis_around (g_array_index (self->points, SaperPlotPoint, 0).x,
                        g_array_index (self->points, SaperPlotPoint, self->points->len - 1).x, 1);
  Axis y = axis_around (self->lowest, self->highest, 0.1);
  PangoRectangle x_label = label_tick (layout, &x, x.high);
  GdkRGBA ink;
  GdkRGBA accent;

  x.start = label_tick (layout, &y, y.high).width + 2 * GAP;
  x.end = gtk_widget_get_allocated_width (widget) - x_label.width / 2.0 - GAP;
  y.start = gtk_widget_get_allocated_height (widget) - x_label.height - GAP;
  y.end = x_label.height / 2.0;

  /* Every theme has a colour for links that stands out from its background. */
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &ink);
  gtk_style_context_save (style);
  gtk_style_context_set_state (style, GTK_STATE_FLAG_LINK);
  gtk_style_context_get_color (style, GTK_STATE_FLAG_LINK, &accent);
  gtk_style_context_restore (style);

  draw_axes (cr, layout, &ink, &x, &y);
  cairo_new_path (cr);
  draw_points (cr, self->points, &accent, &x, &y);
}

static gboolean
saper_plot_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperPlot *self = SAPER_PLOT (widget);

  if (self->points != NULL && self->points->len > 0)
    {
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);

      draw_chart (self, cr, layout);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
saper_plot_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_PLOT (object)->points, g_array_unref);
  G_OBJECT_CLASS (saper_plot_parent_class)->finalize (object);
}

static void
saper_plot_class_init (SaperPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_plot_finalize;
  GTK_WIDGET_CLASS (klass)->draw = saper_plot_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ATK_ROLE_CHART);
}

static void
saper_plot_init (SaperPlot *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 280, 120);
}

void
saper_plot_set_points (SaperPlot *self, GArray *points)
{
  g_autofree char *description = NULL;
  double latest = 0;

  g_array_ref (points);
  g_clear_pointer (&self->points, g_array_unref);
  self->points = points;
  self->lowest = G_MAXDOUBLE;
  self->highest = 0;

  for (guint i = 0; i < points->len; i++)
    {
      latest = g_array_index (points, SaperPlotPoint, i).y;
      self->lowest = MIN (self->lowest, latest);
      self->highest = MAX (self->highest, latest);
    }

  if (points->len > 0)
    /* Translators: a screen reader says this of a plot. */
    description = g_strdup_printf (_ ("Lowest %.2f, highest %.2f, latest %.2f"), self->lowest,
                                   self->highest, latest);

  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self)),
                              description != NULL ? description : "");
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
