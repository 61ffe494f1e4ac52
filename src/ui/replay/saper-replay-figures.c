#include "ui/replay/saper-replay-figures.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"
#include "ui/board/saper-figure-label.h"

#define FEWEST_MEANING N_ ("The fewest clicks that clear this board, knowing where the mines are")

/* The counters are numbered as the figures, and these follow. */
enum
{
  MINES = SAPER_N_FIGURES,
  FEWEST,
  LUCK,
  N_COUNTERS
};

struct _SaperReplayFigures
{
  GtkBox parent_instance;

  SaperFigureLabel *values[N_COUNTERS]; /* NULL for a figure that is not shown */
  size_t widest[N_COUNTERS];            /* the length of the longest text so far */
};

G_DEFINE_FINAL_TYPE (SaperReplayFigures, saper_replay_figures, GTK_TYPE_BOX)

static void
take_text (SaperReplayFigures *self, int counter, char *text)
{
  SaperFigureLabel *value = self->values[counter];

  if (strlen (text) > self->widest[counter])
    {
      self->widest[counter] = strlen (text);
      saper_figure_label_reserve (value, text);
    }
  saper_figure_label_set_value (value, text);
  g_free (text);
}

static void
saper_replay_figures_class_init (SaperReplayFiguresClass *klass)
{
}

static void
add_counter (SaperReplayFigures *self, int counter, const char *title, const char *meaning,
             gboolean wide)
{
  self->values[counter] = saper_figure_label_new (title, meaning);
  take_text (self, counter, g_strdup (wide ? "000/0000" : "00000"));
  take_text (self, counter, g_strdup ("–"));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->values[counter]));
}

static void
saper_replay_figures_init (SaperReplayFigures *self)
{
  SaperFigure figures[SAPER_N_FIGURES];
  int n_figures = saper_figure_list (SAPER_IN_REPLAY, figures);

  g_object_set (self, "spacing", 2, "margin-bottom", 4, "halign", GTK_ALIGN_CENTER, NULL);
  for (int i = 0; i < n_figures; i++)
    {
      const SaperFigureInfo *info = &saper_figures[figures[i]];

      add_counter (self, figures[i], _ (info->label), _ (info->meaning),
                   info->wording == SAPER_WORDING_TIME || info->wording == SAPER_WORDING_PROGRESS);
      if (figures[i] == SAPER_FIGURE_TIME)
        add_counter (self, MINES, _ ("Mines left"), _ ("The mines on the board, less the flags"),
                     FALSE);
      if (figures[i] == SAPER_FIGURE_CLICKS)
        add_counter (self, FEWEST, _ ("Fewest"), _ (FEWEST_MEANING), FALSE);
    }

  add_counter (self, LUCK, _ ("Luck"), _ ("The chance of surviving all the guesses made"), FALSE);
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
saper_replay_figures_await_fewest (SaperReplayFigures *self)
{
  take_text (self, FEWEST, g_strdup ("…"));
  saper_figure_label_set_meaning (self->values[FEWEST], _ ("Looking for the fewest clicks…"));
}

void
saper_replay_figures_show_fewest (SaperReplayFigures *self, int fewest, gboolean exact)
{
  take_text (self, FEWEST, g_strdup_printf ("%s%d", exact ? "" : "≤", fewest));
  saper_figure_label_set_meaning (
      self->values[FEWEST],
      exact
          ? _ (FEWEST_MEANING)
          : _ ("The best found for this board, knowing where the mines are. Fewer clicks may do."));
}

static void
show_luck (SaperReplayFigures *self, double luck, gboolean exact)
{
  g_autofree char *share = saper_format_share (luck > 0 ? MAX (luck, 0.01) : 0);
  g_autofree char *text = g_strconcat (luck > 0 && luck < 0.01 ? "<" : "", share, NULL);

  /* Translators: %s is a percentage. */
  take_text (self, LUCK, exact ? g_strdup (text) : g_strdup_printf (_ ("%s (estimate)"), text));
  if (!exact)
    saper_figure_label_set_meaning (
        self->values[LUCK], _ ("An estimate of the chance of surviving all the guesses made"));
}

void
saper_replay_figures_show_luck (SaperReplayFigures *self, const SaperReview *review)
{
  if (review != NULL)
    show_luck (self, review->luck, review->exact);
  else
    take_text (self, LUCK, g_strdup ("–"));
}
