#include "ui/replay/saper-replay-figures.h"

#include <glib/gi18n.h>

#include "ui/base/saper-steady-text.h"
#include "ui/base/saper-wording.h"

enum
{
  TIME,
  MINES,
  BBBV,
  SPEED,
  CLICKS,
  EFFICIENCY,
  LUCK,
  N_COUNTERS
};

struct _SaperReplayFigures
{
  GtkBox parent_instance;

  GtkWidget *values[N_COUNTERS];
  size_t widest[N_COUNTERS]; /* the length of the longest text so far */
};

G_DEFINE_FINAL_TYPE (SaperReplayFigures, saper_replay_figures, GTK_TYPE_BOX)

static void
take_text (SaperReplayFigures *self, int counter, char *text)
{
  SaperSteadyText *value = SAPER_STEADY_TEXT (self->values[counter]);

  if (strlen (text) > self->widest[counter])
    {
      self->widest[counter] = strlen (text);
      saper_steady_text_reserve (value, text);
    }
  if (saper_steady_text_set (value, text))
    atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (value)), text);
  g_free (text);
}

static void
saper_replay_figures_class_init (SaperReplayFiguresClass *klass)
{
}

static void
saper_replay_figures_init (SaperReplayFigures *self)
{
  const char *const captions[N_COUNTERS] = { _ ("Time"),   _ ("Mines left"), "3BV",     _ ("3BV/s"),
                                             _ ("Clicks"), _ ("Efficiency"), _ ("Luck") };

  g_object_set (self, "spacing", 12, "margin-bottom", 4, "halign", GTK_ALIGN_CENTER, NULL);
  for (int i = 0; i < N_COUNTERS; i++)
    {
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkWidget *caption = gtk_label_new (captions[i]);

      self->values[i] = g_object_new (SAPER_TYPE_STEADY_TEXT, NULL);
      gtk_style_context_add_class (gtk_widget_get_style_context (caption), "caption");
      gtk_style_context_add_class (gtk_widget_get_style_context (self->values[i]), "counter");
      gtk_label_set_mnemonic_widget (GTK_LABEL (caption), self->values[i]);
      take_text (self, i, g_strdup (i == TIME || i == BBBV ? "000/0000" : "00000"));
      take_text (self, i, g_strdup ("–"));

      gtk_container_add (GTK_CONTAINER (column), caption);
      gtk_container_add (GTK_CONTAINER (column), self->values[i]);
      gtk_container_add (GTK_CONTAINER (self), column);
      gtk_widget_show_all (column);
    }

  gtk_widget_set_tooltip_text (gtk_widget_get_parent (self->values[LUCK]),
                               _ ("The chance of surviving all the guesses made"));
}

void
saper_replay_figures_show (SaperReplayFigures *self, const SaperMetrics *metrics, int mines_left)
{
  take_text (self, TIME, saper_format_time (metrics->time, TRUE));
  take_text (self, MINES, g_strdup_printf ("%d", mines_left));
  take_text (self, BBBV, g_strdup_printf ("%d/%d", metrics->solved_bbbv, metrics->bbbv));
  take_text (self, SPEED,
             metrics->time > 0 ? g_strdup_printf ("%.2f", saper_metrics_get_speed (metrics))
                               : g_strdup ("–"));
  take_text (self, CLICKS, g_strdup_printf ("%d", saper_metrics_get_clicks (metrics)));
  take_text (self, EFFICIENCY, saper_format_share (saper_metrics_get_efficiency (metrics)));
}

void
saper_replay_figures_show_luck (SaperReplayFigures *self, double luck, gboolean exact)
{
  g_autofree char *share = saper_format_share (luck > 0 ? MAX (luck, 0.01) : 0);
  g_autofree char *text = g_strconcat (luck > 0 && luck < 0.01 ? "<" : "", share, NULL);

  /* Translators: %s is a percentage. */
  take_text (self, LUCK, exact ? g_strdup (text) : g_strdup_printf (_ ("%s (estimate)"), text));
  if (!exact)
    gtk_widget_set_tooltip_text (gtk_widget_get_parent (self->values[LUCK]),
                                 _ ("An estimate of the chance of surviving all the guesses made"));
}
