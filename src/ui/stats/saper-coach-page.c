#include "ui/stats/saper-coach-page.h"

#include <glib/gi18n.h>

#include "store/saper-coaching.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-advice-view.h"

struct _SaperCoachPage
{
  GtkBox parent_instance;

  SaperCategory category;
  GCancellable *loading;
  gboolean current; /* whether @view has all the games of @category */

  GtkWidget *view; /* both are NULL until the page is first shown */
  GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE (SaperCoachPage, saper_coach_page, GTK_TYPE_BOX)

static guint failed_signal;

static void
give_up (SaperCoachPage *self, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_widget_hide (self->progress);
  g_signal_emit (self, failed_signal, 0, error->message);
}

static void
on_advised (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperCoachPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree SaperCoaching *coaching = saper_coaching_advise_finish (result, &error);

  if (coaching == NULL)
    {
      give_up (self, error);
      return;
    }

  self->current = TRUE;
  gtk_widget_hide (self->progress);
  gtk_widget_show (self->view);
  saper_advice_view_show (SAPER_ADVICE_VIEW (self->view), coaching);
}

static void
show_progress (SaperCoachPage *self, int n_done, int n_games)
{
  g_autofree char *text = g_strdup_printf (
      ngettext ("Worked out %d of %d game", "Worked out %d of %d games", n_games), n_done, n_games);

  if (gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (self->progress)) == 0)
    saper_announce (GTK_WIDGET (self), text);

  gtk_widget_hide (self->view);
  g_object_set (self->progress, "text", text, "fraction", (double) n_done / n_games, "visible",
                TRUE, NULL);
}

/* One batch is enough for a few new games, so then the old advice stays until the new is ready. */
static void
on_worked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperCoachPage) self = data;
  g_autoptr (GError) error = NULL;
  SaperCoachProgress progress;

  if (!saper_coaching_work_some_finish (result, &progress, &error))
    {
      give_up (self, error);
      return;
    }

  if (progress.n_done < progress.n_games)
    {
      show_progress (self, progress.n_done, progress.n_games);
      saper_coaching_work_some_async (&self->category, SAPER_COACH_ADVICE, self->loading, on_worked,
                                      g_object_ref (self));
    }
  else
    saper_coaching_advise_async (&self->category, self->loading, on_advised, g_object_ref (self));
}

static void
cancel (SaperCoachPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
update (SaperCoachPage *self)
{
  cancel (self);
  if (self->current || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_object_set (self->progress, "text", _ ("Looking at your games…"), "fraction", 0.0, "visible",
                !gtk_widget_get_visible (self->view), NULL);
  self->loading = g_cancellable_new ();
  saper_coaching_work_some_async (&self->category, SAPER_COACH_ADVICE, self->loading, on_worked,
                                  g_object_ref (self));
}

static void
build (SaperCoachPage *self)
{
  self->view = g_object_new (SAPER_TYPE_ADVICE_VIEW, "expand", TRUE, NULL);
  self->progress =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, "expand", TRUE, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "width-request", 360, NULL);
  atk_object_set_name (gtk_widget_get_accessible (self->progress), _ ("Games worked out"));
  gtk_container_add (GTK_CONTAINER (self), self->view);
  gtk_container_add (GTK_CONTAINER (self), self->progress);
}

static void
saper_coach_page_map (GtkWidget *widget)
{
  SaperCoachPage *self = SAPER_COACH_PAGE (widget);

  if (self->view == NULL)
    build (self);

  GTK_WIDGET_CLASS (saper_coach_page_parent_class)->map (widget);
  update (self);
}

/* The work stops here too when the window closes, and what was done stays in the history. */
static void
saper_coach_page_unmap (GtkWidget *widget)
{
  cancel (SAPER_COACH_PAGE (widget));
  GTK_WIDGET_CLASS (saper_coach_page_parent_class)->unmap (widget);
}

static void
saper_coach_page_class_init (SaperCoachPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->map = saper_coach_page_map;
  GTK_WIDGET_CLASS (klass)->unmap = saper_coach_page_unmap;
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
saper_coach_page_init (SaperCoachPage *self)
{
}

void
saper_coach_page_load (SaperCoachPage *self, const SaperCategory *category)
{
  if (self->view != NULL && !saper_category_equal (category, &self->category))
    gtk_widget_hide (self->view);

  self->category = *category;
  self->current = FALSE;
  update (self);
}
