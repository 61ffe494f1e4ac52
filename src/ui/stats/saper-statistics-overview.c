#include "ui/stats/saper-statistics-overview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-plot-pen.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-plot.h"

static const char *const period_titles[SAPER_N_PERIODS] = { N_ ("Today"), N_ ("30 Days") };

/* In the order of show_period(). */
static const char *const row_titles[] = {
  N_ ("Games"),       N_ ("Wins"),         N_ ("Win rate"),  N_ ("Without restarts"),
  N_ ("Time played"), N_ ("Typical time"), N_ ("Best time"), N_ ("Typical 3BV/s"),
  N_ ("Best 3BV/s"),
};

#define N_ROWS G_N_ELEMENTS (row_titles)

static const char *const key_titles[] = {
  [SAPER_MARK_PLAYED] = N_ ("Played here"),
  [SAPER_MARK_IMPORTED] = N_ ("Imported"),
  [SAPER_MARK_MEDIAN] = N_ ("Moving median"),
  [SAPER_MARK_ABOVE] = N_ ("Off the scale"),
};

struct _SaperStatisticsOverview
{
  GtkBox parent_instance;

  SaperCategory category; /* all zero until one is given */
  GCancellable *loading;
  gboolean must_announce; /* the page or its category is new to the player */
  GtkLabel *cells[SAPER_N_PERIODS][N_ROWS];
  GtkWidget *keys[G_N_ELEMENTS (key_titles)];

  GtkWidget *figures;
  GtkLabel *games;
  GtkLabel *wins;
  GtkLabel *win_rate;
  GtkLabel *net_win_rate;
  GtkLabel *streak;
  GtkLabel *best_streak;
  GtkLabel *counting;
  GtkWidget *recent;
  GtkGrid *periods;
  GtkLabel *periods_note;
  GtkWidget *plots;
  SaperPlot *time_plot;
  SaperPlot *speed_plot;
  GtkWidget *legend;
  GtkLabel *plots_note;
  GtkLabel *no_plots;
};

G_DEFINE_FINAL_TYPE (SaperStatisticsOverview, saper_statistics_overview, GTK_TYPE_BOX)

static guint game_activated_signal;
static guint failed_signal;

/* Takes @text. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

static char *
format_count (int count)
{
  return g_strdup_printf ("%d", count);
}

static char *
format_rate (int n_wins, int n_games)
{
  return n_games > 0 ? saper_format_share ((double) n_wins / n_games) : g_strdup ("–");
}

static char *
format_figure (SaperFigure figure, double value, gboolean estimated)
{
  double values[SAPER_N_FIGURES] = { 0 };
  g_autofree char *text = NULL;

  values[figure] = value;
  text = saper_format_figure (figure, values, SAPER_STATE_WON);
  return g_strconcat (estimated ? "~" : "", text, NULL);
}

/* Adds a sentence about a @count above 0. */
static void
add_sentence (GString *text, int count, char *sentence)
{
  if (count > 0)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

static void
show_totals (SaperStatisticsOverview *self, const SaperOverview *overview)
{
  const SaperTotals *played = &overview->played;
  int n_claimed = overview->claimed.n_games;
  GString *note = g_string_new (NULL);

  show_text (self->games, format_count (played->n_games));
  show_text (self->wins, format_count (played->n_wins));
  show_text (self->win_rate, format_rate (played->n_wins, played->n_games));
  show_text (self->net_win_rate,
             format_rate (played->n_wins, played->n_games - played->n_restarts));
  show_text (self->streak, format_count (overview->current_streak));
  show_text (self->best_streak, format_count (overview->longest_streak));
  gtk_widget_set_visible (self->figures, played->n_games > 0);

  if (played->n_games == 0)
    g_string_append (note, n_claimed > 0 ? _ ("You have not played this board in Saper yet.")
                                         : _ ("No Games Yet"));
  add_sentence (note, played->n_games,
                g_strdup_printf (_ ("Restarts, which are games abandoned within %d s: %d."),
                                 SAPER_RESTART_SECONDS, played->n_restarts));
  add_sentence (note, n_claimed,
                g_strdup_printf (ngettext ("Win rates and streaks count only games played here, "
                                           "not your %d imported game.",
                                           "Win rates and streaks count only games played here, "
                                           "not your %d imported games.",
                                           n_claimed),
                                 n_claimed));
  show_text (self->counting, g_string_free (note, FALSE));
}

static void
show_period (SaperStatisticsOverview *self, SaperPeriod period, const SaperPeriodPlay *play)
{
  const SaperTotals *totals = &play->totals;
  char *texts[N_ROWS] = {
    format_count (totals->n_games),
    format_count (totals->n_wins),
    format_rate (totals->n_wins, totals->n_games),
    format_rate (totals->n_wins, totals->n_games - totals->n_restarts),
    saper_format_time (totals->time, FALSE),
    format_figure (SAPER_FIGURE_TIME, play->median_time, play->sampled),
    format_figure (SAPER_FIGURE_TIME, play->best_time, FALSE),
    format_figure (SAPER_FIGURE_SPEED, play->median_speed, play->sampled),
    format_figure (SAPER_FIGURE_SPEED, play->best_speed, FALSE),
  };

  for (gsize row = 0; row < N_ROWS; row++)
    {
      g_autofree char *name = g_strdup_printf ("%s, %s: %s", _ (period_titles[period]),
                                               _ (row_titles[row]), texts[row]);

      show_text (self->cells[period][row], texts[row]);
      atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->cells[period][row])), name);
    }
}

