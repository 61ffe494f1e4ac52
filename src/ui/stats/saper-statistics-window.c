#include "ui/stats/saper-statistics-window.h"

#include <glib/gi18n.h>

#include "store/saper-history.h"
#include "store/saper-statistics.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-coach-page.h"
#include "ui/stats/saper-game-list.h"
#include "ui/stats/saper-history-jobs.h"
#include "ui/stats/saper-import-dialog.h"
#include "ui/stats/saper-losses-page.h"
#include "ui/stats/saper-players-page.h"
#include "ui/stats/saper-records-page.h"
#include "ui/stats/saper-statistics-overview.h"

#define MAX_OTHER_CATEGORIES 4

struct _SaperStatisticsWindow
{
  GtkWindow parent_instance;

  GArray *categories; /* a SaperCategory for each row of the chooser */
  GCancellable *loading;
  gboolean loaded;     /* whether the pages have the chosen category */
  gboolean has_games;  /* whether that has any */
  gboolean told_empty; /* whether a screen reader has heard that it has none */
  gint64 stamp;        /* of the history that is shown */
  gboolean checked;    /* whether a failure has had the history checked, since it last changed */
  int n_imported;      /* or -1 until it is known */
  GCancellable *closing;

  GtkComboBoxText *chooser;
  GtkWidget *switcher;
  SaperHistoryJobs *jobs;
  GtkStack *content;
  GtkProgressBar *upgrade;
  GtkLabel *no_games;
  GtkContainer *others;
  SaperStatisticsOverview *overview;
  SaperRecordsPage *records;
  GtkStack *pages;
  SaperGameList *list;
  SaperLossesPage *losses;
  SaperCoachPage *coach;
  SaperPlayersPage *imported;
};

G_DEFINE_FINAL_TYPE (SaperStatisticsWindow, saper_statistics_window, GTK_TYPE_WINDOW)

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
    }
}

/* The imported games belong to no category, so they show even where it is empty. */
static void
show_page (SaperStatisticsWindow *self)
{
  gboolean imported, empty;

  if (!self->loaded || gtk_widget_in_destruction (GTK_WIDGET (self)))
    return;

  imported = gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->imported);
  empty = !imported && !self->has_games;
  if (empty && !self->told_empty)
    saper_announce (GTK_WIDGET (self), gtk_label_get_text (self->no_games));
  self->told_empty = empty;

  gtk_stack_set_visible_child_name (self->content, empty ? "empty" : "pages");
  gtk_widget_set_sensitive (self->switcher, self->n_imported > 0 || self->has_games);
  gtk_widget_set_sensitive (GTK_WIDGET (self->chooser), !imported);
}

/* Games that arrive while the window is open come to the front. */
static void
show_imported (SaperStatisticsWindow *self, int n_imported)
{
  gtk_widget_set_visible (GTK_WIDGET (self->imported), n_imported > 0);
  saper_players_page_load (self->imported);
  if (n_imported > self->n_imported && self->n_imported >= 0)
    gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->imported));
  self->n_imported = n_imported;
}

static void reload (SaperStatisticsWindow *self);

static void
on_repaired (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperStatisticsWindow) self = data;
  g_autofree SaperDamage *damage = saper_history_repair_finish (result, NULL);

  if (damage != NULL && damage->found)
    {
      g_autofree char *notice = saper_damage_describe_history (damage);

      saper_history_jobs_show_warning (self->jobs, notice);
      reload (self);
    }
}

/* If the cause is damage, the repair's notice takes the place of @message. */
static void
on_failed (SaperStatisticsWindow *self, const char *message)
{
  saper_history_jobs_show_error (self->jobs, message);
  if (self->checked)
    return;

  self->checked = TRUE;
  saper_history_repair_async (self->closing, on_repaired, g_object_ref (self));
}

static char *
format_title (const SaperRecord *record)
{
  SaperCategory category = saper_category_for_rules (&record->rules);
  g_autofree char *level = saper_format_category (&category);
  g_autofree char *date = saper_format_date (record->started, TRUE);

  /* Translators: a level and when a game began, as the title of its replay. */
  return record->started != 0 ? g_strdup_printf (C_ ("replay", "%s, %s"), level, date)
                              : g_steal_pointer (&level);
}

static void
on_game_read (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperStatisticsWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = saper_history_load_finish (result, &error);
  g_autofree char *title = record != NULL ? format_title (record) : NULL;

  if (record != NULL)
    g_signal_emit_by_name (self, "replay-requested", record, title);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    on_failed (self, error->message);
}

static void
replay (SaperStatisticsWindow *self, gint64 row)
{
  saper_history_load_async (row, self->closing, on_game_read, g_object_ref (self));
}

static void
show_upgrade (SaperStatisticsWindow *self, const SaperSurvey *survey)
{
  if (!g_str_equal (gtk_stack_get_visible_child_name (self->content), "upgrading"))
    saper_announce (GTK_WIDGET (self), gtk_progress_bar_get_text (self->upgrade));

  gtk_progress_bar_set_fraction (self->upgrade,
                                 1 - (double) survey->n_outdated / MAX (survey->n_games, 1));
  gtk_stack_set_visible_child_name (self->content, "upgrading");
  gtk_widget_set_sensitive (self->switcher, FALSE);
}

