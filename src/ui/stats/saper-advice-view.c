#include "ui/stats/saper-advice-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "review/saper-advice-text.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/stats/saper-finding-row.h"

enum
{
  TRAVEL,
  WASTED,
  THINKING,
  N_PARTS
};

typedef struct
{
  GtkWidget *box;
  GtkWidget *title;
  GtkWidget *time;
} Line;

struct _SaperAdviceView
{
  GtkScrolledWindow parent_instance;

  GtkWidget *rows[SAPER_MAX_FINDINGS];
  Line parts[N_PARTS];
  GtkWidget *bars[N_PARTS];
  Line ideas[SAPER_N_IDEAS];

  GtkContainer *columns;
  GtkLabel *heading;
  GtkLabel *lack;
  GtkContainer *findings;
  GtkLabel *basis;
  GtkWidget *average;
  GtkLabel *time;
  GtkContainer *split;
  GtkWidget *below_zero;
};

G_DEFINE_FINAL_TYPE (SaperAdviceView, saper_advice_view, GTK_TYPE_SCROLLED_WINDOW)

static void
saper_advice_view_class_init (SaperAdviceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, SAPER_RESOURCE ("ui/advice-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, columns);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, heading);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, lack);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, findings);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, basis);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, average);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, time);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, split);
  gtk_widget_class_bind_template_child (widget_class, SaperAdviceView, below_zero);
}

/* A screen reader would get the lines of a grid from the last to the first. */
static Line
add_line (GtkContainer *parent, const char *title, int indent)
{
  Line line = {
    g_object_new (GTK_TYPE_BOX, "spacing", 12, "margin-start", indent, NULL),
    g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE, NULL),
    g_object_new (GTK_TYPE_LABEL, NULL),
  };

  gtk_style_context_add_class (gtk_widget_get_style_context (line.time), "clock");
  gtk_container_add (GTK_CONTAINER (line.box), line.title);
  gtk_container_add (GTK_CONTAINER (line.box), line.time);
  gtk_container_add (parent, line.box);
  gtk_widget_show_all (line.box);
  return line;
}

static void
saper_advice_view_init (SaperAdviceView *self)
{
  const char *titles[N_PARTS] = { _ ("Pointer travel"), _ ("Wasted clicks"),
                                  C_ ("part of the time", "Thinking") };

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_container_set_focus_vadjustment (
      self->columns, gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self)));

  for (int i = 0; i < SAPER_MAX_FINDINGS; i++)
    {
      self->rows[i] = g_object_new (SAPER_TYPE_FINDING_ROW, NULL);
      gtk_container_add (self->findings, self->rows[i]);
    }

  for (int i = 0; i < N_PARTS; i++)
    {
      self->parts[i] = add_line (self->split, titles[i], 0);
      self->bars[i] =
          g_object_new (GTK_TYPE_PROGRESS_BAR, "margin-bottom", 6, "visible", TRUE, NULL);
      atk_object_set_name (gtk_widget_get_accessible (self->bars[i]), titles[i]);
      gtk_container_add (self->split, self->bars[i]);
    }

  for (int i = 0; i < SAPER_N_IDEAS; i++)
    self->ideas[i] = add_line (self->split, saper_idea_get_title (i), 12);
}

static char *
format_average (const SaperAdvice *advice, gint64 total)
{
  return saper_finding_format_seconds ((double) total / advice->games);
}

static void
show_split (SaperAdviceView *self, const SaperAdvice *advice)
{
  const SaperSplit *split = &advice->total;
  const gint64 parts[N_PARTS] = { split->travel, split->wasted, saper_split_get_thinking (split) };
  g_autofree char *whole = format_average (advice, split->time);
  gboolean any_negative = FALSE;

  gtk_label_set_text (self->time, whole);
  for (int i = 0; i < N_PARTS; i++)
    {
      double share = (double) parts[i] / (double) MAX (split->time, 1);
      g_autofree char *seconds = format_average (advice, parts[i]);
      g_autofree char *percent = saper_format_share (share);
      g_autofree char *text = g_strjoin (" · ", seconds, percent, NULL);

      gtk_label_set_text (GTK_LABEL (self->parts[i].time), text);
      gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->bars[i]), CLAMP (share, 0, 1));
    }

  for (int i = 0; i < SAPER_N_IDEAS; i++)
    {
      g_autofree char *seconds = format_average (advice, split->lost[i]);

      gtk_label_set_text (GTK_LABEL (self->ideas[i].time), seconds);
      gtk_widget_set_visible (self->ideas[i].box, split->moves[i] > 0 || split->lost[i] != 0);
      any_negative |= llround ((double) split->lost[i] / 10 / advice->games) < 0; /* as shown */
    }
  gtk_widget_set_visible (self->below_zero, any_negative);
}

static void
show_basis (SaperAdviceView *self, const SaperCoaching *coaching)
{
  guint n_games = coaching->advice.games;
  int n_left_out = coaching->n_left_out;
  g_autofree char *used =
      g_strdup_printf (ngettext ("Based on %u game.", "Based on %u games.", n_games), n_games);
  g_autofree char *unused = g_strdup_printf (
      ngettext ("%d game is left out.", "%d games are left out.", n_left_out), n_left_out);
  g_autofree char *text = g_strjoin (
      " ", used,
      _ ("The coach looks at your latest wins, and losses past halfway, on new boards and without "
         "help or undo."),
      n_left_out > 0 ? unused : NULL, NULL);

  gtk_label_set_text (self->basis, text);
}

static void
announce (SaperAdviceView *self, const SaperAdvice *advice)
{
  g_autoptr (GString) text =
      g_string_new (gtk_label_get_text (advice->n_findings > 0 ? self->heading : self->lack));

  for (int i = 0; i < advice->n_findings; i++)
    {
      g_autofree char *seconds = saper_finding_format_seconds (advice->findings[i].ms);

      g_string_append_printf (text, " · %s, %s", saper_cost_get_title (&advice->findings[i]),
                              seconds);
    }

  saper_announce (GTK_WIDGET (self), text->str);
  if (advice->games == 0)
    return;

  /* Tab does not stop at the split. */
  g_string_printf (text, "%s, %s", _ ("An Average Game"), gtk_label_get_text (self->time));
  for (int i = 0; i < N_PARTS; i++)
    g_string_append_printf (text, " · %s, %s",
                            gtk_label_get_text (GTK_LABEL (self->parts[i].title)),
                            gtk_label_get_text (GTK_LABEL (self->parts[i].time)));
  saper_announce (GTK_WIDGET (self), text->str);
}

void
saper_advice_view_show (SaperAdviceView *self, const SaperCoaching *coaching)
{
  const SaperAdvice *advice = &coaching->advice;
  g_autofree char *lack = saper_advice_describe_lack (advice);

  g_object_set (self->lack, "label", lack, "visible", lack != NULL, NULL);
  for (int i = 0; i < SAPER_MAX_FINDINGS; i++)
    {
      gtk_widget_set_visible (self->rows[i], i < advice->n_findings);
      if (i < advice->n_findings)
        saper_finding_row_show (SAPER_FINDING_ROW (self->rows[i]), &advice->findings[i]);
    }

  gtk_widget_set_visible (self->average, advice->games > 0);
  if (advice->games > 0)
    show_split (self, advice);

  show_basis (self, coaching);
  announce (self, advice);
}