static void
show_periods (SaperStatisticsOverview *self, const SaperOverview *overview)
{
  gboolean sampled = FALSE;

  for (SaperPeriod period = 0; period < SAPER_N_PERIODS; period++)
    {
      show_period (self, period, &overview->periods[period]);
      sampled |= overview->periods[period].sampled;
    }

  show_text (self->periods_note,
             g_strjoin (" ", _ ("Typical is the median win, and best is the best ranked one."),
                        sampled ? _ ("~ marks the median of a sample.") : NULL, NULL));
  gtk_widget_set_visible (self->recent, overview->played.n_games > 0);
}

static void
show_plots (SaperStatisticsOverview *self, const SaperOverview *overview)
{
  int n_shown = (int) overview->wins->len;
  int n_undated = overview->played.n_wins + overview->claimed.n_wins - overview->n_dated_wins;
  g_autoptr (GString) note = g_string_new (NULL);

  saper_plot_set_wins (self->time_plot, overview->wins, SAPER_FIGURE_TIME);
  saper_plot_set_wins (self->speed_plot, overview->wins, SAPER_FIGURE_SPEED);
  gtk_widget_set_visible (self->keys[SAPER_MARK_PLAYED], overview->played.n_wins > 0);
  gtk_widget_set_visible (self->keys[SAPER_MARK_IMPORTED], overview->claimed.n_wins > 0);
  gtk_widget_set_visible (self->keys[SAPER_MARK_ABOVE],
                          saper_plot_has_outliers (self->time_plot)
                              || saper_plot_has_outliers (self->speed_plot));

  add_sentence (note, n_shown, g_strdup (_ ("A point opens its replay.")));
  add_sentence (
      note, overview->n_dated_wins - n_shown,
      g_strdup_printf (ngettext ("This is a sample: %d of %d win.",
                                 "This is a sample: %d of %d wins.", overview->n_dated_wins),
                       n_shown, overview->n_dated_wins));
  add_sentence (note, n_undated,
                g_strdup_printf (ngettext ("%d win has no date, and is not plotted.",
                                           "%d wins have no date, and are not plotted.", n_undated),
                                 n_undated));

  gtk_label_set_text (self->plots_note, note->str);
  gtk_label_set_text (self->no_plots,
                      note->len > 0 ? note->str : _ ("Your wins will be plotted here."));
  gtk_widget_set_visible (self->plots, n_shown > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->no_plots), n_shown == 0);
}

static void
announce (SaperStatisticsOverview *self, const SaperOverview *overview)
{
  GtkLabel *figures[] = { self->games,  self->wins,        self->win_rate,
                          self->streak, self->best_streak, self->net_win_rate };

  if (overview->played.n_games > 0)
    saper_announce_figures (figures, G_N_ELEMENTS (figures));
  if (overview->played.n_games == 0 || overview->claimed.n_games > 0)
    saper_announce (GTK_WIDGET (self), gtk_label_get_text (self->counting));
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperStatisticsOverview) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperOverview) overview = saper_overview_read_finish (result, &error);

  if (overview == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        g_signal_emit (self, failed_signal, 0, error->message);
      return;
    }

  show_totals (self, overview);
  show_periods (self, overview);
  show_plots (self, overview);
  gtk_widget_set_opacity (GTK_WIDGET (self), 1);
  if (self->must_announce)
    announce (self, overview);
  self->must_announce = FALSE;
}