static void
choose_other (SaperStatisticsWindow *self, GObject *button)
{
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->chooser),
                            GPOINTER_TO_INT (g_object_get_data (button, "row")));
  gtk_widget_child_focus (GTK_WIDGET (self->chooser), GTK_DIR_TAB_FORWARD);
}

/* An empty category leads to those that have games, lest a history seem lost. */
static void
offer_others (SaperStatisticsWindow *self, const GArray *played)
{
  gtk_container_foreach (self->others, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  for (guint i = 0; !self->has_games && i < MIN (played->len, MAX_OTHER_CATEGORIES); i++)
    {
      const SaperCategory *category = &g_array_index (played, SaperCategory, i);
      g_autofree char *title = saper_format_category (category);
      /* Translators: a button that shows the statistics of a level, such as Expert. */
      g_autofree char *label = g_strdup_printf (C_ ("statistics", "Show %s"), title);
      GtkWidget *button = gtk_button_new_with_label (label);

      g_object_set_data (G_OBJECT (button), "row",
                         GINT_TO_POINTER (offer_category (self, category)));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (choose_other), self);
      gtk_container_add (self->others, button);
      gtk_widget_show (button);
    }
}

static void
show_survey (SaperStatisticsWindow *self, const SaperSurvey *survey)
{
  int row = gtk_combo_box_get_active (GTK_COMBO_BOX (self->chooser));
  SaperCategory category = g_array_index (self->categories, SaperCategory, row);

  self->has_games = FALSE;
  for (guint i = 0; i < survey->categories->len; i++)
    if (offer_category (self, &g_array_index (survey->categories, SaperCategory, i)) == row)
      self->has_games = TRUE;

  /* What has not changed stays, and keeps the keyboard's place. */
  if (!self->loaded || self->stamp != survey->stamp)
    {
      saper_statistics_overview_load (self->overview, &category);
      saper_records_page_load (self->records, &category);
      saper_game_list_load (self->list, &category);
      saper_coach_page_load (self->coach, &category);
      show_imported (self, survey->n_imported);
      offer_others (self, survey->categories);
      self->checked = FALSE;
    }
  saper_losses_page_load (self->losses, &category);

  self->loaded = TRUE;
  self->stamp = survey->stamp;
  show_page (self);
}

static void
on_surveyed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperStatisticsWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperSurvey) survey = saper_statistics_survey_finish (result, &error);

  /* The answer is outdated, or the window is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (survey == NULL)
    {
      on_failed (self, error->message);
      gtk_stack_set_visible_child_name (self->content, "failed");
      gtk_widget_set_sensitive (self->switcher, FALSE);
    }
  else if (survey->n_outdated > 0)
    {
      show_upgrade (self, survey);
      reload (self);
    }
  else
    show_survey (self, survey);
}

static void
refresh (SaperStatisticsWindow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  saper_statistics_survey_async (self->loading, on_surveyed, g_object_ref (self));
}

static void
reload (SaperStatisticsWindow *self)
{
  self->loaded = FALSE;
  self->told_empty = FALSE;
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
  g_cancellable_cancel (self->closing);
  g_clear_object (&self->closing);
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

  g_signal_new ("replay-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_STRING);
  g_signal_new_class_handler ("close", G_TYPE_FROM_CLASS (klass),
                              G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK (gtk_window_close),
                              NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_binding_entry_add_signal (keys, GDK_KEY_Escape, 0, "close", 0);
  gtk_binding_entry_add_signal (keys, GDK_KEY_w, GDK_CONTROL_MASK, "close", 0);

  g_type_ensure (SAPER_TYPE_COACH_PAGE);
  g_type_ensure (SAPER_TYPE_GAME_LIST);
  g_type_ensure (SAPER_TYPE_HISTORY_JOBS);
  g_type_ensure (SAPER_TYPE_LOSSES_PAGE);
  g_type_ensure (SAPER_TYPE_PLAYERS_PAGE);
  g_type_ensure (SAPER_TYPE_RECORDS_PAGE);
  g_type_ensure (SAPER_TYPE_STATISTICS_OVERVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SAPER_RESOURCE ("ui/statistics-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, content);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, upgrade);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, no_games);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, others);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, overview);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, records);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, losses);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, coach);
  gtk_widget_class_bind_template_child (widget_class, SaperStatisticsWindow, imported);
  gtk_widget_class_bind_template_callback (widget_class, show_page);
  gtk_widget_class_bind_template_callback (widget_class, replay);
  gtk_widget_class_bind_template_callback (widget_class, on_failed);
  gtk_widget_class_bind_template_callback (widget_class, reload);
}

static void
saper_statistics_window_init (SaperStatisticsWindow *self)
{
  g_autoptr (GSimpleAction) import = g_simple_action_new ("import", NULL);
  GActionGroup *actions;

  self->n_imported = -1;
  self->closing = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  actions = saper_history_jobs_get_actions (self->jobs);
  g_signal_connect_object (import, "activate", G_CALLBACK (saper_import_dialog_ask), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (import));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "history", actions);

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
