#include "ui/base/saper-figure-column.h"

#include <glib/gi18n.h>

#include "ui/base/saper-steady-text.h"

struct _SaperFigureColumn
{
  GtkListBox parent_instance;

  GtkWidget *rows[SAPER_N_FIGURES];
  SaperSteadyText *values[SAPER_N_FIGURES];
  gboolean unspoken[SAPER_N_FIGURES]; /* the row's name has an older value */
};

G_DEFINE_FINAL_TYPE (SaperFigureColumn, saper_figure_column, GTK_TYPE_LIST_BOX)

static void
saper_figure_column_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  SaperFigureColumn *self = SAPER_FIGURE_COLUMN (widget);

  GTK_WIDGET_CLASS (saper_figure_column_parent_class)
      ->get_preferred_width (widget, minimum, natural);
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    {
      int width;

      gtk_widget_get_preferred_width (gtk_bin_get_child (GTK_BIN (self->rows[figure])), &width,
                                      NULL);
      *minimum = MAX (*minimum, width);
    }
  *natural = *minimum;
}

static void
saper_figure_column_class_init (SaperFigureColumnClass *klass)
{
  GTK_WIDGET_CLASS (klass)->get_preferred_width = saper_figure_column_get_preferred_width;
}

static void
add_row (SaperFigureColumn *self, SaperFigure figure)
{
  const SaperFigureInfo *info = &saper_figures[figure];
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "margin-start", 4, "margin-end", 4, NULL);
  GtkWidget *value = g_object_new (SAPER_TYPE_STEADY_TEXT, NULL);

  self->values[figure] = SAPER_STEADY_TEXT (value);
  saper_steady_text_reserve (self->values[figure], "00:00:00.000");
  saper_steady_text_align_to_end (self->values[figure]);
  gtk_style_context_add_class (gtk_widget_get_style_context (value), "counter");
  gtk_container_add (GTK_CONTAINER (box), gtk_label_new (_ (info->label)));
  gtk_box_pack_start (GTK_BOX (box), value, TRUE, TRUE, 0);
  gtk_widget_show_all (box);

  /* A tooltip is also the accessible description. */
  self->rows[figure] =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focus-on-click",
                    FALSE, "tooltip-text", _ (info->meaning), NULL);
  gtk_container_add (GTK_CONTAINER (self), self->rows[figure]);
}

static void
saper_figure_column_init (SaperFigureColumn *self)
{
  gtk_list_box_set_selection_mode (GTK_LIST_BOX (self), GTK_SELECTION_NONE);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "figure-column");
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), _ ("Figures"));
  for (SaperFigure figure = 0; figure < SAPER_N_FIGURES; figure++)
    add_row (self, figure);
}

void
saper_figure_column_set_shown (SaperFigureColumn *self, SaperFigure figure, gboolean shown)
{
  gtk_widget_set_visible (self->rows[figure], shown);
}

void
saper_figure_column_set_text (SaperFigureColumn *self, SaperFigure figure, const char *text,
                              gboolean running)
{
  GtkWidget *row = self->rows[figure];

  if (!gtk_widget_get_visible (row))
    return;

  self->unspoken[figure] |= saper_steady_text_set (self->values[figure], text);
  if (self->unspoken[figure] && !(running && gtk_widget_has_focus (row)))
    {
      g_autofree char *name = g_strjoin (" ", _ (saper_figures[figure].label), text, NULL);

      atk_object_set_name (gtk_widget_get_accessible (row), name);
      self->unspoken[figure] = FALSE;
    }
}
