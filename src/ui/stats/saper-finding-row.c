#include "ui/stats/saper-finding-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "review/saper-advice-text.h"
#include "ui/base/saper-plot-pen.h"
#include "ui/base/saper-resources.h"

#define BAR_GAP 2

struct _SaperFindingRow
{
  GtkBox parent_instance;

  SaperCost cost;

  GtkLabel *seconds;
  GtkWidget *chart;
  GtkLabel *title;
  GtkLabel *facts;
  GtkLabel *tip;
  GtkWidget *drill;
};

G_DEFINE_FINAL_TYPE (SaperFindingRow, saper_finding_row, GTK_TYPE_BOX)

char *
saper_finding_format_seconds (double milliseconds)
{
  /* Whole hundredths, so that a little below 0 is not "-0.00". */
  return g_strdup_printf (_ ("%.2f s"), (double) llround (milliseconds / 10) / 100);
}

/* A bar for each run of games. They rise from 0, so that noise does not look like a trend. */
static gboolean
draw_chart (SaperFindingRow *self, cairo_t *cr)
{
  const SaperCost *cost = &self->cost;
  SaperPlotPen pen = saper_plot_pen_for_widget (self->chart, cr);
  int step = (gtk_widget_get_allocated_width (self->chart) + BAR_GAP) / MAX (cost->n_periods, 1);
  int height = gtk_widget_get_allocated_height (self->chart);
  double most = 1;

  for (int i = 0; i < cost->n_periods; i++)
    most = MAX (most, cost->periods[i]);

  for (int i = 0; i < cost->n_periods; i++)
    {
      double bar = MAX (round (height * cost->periods[i] / most), 1);

      cairo_rectangle (cr, i * step, height - bar, step - BAR_GAP, bar);
    }

  gdk_cairo_set_source_rgba (cr, &pen.accent);
  cairo_fill (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
saper_finding_row_class_init (SaperFindingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/finding-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, seconds);
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, chart);
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, title);
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, facts);
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, tip);
  gtk_widget_class_bind_template_child (widget_class, SaperFindingRow, drill);
  gtk_widget_class_bind_template_callback (widget_class, draw_chart);
}

static void
saper_finding_row_init (SaperFindingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  atk_object_set_role (gtk_widget_get_accessible (self->chart), ATK_ROLE_CHART);
}

static void
show_chart (SaperFindingRow *self)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (int i = 0; i < self->cost.n_periods; i++)
    {
      g_autofree char *seconds = saper_finding_format_seconds (self->cost.periods[i]);

      g_string_append_printf (values, "%s%s", i > 0 ? " · " : "", seconds);
    }

  /* Translators: %s is a list of times, one for each bar of a chart. */
  text = g_strdup_printf (_ ("From the oldest games to the latest: %s"), values->str);
  gtk_widget_set_tooltip_text (self->chart, text);
  atk_object_set_name (gtk_widget_get_accessible (self->chart), text);
  atk_object_set_description (gtk_widget_get_accessible (self->chart), "");
  gtk_widget_set_visible (self->chart, self->cost.trend != SAPER_TREND_UNKNOWN);
  gtk_widget_queue_draw (self->chart);
}

void
saper_finding_row_show (SaperFindingRow *self, const SaperCost *cost)
{
  g_autofree char *seconds = saper_finding_format_seconds (cost->ms);
  g_autofree char *size = saper_cost_describe (cost);
  g_autofree char *trend = saper_cost_describe_trend (cost);
  g_autofree char *facts = g_strjoin ("\n", size, trend, NULL);
  g_autofree char *all = g_strjoin (" ", size, trend, saper_cost_get_tip (cost), NULL);
  g_autofree char *name = g_strdup_printf (_ ("Drill: %s"), saper_cost_get_title (cost));

  self->cost = *cost;
  gtk_label_set_text (self->seconds, seconds);
  gtk_label_set_text (self->title, saper_cost_get_title (cost));
  gtk_label_set_text (self->facts, facts);
  gtk_label_set_text (self->tip, saper_cost_get_tip (cost));
  show_chart (self);

  /* Tab stops only at the button, so it speaks for the whole row. */
  atk_object_set_name (gtk_widget_get_accessible (self->drill), name);
  atk_object_set_description (gtk_widget_get_accessible (self->drill), all);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->drill), "s",
                                    saper_cost_get_lesson (cost));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->drill), "app.drill");
}
