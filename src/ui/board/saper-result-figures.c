#include "ui/board/saper-result-figures.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"
#include "ui/board/saper-figure-label.h"

struct _SaperResultFigures
{
  GtkBox parent_instance;

  int n_shown;
  SaperFigure shown[SAPER_N_FIGURES];
  SaperFigureLabel *labels[SAPER_N_FIGURES];
  SaperFigureLabel *fewest;
  SaperFigureLabel *guesses;
};

G_DEFINE_FINAL_TYPE (SaperResultFigures, saper_result_figures, GTK_TYPE_BOX)

static void
saper_result_figures_class_init (SaperResultFiguresClass *klass)
{
}

static void
saper_result_figures_init (SaperResultFigures *self)
{
  g_object_set (self, "halign", GTK_ALIGN_CENTER, NULL);
}

/* Adds a count that comes later than the other figures. */
static SaperFigureLabel *
add_count (SaperResultFigures *self, const char *title, const char *meaning, const char *sample)
{
  SaperFigureLabel *label = saper_figure_label_new (title, meaning);

  saper_figure_label_reserve (label, sample);
  saper_figure_label_set_value (label, "–");
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (label));
  return label;
}

static void
show_count (SaperFigureLabel *label, const char *sign, int count)
{
  g_autofree char *text = g_strdup_printf ("%s%d", sign, count);

  saper_figure_label_reserve (label, text);
  saper_figure_label_set_value (label, text);
}

SaperResultFigures *
saper_result_figures_new (SaperState state)
{
  SaperResultFigures *self = g_object_new (SAPER_TYPE_RESULT_FIGURES, "visible", TRUE, NULL);

  /* The estimate takes the room that a win has between its figures. */
  self->n_shown = saper_figure_list (SAPER_IN_PANEL, self->shown);
  if (state == SAPER_STATE_LOST)
    self->shown[self->n_shown++] = SAPER_FIGURE_ESTIMATED_TIME;
  else
    gtk_box_set_spacing (GTK_BOX (self), 4);

  for (int i = 0; i < self->n_shown; i++)
    {
      const SaperFigureInfo *info = &saper_figures[self->shown[i]];
      /* Translators: short for "Estimated time", above a time such as 1:05.250. */
      const char *title =
          self->shown[i] == SAPER_FIGURE_ESTIMATED_TIME ? _ ("Est. time") : _ (info->label);

      self->labels[i] = saper_figure_label_new (title, _ (info->meaning));
      gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->labels[i]));
      if (self->shown[i] == SAPER_FIGURE_TIME)
        gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self->labels[i])),
                                     "foremost");
      if (self->shown[i] == SAPER_FIGURE_CLICKS)
        self->fewest = add_count (
            self, _ ("Fewest"),
            _ ("The fewest clicks that clear this board, knowing where the mines are"), "000");
    }

  self->guesses = add_count (
      self, _ ("Guesses"),
      _ ("The moves that opened a cell that was not proven safe. A chord is one."), "~00");

  return self;
}

static void
show_values (SaperResultFigures *self, const double values[SAPER_N_FIGURES], SaperState state)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (int i = 0; i < self->n_shown; i++)
    {
      g_autofree char *text = saper_format_figure (self->shown[i], values, state);

      saper_figure_label_reserve (self->labels[i], text);
      saper_figure_label_set_value (self->labels[i], text);
      g_string_append_printf (speech, "%s%s: %s", i > 0 ? "; " : "",
                              _ (saper_figures[self->shown[i]].label), text);
    }

  /* After a loss they would only delay the verdict. */
  if (state == SAPER_STATE_WON)
    saper_announce (GTK_WIDGET (self), speech->str);
}

void
saper_result_figures_show_time (SaperResultFigures *self, gint64 milliseconds)
{
  double values[SAPER_N_FIGURES];

  for (int i = 0; i < SAPER_N_FIGURES; i++)
    values[i] = i == SAPER_FIGURE_TIME ? (double) milliseconds : (double) NAN;
  show_values (self, values, SAPER_STATE_PLAYING);
}

/* In the narrowest window, some languages have no room for it beside a loss's estimate. */
static void
fit_fewest (SaperResultFigures *self)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));
  int width;

  gtk_widget_get_preferred_width (GTK_WIDGET (self), &width, NULL);
  if (gtk_widget_get_mapped (parent) && width > gtk_widget_get_allocated_width (parent))
    gtk_widget_hide (GTK_WIDGET (self->fewest));
}

void
saper_result_figures_show (SaperResultFigures *self, const SaperMetrics *metrics)
{
  double values[SAPER_N_FIGURES];

  saper_figure_measure_all (metrics, values);
  show_values (self, values, metrics->state);
  if (metrics->state == SAPER_STATE_LOST)
    fit_fewest (self);
}

void
saper_result_figures_show_guesses (SaperResultFigures *self, int n_guesses, gboolean exact)
{
  show_count (self->guesses, exact ? "" : "~", n_guesses);
}

void
saper_result_figures_show_fewest (SaperResultFigures *self, int fewest, gboolean exact)
{
  show_count (self->fewest, exact ? "" : "≤", fewest);
  if (!exact)
    saper_figure_label_set_meaning (
        self->fewest,
        _ ("The best found for this board, knowing where the mines are. Fewer clicks may do."));
}
