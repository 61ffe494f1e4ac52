#include "ui/stats/saper-statistics-overview.h"

#include <glib/gi18n.h>

#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-plot.h"

struct _SaperStatisticsOverview
{
  GtkBox parent_instance;

  GtkLabel *games;
  GtkLabel *wins;
  GtkLabel *win_rate;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkLabel *no_times;
  GtkWidget *best_times;
  gint64 best_rows[SAPER_N_BEST_TIMES];
  GtkWidget *plots;
  SaperPlot *time_plot;
  SaperPlot *speed_plot;
};

G_DEFINE_FINAL_TYPE (SaperStatisticsOverview, saper_statistics_overview, GTK_TYPE_BOX)

static guint game_activated_signal;

static void
saper_statistics_overview_class_init (SaperStatisticsOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  game_activated_signal =
      g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);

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
on_best_time_clicked (SaperStatisticsOverview *self, GtkWidget *button)
{
  int place;

  gtk_container_child_get (GTK_CONTAINER (self->best_times), button, "position", &place, NULL);
  g_signal_emit (self, game_activated_signal, 0, self->best_rows[place]);
}

static void
add_best_time (SaperStatisticsOverview *self, int place, const SaperEntry *entry)
{
  g_autofree char *rank = g_strdup_printf ("%d", place + 1);
  g_autofree char *time = saper_format_time (saper_entry_get_time (entry), TRUE);
  g_autofree char *date = saper_format_date (entry->started, FALSE);
  /* Translators: a button that shows a game, with its time and its day. */
  g_autofree char *name = g_strdup_printf (_ ("Replay %s of %s"), time, date);
  const struct
  {
    const char *text;
    const char *style;
    int width;
  } labels[] = {
    { rank, "dim-label", 2 },
    { time, place == 0 ? "heading" : "clock", 9 },
    { date, "dim-label", 13 },
  };
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "tooltip-text",
                                    _ ("Watch the Replay"), NULL);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "parent", button, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", labels[i].text, "xalign", 1.0, "width-chars",
                        labels[i].width, "hexpand", i == 1, "parent", box, NULL);

      gtk_style_context_add_class (gtk_widget_get_style_context (label), labels[i].style);
    }

  atk_object_set_name (gtk_widget_get_accessible (button), name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_best_time_clicked), self);
  gtk_widget_set_hexpand (button, FALSE);
  gtk_widget_show_all (button);
  gtk_container_add (GTK_CONTAINER (self->best_times), button);
  self->best_rows[place] = entry->row;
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
    add_best_time (self, i, &summary->best[i]);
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
      SaperPlotPoint time = { first + i, win->figures[SAPER_FIGURE_TIME] / 1000 };
      SaperPlotPoint speed = { first + i, win->figures[SAPER_FIGURE_SPEED] };

      g_array_append_val (times, time);
      g_array_append_val (speeds, speed);
    }

  saper_plot_set_points (self->time_plot, times);
  saper_plot_set_points (self->speed_plot, speeds);
  gtk_widget_set_visible (self->plots, wins->len > 0);
}

static void
announce (SaperStatisticsOverview *self, const SaperSummary *summary)
{
  GtkLabel *figures[] = { self->games, self->wins, self->win_rate, self->streak,
                          self->best_streak };

  if (summary->played == 0)
    {
      saper_announce (GTK_WIDGET (self), _ ("No Games Yet"));
      return;
    }

  saper_announce_figures (figures, G_N_ELEMENTS (figures));
  if (summary->n_best > 0)
    {
      g_autofree char *time = saper_format_time (saper_entry_get_time (&summary->best[0]), TRUE);
      g_autofree char *text = g_strdup_printf (_ ("Your best is %s."), time);

      saper_announce (GTK_WIDGET (self), text);
    }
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
  announce (self, summary);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperStatisticsOverview) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperReport) report = saper_statistics_report_finish (result, &error);

  if (gtk_widget_get_parent (GTK_WIDGET (self)) == NULL)
    return;

  if (report != NULL)
    saper_statistics_overview_set (self, &report->category, &report->summary, report->wins);
  else
    g_signal_emit_by_name (self, "failed", error->message);
}

void
saper_statistics_overview_load (SaperStatisticsOverview *self, const SaperCategory *category)
{
  saper_statistics_report_async (category, NULL, on_read, g_object_ref (self));
}
