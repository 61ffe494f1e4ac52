#include "ui/saper-statistics-window.h"

#include "ui/saper-game-list.h"
#include "ui/saper-history-jobs.h"
#include "ui/saper-history-text.h"
#include "ui/saper-resources.h"
#include "ui/saper-statistics-overview.h"

#define N_PLOTTED_WINS 500

/* All that one trip to the history brings. */
typedef struct
{
  SaperCategory category;
  SaperSummary summary;
  GArray *wins;
  GArray *categories;
} Report;

struct _SaperStatisticsWindow
{
  GtkWindow parent_instance;

  GArray *categories; /* a SaperCategory for each row of the chooser */
  GCancellable *loading;
  int n_listed; /* the games that there were when the list was loaded, or -1 to load it anew */

  GtkComboBoxText *chooser;
  GtkWidget *switcher;
  SaperHistoryJobs *jobs;
  GtkStack *content;
  SaperStatisticsOverview *overview;
  SaperGameList *list;
};

G_DEFINE_FINAL_TYPE (SaperStatisticsWindow, saper_statistics_window, GTK_TYPE_WINDOW)

static void
report_free (Report *report)
{
  g_clear_pointer (&report->wins, g_array_unref);
  g_clear_pointer (&report->categories, g_array_unref);
  g_free (report);
}

/* Returns the chooser's row for @category, which it adds if need be. */
static int
offer_category (SaperStatisticsWindow *self, const SaperCategory *category)
{
  g_autofree char *title = NULL;

  for (guint i = 0; i < self->categories->len; i++)
    if (saper_category_equal (category, &g_array_index (self->categories, SaperCategory, i)))
      return (int) i;

  title = saper_format_category (category);
  g_array_append_vals (self->categories, category, 1);
  gtk_combo_box_text_append_text (self->chooser, title);
  return (int) self->categories->len - 1;
}

static void
offer_ranked_categories (SaperStatisticsWindow *self)
{
  for (SaperMode mode = 0; saper_mode_names[mode] != NULL; mode++)
    {
      for (int i = 0; i < SAPER_N_LEVELS; i++)
        {
          const SaperLevel *level = &saper_levels[i];

          offer_category (self,
                          &(SaperCategory){ level->width, level->height, level->n_mines, mode });
        }

      offer_category (self, &(SaperCategory){ 8, 8, 10, mode });
    }
}

static void
read_report (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Report *report = data;
  GError *error = NULL;

  report->categories = saper_statistics_list_categories (cancellable, &error);

  if (error == NULL
      && saper_statistics_summarize (&report->category, &report->summary, cancellable, &error))
    report->wins =
        saper_statistics_list_wins (&report->category, N_PLOTTED_WINS, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
show_content (SaperStatisticsWindow *self, const char *name)
{
  gtk_stack_set_visible_child_name (self->content, name);
  gtk_widget_set_sensitive (self->switcher, g_str_equal (name, "pages"));
}

static void
on_report_read (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperStatisticsWindow *self = data;
  const Report *report = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    {
      /* The answer is outdated, or the window is gone. */
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

      saper_history_jobs_show_error (self->jobs, error->message);
      show_content (self, "failed");
      return;
    }

  for (guint i = 0; i < report->categories->len; i++)
    offer_category (self, &g_array_index (report->categories, SaperCategory, i));

  saper_statistics_overview_set (self->overview, &report->category, &report->summary, report->wins);
  show_content (self, report->summary.played > 0 ? "pages" : "empty");

  if (self->n_listed != report->summary.played)
    saper_game_list_load (self->list, &report->category);

  self->n_listed = report->summary.played;
}

static void
refresh (SaperStatisticsWindow *self)
{
  int row = gtk_combo_box_get_active (GTK_COMBO_BOX (self->chooser));
  Report *report = g_new0 (Report, 1);
  g_autoptr (GTask) task = NULL;

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();

  report->category = g_array_index (self->categories, SaperCategory, row);
  task = g_task_new (NULL, self->loading, on_report_read, self);
  g_task_set_task_data (task, report, (GDestroyNotify) report_free);
  g_task_run_in_thread (task, read_report);
}

static void
reload (SaperStatisticsWindow *self)
{
  self->n_listed = -1;
  refresh (self);
}

static gboolean
saper_statistics_window_focus_in_event (GtkWidget *widget, GdkEventFocus *event)
{
  refresh (SAPER_STATISTICS_WINDOW (widget));
  return GTK_WIDGET_CLASS (saper_statistics_window_parent_class)->focus_in_event (widget, event);
}

static void
saper_statistics_window_dispose (GObject *object)
{
  SaperStatisticsWindow *self = SAPER_STATISTICS_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  G_OBJECT_CLASS (saper_statistics_window_parent_class)->dispose (object);
  g_clear_pointer (&self->categories, g_array_unref);
}

static void
saper_statistics_window_class_init (SaperStatisticsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GtkBindingSet *keys = gtk_binding_set_by_class (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_statistics_window_dispose;
  widget_class->focus_in_event = saper_statistics_window_focus_in_event;

  g_signal_new_class_handler ("close", G_TYPE_FROM_CLASS (klass),
                              G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK (gtk_window_close),
                              NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_binding_entry_add_signal (keys, GDK_KEY_Escape, 0, "close", 0);
  gtk_binding_entry_add_signal (keys, GDK_KEY_w, GDK_CONTROL_MASK, "close", 0);

  g_type_ensure (SAPER_TYPE_GAME_LIST);
  g_type_ensure (SAPER_TYPE_HISTORY_JOBS);
  g_type_ensure (SAPER_TYPE_STATISTICS_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/statistics-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, content);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, overview);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, list);
  gtk_widget_class_bind_template_callback (widget_class, reload);
}

static void
saper_statistics_window_init (SaperStatisticsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history",
                                  saper_history_jobs_get_actions (self->jobs));
  g_signal_connect_object (self->list, "failed", G_CALLBACK (saper_history_jobs_show_error),
                           self->jobs, G_CONNECT_SWAPPED);

  self->categories = g_array_new (FALSE, FALSE, sizeof (SaperCategory));
  offer_ranked_categories (self);
}

GtkWidget *
saper_statistics_window_new (GtkWindow *parent, const SaperRules *rules)
{
  SaperStatisticsWindow *self =
      g_object_new (SAPER_TYPE_STATISTICS_WINDOW, "transient-for", parent, NULL);
  SaperCategory category = saper_category_for_rules (rules);

  gtk_combo_box_set_active (GTK_COMBO_BOX (self->chooser), offer_category (self, &category));
  return GTK_WIDGET (self);
}
