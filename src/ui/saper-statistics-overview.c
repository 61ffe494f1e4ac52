#include "ui/saper-statistics-overview.h"

#include <glib/gi18n.h>

#include "ui/saper-clock.h"
#include "ui/saper-history-text.h"
#include "ui/saper-plot.h"
#include "ui/saper-resources.h"

struct _SaperStatisticsOverview
{
  GtkBox parent_instance;

  GtkLabel *games;
  GtkLabel *wins;
  GtkLabel *win_rate;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkLabel *no_times;
  GtkGrid *best_times;
  GtkWidget *plots;
  SaperPlot *time_plot;
  SaperPlot *speed_plot;
};

G_DEFINE_FINAL_TYPE (SaperStatisticsOverview, saper_statistics_overview, GTK_TYPE_BOX)

static void
saper_statistics_overview_class_init (SaperStatisticsOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAPER_TYPE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/statistics-overview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, games);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, wins);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, win_rate);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, streak);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, best_streak);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, no_times);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, best_times);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, plots);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, time_plot);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, speed_plot);
}

static void
saper_statistics_overview_init (SaperStatisticsOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_count (GtkLabel *label, int count)
{
  g_autofree char *text = g_strdup_printf ("%d", count);

  gtk_label_set_text (label, text);
}

static void
attach_label (GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 1.0, "visible", TRUE, NULL);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
show_best_times (SaperStatisticsOverview *self, const SaperCategory *category,
                 const SaperSummary *summary)
{
  g_list_free_full (gtk_container_get_children (GTK_CONTAINER (self->best_times)),
                    (GDestroyNotify) gtk_widget_destroy);
  gtk_widget_set_visible (GTK_WIDGET (self->no_times), summary->n_best == 0);
  gtk_label_set_text (self->no_times,
                      saper_category_is_ranked (category)
                          ? _ ("A win without pause, undo or help sets a best time.")
                          : _ ("Custom boards have no best times."));

  for (int i = 0; i < summary->n_best; i++)
    {
      g_autofree char *rank = g_strdup_printf ("%d", i + 1);
      g_autofree char *time = saper_format_time (summary->best[i].time, TRUE);
      g_autofree char *date = saper_format_date (summary->best[i].started, FALSE);

      attach_label (self->best_times, 0, i, rank, "dim-label");
      attach_label (self->best_times, 1, i, time, i == 0 ? "heading" : "clock");
      attach_label (self->best_times, 2, i, date, "dim-label");
    }
}

static void
show_plots (SaperStatisticsOverview *self, const SaperSummary *summary, GArray *wins)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (SaperPlotPoint));
  g_autoptr (GArray) speeds = g_array_new (FALSE, FALSE, sizeof (SaperPlotPoint));
  int first = MAX (summary->won - (int) wins->len, 0) + 1;

  for (guint i = 0; i < wins->len; i++)
    {
      const SaperEntry *win = &g_array_index (wins, SaperEntry, i);
      SaperPlotPoint time = { first + i, (double) win->time / 1000 };
      SaperPlotPoint speed = { first + i, win->speed };

      g_array_append_val (times, time);
      g_array_append_val (speeds, speed);
    }

  saper_plot_set_points (self->time_plot, times);
  saper_plot_set_points (self->speed_plot, speeds);
  gtk_widget_set_visible (self->plots, wins->len > 0);
}

void
saper_statistics_overview_set (SaperStatisticsOverview *self, const SaperCategory *category,
                               const SaperSummary *summary, GArray *wins)
{
  g_autofree char *rate = saper_format_share ((double) summary->won / MAX (summary->played, 1));

  show_count (self->games, summary->played);
  show_count (self->wins, summary->won);
  gtk_label_set_text (self->win_rate, rate);
  show_count (self->streak, summary->current_streak);
  show_count (self->best_streak, summary->longest_streak);
  show_best_times (self, category, summary);
  show_plots (self, summary, wins);
}
