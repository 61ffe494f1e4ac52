#include "ui/replay/saper-replay-figures.h"

#include <glib/gi18n.h>

#include "ui/base/saper-steady-text.h"
#include "ui/base/saper-wording.h"

/* The counters are numbered as the figures, and these two follow. */
enum
{
  MINES = SAPER_N_FIGURES,
  LUCK,
  N_COUNTERS
};

struct _SaperReplayFigures
{
  GtkBox parent_instance;

  GtkWidget *values[N_COUNTERS]; /* NULL for a figure that is not shown */
  size_t widest[N_COUNTERS];     /* the length of the longest text so far */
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
add_counter (SaperReplayFigures *self, int counter, const char *title, gboolean wide)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *caption = gtk_label_new (title);
  GtkWidget *value = g_object_new (SAPER_TYPE_STEADY_TEXT, NULL);

  self->values[counter] = value;
  gtk_style_context_add_class (gtk_widget_get_style_context (caption), "caption");
  gtk_style_context_add_class (gtk_widget_get_style_context (value), "counter");
  gtk_label_set_mnemonic_widget (GTK_LABEL (caption), value);
  take_text (self, counter, g_strdup (wide ? "000/0000" : "00000"));
  take_text (self, counter, g_strdup ("–"));

  gtk_container_add (GTK_CONTAINER (column), caption);
  gtk_container_add (GTK_CONTAINER (column), value);
  gtk_container_add (GTK_CONTAINER (self), column);
  gtk_widget_show_all (column);
}

static void
saper_replay_figures_init (SaperReplayFigures *self)
{
  SaperFigure figures[SAPER_N_FIGURES];
  int n_figures = saper_figure_list (SAPER_IN_REPLAY, figures);

  g_object_set (self, "spacing", 12, "margin-bottom", 4, "halign", GTK_ALIGN_CENTER, NULL);
  for (int i = 0; i < n_figures; i++)
    {
      const SaperFigureInfo *info = &saper_figures[figures[i]];

      add_counter (self, figures[i], _ (info->label),
                   info->wording == SAPER_WORDING_TIME || info->wording == SAPER_WORDING_PROGRESS);
      if (figures[i] == SAPER_FIGURE_TIME)
        add_counter (self, MINES, _ ("Mines left"), FALSE);
    }

  add_counter (self, LUCK, _ ("Luck"), FALSE);
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (self->values[LUCK]),
                               _ ("The chance of surviving all the guesses made"));
}

void
saper_replay_figures_show (SaperReplayFigures *self, const SaperMetrics *metrics, int mines_left)
{
  double values[SAPER_N_FIGURES];

  /* They are worded as in a running game even at its end, so that no text changes its form. */
  saper_figure_measure_all (metrics, values);
  for (int i = 0; i < SAPER_N_FIGURES; i++)
    if (self->values[i] != NULL)
      take_text (self, i, saper_format_figure (i, values, SAPER_STATE_PLAYING));
  take_text (self, MINES, g_strdup_printf ("%d", mines_left));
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
