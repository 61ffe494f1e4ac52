#include "ui/stats/saper-history-jobs.h"

#include <glib/gi18n.h>

#include "store/saper-history-backup.h"
#include "store/saper-history-export.h"
#include "ui/base/saper-file-chooser.h"
#include "ui/base/saper-resources.h"
#include "ui/board/saper-announcer.h"

#define PULSE_MS 100
#define JOBS_KEY "saper-history-jobs"

typedef struct
{
  const char *action;
  const char *title;
  const char *progress;
  const char *done;

  const char *file_name; /* NULL for restoring, which reads its file */
  void (*start) (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                 gpointer data);
  gboolean (*finish) (GAsyncResult *result, SaperTransfer *transfer, GError **error);
} Job;

static gboolean
finish_export (GAsyncResult *result, SaperTransfer *transfer, GError **error)
{
  *transfer = (SaperTransfer){ 0 };
  return saper_history_export_csv_finish (result, error);
}

static const Job jobs[] = {
  { "export", N_ ("Export CSV"), N_ ("Exporting…"), N_ ("The history was exported."),
    "saper-history.csv", saper_history_export_csv_async, finish_export },
  { "back-up", N_ ("Back Up"), N_ ("Backing up…"), N_ ("The history was backed up."),
    "saper-backup.sqlite", saper_history_backup_async, saper_history_backup_finish },
  { "restore", N_ ("Restore"), N_ ("Restoring…"),
    N_ ("The history already has every game of this backup."), NULL, saper_history_restore_async,
    saper_history_restore_finish },
};

struct _SaperHistoryJobs
{
  GtkBox parent_instance;

  GSimpleActionGroup *actions;
  const Job *chosen;         /* whose file is asked for */
  const Job *job;            /* that runs, or ran last */
  GCancellable *cancellable; /* NULL unless a job runs */
  guint pulse_id;

  GtkInfoBar *notice;
  GtkLabel *message;
  GtkWidget *running;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (SaperHistoryJobs, saper_history_jobs, GTK_TYPE_BOX)

static guint changed_signal;

static void
show_notice (SaperHistoryJobs *self, GtkMessageType type, const char *message)
{
  gtk_label_set_text (self->message, message);
  gtk_info_bar_set_message_type (self->notice, type);
  /* Orca would read an info bar as well as the announcement, and at times without its text. */
  atk_object_set_role (gtk_widget_get_accessible (GTK_WIDGET (self->notice)), ATK_ROLE_PANEL);
  gtk_widget_show (GTK_WIDGET (self->notice));
  saper_announce (GTK_WIDGET (self), message);
}

static void
enable_actions (SaperHistoryJobs *self, gboolean enabled)
{
  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), jobs[i].action)),
        enabled);
}

/* Returns (transfer full) how the job ended, or NULL if there is nothing to say. */
static char *
describe_end (const Job *job, const SaperTransfer *transfer, const GError *error)
{
  int n_games = transfer->n_games;

  if (error != NULL)
    return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? NULL
                                                                     : g_strdup (error->message);
  if (job->file_name == NULL && (n_games > 0 || transfer->backup.n_lost > 0))
    return g_strdup_printf (ngettext ("%d game was restored.", "%d games were restored.", n_games),
                            n_games);

  return g_strdup (_ (job->done));
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperHistoryJobs) self = data;
  g_autoptr (GError) error = NULL;
  SaperTransfer transfer;
  gboolean done = self->job->finish (result, &transfer, &error);
  g_autofree char *notice = saper_transfer_dup_notice (&transfer);
  g_autofree char *end = describe_end (self->job, &transfer, error);

  /* The window was closed. */
  if (self->actions == NULL)
    return;

  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->pulse_id, g_source_remove);
  gtk_widget_hide (self->running);
  enable_actions (self, TRUE);

  if (notice != NULL)
    {
      g_autofree char *message = g_strjoin ("\n", notice, end, NULL);
      gboolean warns =
          transfer.history.found || transfer.backup.found || transfer.kept_as[0] != '\0';
      GtkMessageType type = warns ? GTK_MESSAGE_WARNING : GTK_MESSAGE_INFO;

      show_notice (self, done ? type : GTK_MESSAGE_ERROR, message);
    }
  else if (end != NULL)
    show_notice (self, done ? GTK_MESSAGE_INFO : GTK_MESSAGE_ERROR, end);

  if (self->job->file_name == NULL || transfer.history.found)
    g_signal_emit (self, changed_signal, 0);
}

/* A job that ends before the first pulse shows no bar. */
static gboolean
pulse (gpointer data)
{
  SaperHistoryJobs *self = data;

  gtk_widget_show (self->running);
  gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
start (GtkWindow *window, GFile *file)
{
  SaperHistoryJobs *self = g_object_get_data (G_OBJECT (window), JOBS_KEY);

  self->job = self->chosen;
  self->cancellable = g_cancellable_new ();
  self->pulse_id = g_timeout_add (PULSE_MS, pulse, self);
  gtk_progress_bar_set_text (self->progress, _ (self->job->progress));
  gtk_widget_hide (GTK_WIDGET (self->notice));
  enable_actions (self, FALSE);
  self->job->start (file, self->cancellable, on_done, g_object_ref (self));
}

static void
choose_file (SaperHistoryJobs *self, GVariant *parameter, GAction *action)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self)));
  const Job *job = jobs;

  while (!g_str_equal (job->action, g_action_get_name (action)))
    job++;

  self->chosen = job;
  g_object_set_data (G_OBJECT (window), JOBS_KEY, self);
  saper_file_chooser_ask (
      window, job->file_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
      _ (job->title), job->file_name, start);
}

static void
on_cancel (SaperHistoryJobs *self)
{
  g_cancellable_cancel (self->cancellable);
}

static void
saper_history_jobs_dispose (GObject *object)
{
  SaperHistoryJobs *self = SAPER_HISTORY_JOBS (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->pulse_id, g_source_remove);
  g_clear_object (&self->actions);
  G_OBJECT_CLASS (saper_history_jobs_parent_class)->dispose (object);
}

static void
saper_history_jobs_class_init (SaperHistoryJobsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = saper_history_jobs_dispose;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/history-jobs.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperHistoryJobs, notice);
  gtk_widget_class_bind_template_child (widget_class, SaperHistoryJobs, message);
  gtk_widget_class_bind_template_child (widget_class, SaperHistoryJobs, running);
  gtk_widget_class_bind_template_child (widget_class, SaperHistoryJobs, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_hide);
}

static void
saper_history_jobs_init (SaperHistoryJobs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (jobs[i].action, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (choose_file), self,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
    }
}

GActionGroup *
saper_history_jobs_get_actions (SaperHistoryJobs *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
saper_history_jobs_show_warning (SaperHistoryJobs *self, const char *message)
{
  show_notice (self, GTK_MESSAGE_WARNING, message);
}

void
saper_history_jobs_show_error (SaperHistoryJobs *self, const char *message)
{
  show_notice (self, GTK_MESSAGE_ERROR, message);
}
