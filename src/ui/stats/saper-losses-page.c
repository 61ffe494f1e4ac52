#include "ui/stats/saper-losses-page.h"

#include <glib/gi18n.h>

#include "learn/saper-lesson.h"
#include "review/saper-loss.h"
#include "store/saper-losses.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"

static const struct
{
  const char *title;
  const char *meaning;
} causes[SAPER_N_CAUSES] = {
  [SAPER_CAUSE_WRONG_FLAG] = { N_ ("Wrong flags"), N_ ("You chorded on a flag that was wrong.") },
  [SAPER_CAUSE_SLIP] = { N_ ("Slips"), N_ ("Single numbers showed that it was a mine.") },
  [SAPER_CAUSE_MISREAD] = { N_ ("Misreads"), N_ ("Harder reasoning showed that it was a mine.") },
  [SAPER_CAUSE_NEEDLESS_GUESS] = { N_ ("Needless guesses"),
                                   N_ ("Another cell could be proven safe.") },
  [SAPER_CAUSE_FORCED_GUESS] = { N_ ("Forced guesses"), N_ ("No cell could be proven safe.") },
};

typedef struct
{
  int n_losses;
  int n_judged;
  int n_unreadable; /* of the judged */
  int by_cause[SAPER_N_CAUSES];
  int estimated[SAPER_N_CAUSES]; /* of those */
  int by_lesson[SAPER_N_LESSONS];
} Totals;

struct _SaperLossesPage
{
  GtkBox parent_instance;

  SaperCategory category;
  GCancellable *loading;
  GtkLabel *shares[SAPER_N_CAUSES];
  GtkProgressBar *bars[SAPER_N_CAUSES];
  GtkWidget *meanings[SAPER_N_CAUSES];
  GtkWidget *unreadable;
  GtkWidget *lesson_rows[SAPER_N_LESSONS][3]; /* a title, a count and a button */

  GtkWidget *no_losses;
  GtkWidget *columns;
  GtkGrid *verdicts;
  GtkWidget *no_misses;
  GtkGrid *lessons;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (SaperLossesPage, saper_losses_page, GTK_TYPE_BOX)

static guint failed_signal;

static void
add_to_totals (Totals *totals, const SaperLossCount *count)
{
  int lesson = saper_lesson_find (count->cause.lesson);

  totals->n_losses += count->n_games;
  if (count->cause.verdict[0] != '\0')
    totals->n_judged += count->n_games;
  if (g_str_equal (count->cause.verdict, SAPER_LOSS_UNREADABLE))
    totals->n_unreadable += count->n_games;
  if (lesson >= 0)
    totals->by_lesson[lesson] += count->n_games;

  for (int i = 0; i < SAPER_N_CAUSES; i++)
    if (g_str_equal (count->cause.verdict, saper_cause_names[i]))
      {
        totals->by_cause[i] += count->n_games;
        totals->estimated[i] += count->cause.estimated ? count->n_games : 0;
      }
}

/* The lesson that would have helped most often comes first. */
static void
show_lessons (SaperLossesPage *self, const int *counts)
{
  gboolean any = FALSE;

  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", counts[i]);
      int place = 0;

      for (int other = 0; other < SAPER_N_LESSONS; other++)
        place += counts[other] > counts[i] || (counts[other] == counts[i] && other < i);

      gtk_label_set_text (GTK_LABEL (self->lesson_rows[i][1]), text);
      for (gsize column = 0; column < G_N_ELEMENTS (self->lesson_rows[i]); column++)
        {
          gtk_container_child_set (GTK_CONTAINER (self->lessons), self->lesson_rows[i][column],
                                   "top-attach", place, NULL);
          gtk_widget_set_visible (self->lesson_rows[i][column], counts[i] > 0);
        }
      any |= counts[i] > 0;
    }

  gtk_widget_set_visible (self->no_misses, !any);
}

static void
show_cause (SaperLossesPage *self, const Totals *totals, SaperCause cause)
{
  int n_estimated = totals->estimated[cause];
  double share =
      (double) totals->by_cause[cause] / MAX (totals->n_judged - totals->n_unreadable, 1);
  g_autofree char *percent = saper_format_share (share);
  g_autofree char *text =
      g_strdup_printf ("%s%d · %s", n_estimated > 0 ? "~" : "", totals->by_cause[cause], percent);
  g_autofree char *doubt =
      g_strdup_printf (ngettext ("For %d loss this is only an estimate.",
                                 "For %d losses this is only an estimate.", n_estimated),
                       n_estimated);
  g_autofree char *meaning =
      g_strjoin (" ", _ (causes[cause].meaning), n_estimated > 0 ? doubt : NULL, NULL);

  gtk_label_set_text (self->shares[cause], text);
  gtk_label_set_text (GTK_LABEL (self->meanings[cause]), meaning);
  gtk_progress_bar_set_fraction (self->bars[cause], share);
}

