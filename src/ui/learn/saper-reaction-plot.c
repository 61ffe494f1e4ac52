#include "ui/learn/saper-reaction-plot.h"

#include <glib/gi18n.h>

#include "store/saper-practice.h"
#include "ui/base/saper-plot-pen.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"

#define GAP SAPER_PLOT_GAP
#define LEAST_SPAN_MS (6 * G_TIME_SPAN_DAY / 1000) /* so that the ticks are days, and not hours */
#define N_SPOKEN_DAYS 7

struct _SaperReactionPlot
{
  GtkBox parent_instance;

  GArray *days;

  GtkWidget *area;
  GtkLabel *latest;
};

G_DEFINE_FINAL_TYPE (SaperReactionPlot, saper_reaction_plot, GTK_TYPE_BOX)

static const SaperPracticeDay *
get_day (SaperReactionPlot *self, guint index)
{
  return &g_array_index (self->days, SaperPracticeDay, index);
}

/* A day's point stands on its tick. */
static gint64
get_midnight (const SaperPracticeDay *day)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (day->time / 1000);

  return date == NULL ? day->time
                      : day->time
                            - 60000
                                  * (gint64) (60 * g_date_time_get_hour (date)
                                              + g_date_time_get_minute (date));
}

static void
fit_axes (SaperReactionPlot *self, PangoLayout *layout, SaperPlotAxis *x, SaperPlotAxis *y)
{
  guint n = self->days->len;
  gint64 last = get_midnight (get_day (self, n - 1));
  double ends[2] = { 0, 0 };
  int width, height;

  for (guint i = 0; i < n; i++)
    ends[1] = MAX (ends[1], get_day (self, i)->median_ms / 1000.0);
  saper_plot_axis_fit_values (y, ends, G_N_ELEMENTS (ends));

  pango_layout_set_text (layout, y->ticks[y->n_ticks - 1].label, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  x->start = width + GAP;
  x->end = gtk_widget_get_allocated_width (self->area) - GAP;
  y->start = gtk_widget_get_allocated_height (self->area) - height - GAP;
  y->end = height / 2.0;
  saper_plot_axis_fit_dates (x, MIN (get_midnight (get_day (self, 0)), last - LEAST_SPAN_MS), last,
                             4);
}

static gboolean
draw_plot (SaperReactionPlot *self, cairo_t *cr)
{
  SaperPlotPen pen = saper_plot_pen_for_widget (self->area, cr);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (self->area, NULL);
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (GdkPoint));
  SaperPlotAxis x, y;

  if (self->days == NULL || self->days->len == 0)
    return GDK_EVENT_PROPAGATE;

  fit_axes (self, layout, &x, &y);
  saper_plot_pen_draw_axes (&pen, layout, &x, &y, gtk_widget_get_allocated_width (self->area));

  cairo_new_path (cr);
  for (guint i = 0; i < self->days->len; i++)
    {
      const SaperPracticeDay *day = get_day (self, i);
      GdkPoint point = { (int) saper_plot_axis_place (&x, (double) get_midnight (day)),
                         (int) saper_plot_axis_place (&y, day->median_ms / 1000.0) };

      cairo_line_to (cr, point.x, point.y);
      g_array_append_val (points, point);
    }
  saper_plot_pen_stroke_median (&pen);

  for (guint i = 0; i < points->len; i++)
    saper_plot_pen_draw_mark (&pen, SAPER_MARK_PLAYED, g_array_index (points, GdkPoint, i).x,
                              g_array_index (points, GdkPoint, i).y);

  return GDK_EVENT_PROPAGATE;
}

static char *
describe_day (const SaperPracticeDay *day)
{
  g_autofree char *date = saper_format_date (day->time, FALSE);

  /* Translators: a date, the median reaction time that day, and how many answers were right. */
  return g_strdup_printf (_ ("%s: %.1f s, %d of %d right"), date, day->median_ms / 1000.0,
                          day->n_right, day->n_attempts);
}

gboolean
saper_reaction_plot_set_days (SaperReactionPlot *self, GArray *days)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autofree char *description = NULL;

  g_clear_pointer (&self->days, g_array_unref);
  self->days = days;
  for (guint i = days->len; i > 0; i--)
    if (get_day (self, i - 1)->median_ms < 0)
      g_array_remove_index (days, i - 1);
    else if (lines->len < N_SPOKEN_DAYS)
      g_ptr_array_add (lines, describe_day (get_day (self, i - 1)));

  if (days->len == 0)
    return FALSE;

  description = g_strjoinv ("\n", (char **) lines->pdata);
  gtk_label_set_text (self->latest, lines->pdata[0]);
  gtk_widget_set_tooltip_text (self->area, description);
  gtk_widget_queue_draw (self->area);
  return TRUE;
}

static void
saper_reaction_plot_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_REACTION_PLOT (object)->days, g_array_unref);

  G_OBJECT_CLASS (saper_reaction_plot_parent_class)->finalize (object);
}

static void
saper_reaction_plot_class_init (SaperReactionPlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_reaction_plot_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/learn-plot.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperReactionPlot, area);
  gtk_widget_class_bind_template_child (widget_class, SaperReactionPlot, latest);
  gtk_widget_class_bind_template_callback (widget_class, draw_plot);
}

static void
saper_reaction_plot_init (SaperReactionPlot *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