static void
stop_loading (SaperStatisticsOverview *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
start_loading (SaperStatisticsOverview *self)
{
  stop_loading (self);
  if (self->category.width == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->loading = g_cancellable_new ();
  saper_overview_read_async (&self->category, self->loading, on_read, g_object_ref (self));
}

static void
saper_statistics_overview_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (saper_statistics_overview_parent_class)->map (widget);
  SAPER_STATISTICS_OVERVIEW (widget)->must_announce = TRUE;
  start_loading (SAPER_STATISTICS_OVERVIEW (widget));
}

/* A widget is unmapped before it is destroyed, so this cancels then too. */
static void
saper_statistics_overview_unmap (GtkWidget *widget)
{
  stop_loading (SAPER_STATISTICS_OVERVIEW (widget));
  GTK_WIDGET_CLASS (saper_statistics_overview_parent_class)->unmap (widget);
}

static void
on_game_activated (SaperStatisticsOverview *self, gint64 row)
{
  g_signal_emit (self, game_activated_signal, 0, row);
}

static void
saper_statistics_overview_class_init (SaperStatisticsOverviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = saper_statistics_overview_map;
  widget_class->unmap = saper_statistics_overview_unmap;
  game_activated_signal =
      g_signal_new ("game-activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (SAPER_TYPE_PLOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/statistics-overview.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, figures);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, games);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, wins);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, win_rate);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, net_win_rate);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, streak);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, best_streak);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, counting);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, recent);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, periods);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, periods_note);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, plots);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, time_plot);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, speed_plot);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, legend);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, plots_note);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsOverview, no_plots);
  gtk_widget_class_bind_template_callback (widget_class, on_game_activated);
}

static void
attach_label (GtkGrid *grid, GtkLabel *label, int column, int row, const char *style)
{
  g_object_set (label, "visible", TRUE, "xalign", column == 0 ? 0.0 : 1.0, NULL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (label)), style);
  gtk_grid_attach (grid, GTK_WIDGET (label), column, row, 1, 1);
}

static gboolean
draw_key (GtkWidget *swatch, cairo_t *cr, gpointer mark)
{
  SaperPlotPen pen = saper_plot_pen_for_widget (swatch, cr);

  saper_plot_pen_draw_mark (&pen, GPOINTER_TO_INT (mark),
                            gtk_widget_get_allocated_width (swatch) / 2.0,
                            round (gtk_widget_get_allocated_height (swatch) / 2.0));
  return GDK_EVENT_PROPAGATE;
}

static void
add_key (SaperStatisticsOverview *self, SaperMark mark)
{
  GtkWidget *key = g_object_new (GTK_TYPE_BOX, "spacing", 3, "parent", self->legend, NULL);
  GtkWidget *swatch = g_object_new (GTK_TYPE_DRAWING_AREA, "width-request",
                                    mark == SAPER_MARK_MEDIAN ? 18 : 10, "parent", key, NULL);

  g_signal_connect (swatch, "draw", G_CALLBACK (draw_key), GINT_TO_POINTER (mark));
  g_object_new (GTK_TYPE_LABEL, "label", _ (key_titles[mark]), "wrap", TRUE, "parent", key, NULL);
  gtk_widget_show_all (key);
  self->keys[mark] = key;
}

static void
saper_statistics_overview_init (SaperStatisticsOverview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* The captions do not flash up ahead of their numbers. */
  gtk_widget_set_opacity (GTK_WIDGET (self), 0);

  for (int row = 0; row < (int) N_ROWS; row++)
    attach_label (self->periods, GTK_LABEL (gtk_label_new (_ (row_titles[row]))), 0, row + 1,
                  "dim-label");

  for (int period = 0; period < SAPER_N_PERIODS; period++)
    {
      attach_label (self->periods, GTK_LABEL (gtk_label_new (_ (period_titles[period]))),
                    period + 1, 0, "heading");
      for (int row = 0; row < (int) N_ROWS; row++)
        {
          self->cells[period][row] = GTK_LABEL (gtk_label_new (NULL));
          attach_label (self->periods, self->cells[period][row], period + 1, row + 1, "clock");
        }
    }

  for (SaperMark mark = 0; mark < G_N_ELEMENTS (key_titles); mark++)
    add_key (self, mark);
}

void
saper_statistics_overview_load (SaperStatisticsOverview *self, const SaperCategory *category)
{
  self->must_announce |= !saper_category_equal (category, &self->category);
  self->category = *category;
  start_loading (self);
}