static void
show_totals (SaperLossesPage *self, const Totals *totals)
{
  g_autofree char *progress = g_strdup_printf (
      ngettext ("Reviewed %d of %d loss", "Reviewed %d of %d losses", totals->n_losses),
      totals->n_judged, totals->n_losses);
  g_autofree char *unreadable = g_strdup_printf (
      ngettext ("%d game could not be read.", "%d games could not be read.", totals->n_unreadable),
      totals->n_unreadable);

  for (int i = 0; i < SAPER_N_CAUSES; i++)
    show_cause (self, totals, i);

  g_object_set (self->unreadable, "label", unreadable, "visible", totals->n_unreadable > 0, NULL);
  show_lessons (self, totals->by_lesson);
  gtk_widget_set_visible (self->no_losses, totals->n_losses == 0);
  gtk_widget_set_visible (self->columns, totals->n_losses > 0);
  g_object_set (self->progress, "text", progress, "fraction",
                (double) totals->n_judged / MAX (totals->n_losses, 1), "visible",
                totals->n_judged < totals->n_losses, NULL);
}

static void
tell_failure (SaperLossesPage *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void on_judged (GObject *source, GAsyncResult *result, gpointer data);

/* Counting and judging take turns until every loss has its verdict. */
static void
on_counted (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLossesPage) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) counts = saper_losses_count_finish (result, &error);
  Totals totals = { 0 };

  if (counts == NULL)
    {
      tell_failure (self, error);
      return;
    }

  for (guint i = 0; i < counts->len; i++)
    add_to_totals (&totals, &g_array_index (counts, SaperLossCount, i));

  show_totals (self, &totals);
  if (totals.n_judged < totals.n_losses)
    saper_losses_judge_some_async (&self->category, self->loading, on_judged, g_object_ref (self));
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLossesPage) self = data;
  g_autoptr (GError) error = NULL;

  if (saper_losses_judge_some_finish (result, &error))
    saper_losses_count_async (&self->category, self->loading, on_counted, g_object_ref (self));
  else
    tell_failure (self, error);
}

static void
stop_loading (SaperLossesPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
start_loading (SaperLossesPage *self)
{
  stop_loading (self);
  self->loading = g_cancellable_new ();
  saper_losses_count_async (&self->category, self->loading, on_counted, g_object_ref (self));
}

static void
saper_losses_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (saper_losses_page_parent_class)->map (widget);
  start_loading (SAPER_LOSSES_PAGE (widget));
}

/* A widget is unmapped before it is destroyed, so this cancels then too. */
static void
saper_losses_page_unmap (GtkWidget *widget)
{
  stop_loading (SAPER_LOSSES_PAGE (widget));
  GTK_WIDGET_CLASS (saper_losses_page_parent_class)->unmap (widget);
}

static void
saper_losses_page_class_init (SaperLossesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = saper_losses_page_map;
  widget_class->unmap = saper_losses_page_unmap;
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/losses-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, no_losses);
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, columns);
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, verdicts);
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, no_misses);
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, SaperLossesPage, progress);
}

/* A label with @text fills its row; one without is for a number. */
static GtkWidget *
attach_label (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", text != NULL ? 0.0 : 1.0, "hexpand",
                    text != NULL, "wrap", text != NULL, NULL);

  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
add_cause (SaperLossesPage *self, int index)
{
  int row = 3 * index;
  GtkWidget *title = attach_label (self->verdicts, 0, row, _ (causes[index].title));
  GtkWidget *meaning = attach_label (self->verdicts, 0, row + 2, _ (causes[index].meaning));
  GtkWidget *bar = gtk_progress_bar_new ();

  self->shares[index] = GTK_LABEL (attach_label (self->verdicts, 1, row, NULL));
  self->meanings[index] = meaning;
  self->bars[index] = GTK_PROGRESS_BAR (bar);
  gtk_label_set_mnemonic_widget (GTK_LABEL (title), bar);
  gtk_grid_attach (self->verdicts, bar, 0, row + 1, 2, 1);
  gtk_style_context_add_class (gtk_widget_get_style_context (meaning), "dim-label");
  gtk_widget_set_margin_bottom (meaning, 6);
}

static void
add_lesson (SaperLossesPage *self, int index)
{
  const SaperLesson *lesson = &saper_lessons[index];
  /* Translators: a button that opens the exercises of a lesson. */
  GtkWidget *button = gtk_button_new_with_label (C_ ("button", "Drill"));
  /* Translators: the same button for a screen reader; %s is the title of the lesson. */
  g_autofree char *name = g_strdup_printf (_ ("Drill: %s"), _ (lesson->title));

  atk_object_set_name (gtk_widget_get_accessible (button), name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", lesson->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "app.lesson");
  gtk_grid_attach (self->lessons, button, 2, index, 1, 1);
  self->lesson_rows[index][0] = attach_label (self->lessons, 0, index, _ (lesson->title));
  self->lesson_rows[index][1] = attach_label (self->lessons, 1, index, NULL);
  self->lesson_rows[index][2] = button;
}

static void
saper_losses_page_init (SaperLossesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < SAPER_N_CAUSES; i++)
    add_cause (self, i);
  for (int i = 0; i < SAPER_N_LESSONS; i++)
    add_lesson (self, i);
  gtk_widget_show_all (GTK_WIDGET (self->verdicts));
  self->unreadable = attach_label (self->verdicts, 0, 3 * SAPER_N_CAUSES, "");
}

void
saper_losses_page_load (SaperLossesPage *self, const SaperCategory *category)
{
  self->category = *category;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    start_loading (self);
}
