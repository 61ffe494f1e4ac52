#include "ui/board/saper-panel.h"

#include <glib/gi18n.h>

#include "ui/base/saper-wording.h"
#include "ui/board/saper-announcer.h"

#define LEAST_TEXT_PERCENT 60

typedef struct
{
  char *text;
  char *button;
  char *action;
} Line;

struct _SaperPanel
{
  GtkBox parent_instance;

  GtkWidget *progress;
  GtkWidget *figures;
  int n_shown;
  SaperFigure shown[SAPER_N_FIGURES];
  GtkLabel *values[SAPER_N_FIGURES];
  GtkLabel *label;
  GtkWidget *button;
  Line lines[SAPER_N_TOPICS];
  int fitted_width; /* 0 once the contents have changed */
};

G_DEFINE_FINAL_TYPE (SaperPanel, saper_panel, GTK_TYPE_BOX)

static void
clear_line (Line *line)
{
  g_clear_pointer (&line->text, g_free);
  g_clear_pointer (&line->button, g_free);
  g_clear_pointer (&line->action, g_free);
}

/* Measures a translated word, since other scripts have taller lines. */
static void
reserve_height (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, _ ("Time"));
  int line_height;

  pango_layout_get_pixel_size (layout, NULL, &line_height);
  gtk_widget_set_size_request (widget, -1, 2 * line_height + MAX (line_height, 24) + 2);
}

/* The contents have no say in the height, which is only what reserve_height() asks for. */
static void
saper_panel_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = 0;
}

static void
saper_panel_get_preferred_height_for_width (GtkWidget *widget, int width, int *minimum,
                                            int *natural)
{
  saper_panel_get_preferred_height (widget, minimum, natural);
}

/* A long text in a narrow window takes smaller letters, and no room from the board. */
static void
fit_text (SaperPanel *self, const GtkAllocation *area)
{
  int height = G_MAXINT, natural;

  for (int percent = 100; percent >= LEAST_TEXT_PERCENT && height > area->height; percent -= 5)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_scale_new (percent / 100.0));
      gtk_label_set_attributes (self->label, attributes);
      GTK_WIDGET_CLASS (saper_panel_parent_class)
          ->get_preferred_height_for_width (GTK_WIDGET (self), area->width, &height, &natural);
    }

  self->fitted_width = area->width;
}

static void
saper_panel_size_allocate (GtkWidget *widget, GtkAllocation *area)
{
  if (SAPER_PANEL (widget)->fitted_width != area->width)
    fit_text (SAPER_PANEL (widget), area);

  GTK_WIDGET_CLASS (saper_panel_parent_class)->size_allocate (widget, area);
}

static void
saper_panel_finalize (GObject *object)
{
  for (int i = 0; i < SAPER_N_TOPICS; i++)
    clear_line (&SAPER_PANEL (object)->lines[i]);

  G_OBJECT_CLASS (saper_panel_parent_class)->finalize (object);
}

static void
saper_panel_class_init (SaperPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_panel_finalize;
  widget_class->get_preferred_height = saper_panel_get_preferred_height;
  widget_class->get_preferred_height_for_width = saper_panel_get_preferred_height_for_width;
  widget_class->size_allocate = saper_panel_size_allocate;
}

static GtkLabel *
add_label (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_style_context_add_class (gtk_widget_get_style_context (label), style);
  gtk_container_add (GTK_CONTAINER (box), label);
  return GTK_LABEL (label);
}

static void
saper_panel_init (SaperPanel *self)
{
  GtkWidget *row =
      g_object_new (GTK_TYPE_BOX, "visible", TRUE, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);

  self->label = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
  self->button =
      g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  gtk_container_add (GTK_CONTAINER (row), GTK_WIDGET (self->label));
  gtk_container_add (GTK_CONTAINER (row), self->button);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "panel");
  gtk_box_pack_end (GTK_BOX (self), row, TRUE, TRUE, 0);

  g_signal_connect (self, "style-updated", G_CALLBACK (reserve_height), NULL);
  reserve_height (GTK_WIDGET (self));
}

void
saper_panel_say (SaperPanel *self, SaperTopic topic, const char *text, const char *button,
                 const char *action)
{
  Line *line = &self->lines[topic];
  const Line *shown = &self->lines[SAPER_N_TOPICS - 1];

  if (g_strcmp0 (line->text, text) == 0 && g_strcmp0 (line->button, button) == 0)
    return;

  clear_line (line);
  *line = (Line){ g_strdup (text), g_strdup (button), g_strdup (action) };
  while (shown > self->lines && shown->text == NULL)
    shown--;

  self->fitted_width = 0;
  gtk_label_set_text (self->label, shown->text != NULL ? shown->text : "");
  gtk_widget_set_visible (self->button, shown->button != NULL);
  if (shown->button != NULL)
    {
      gtk_button_set_label (GTK_BUTTON (self->button), shown->button);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), shown->action);
    }

  if (shown == line && text != NULL)
    saper_announce (GTK_WIDGET (self), text);
}

void
saper_panel_set_progress (SaperPanel *self, double fraction)
{
  if (fraction < 0)
    {
      g_clear_pointer (&self->progress, gtk_widget_destroy);
      return;
    }

  if (self->progress == NULL)
    {
      self->progress =
          g_object_new (GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "halign", GTK_ALIGN_CENTER,
                        "width-request", 280, "margin-top", 10, NULL);
      gtk_box_pack_start (GTK_BOX (self), self->progress, FALSE, FALSE, 0);
    }

  if (fraction > 0)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), fraction);
  else
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (self->progress));
}

static void
add_figures (SaperPanel *self)
{
  self->n_shown = saper_figure_list (SAPER_IN_PANEL, self->shown);
  self->figures = g_object_new (GTK_TYPE_BOX, "spacing", 24, "halign", GTK_ALIGN_CENTER, NULL);
  for (int i = 0; i < self->n_shown; i++)
    {
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      GtkLabel *caption = add_label (column, _ (saper_figures[self->shown[i]].label), "caption");

      self->values[i] = add_label (column, NULL, "heading");
      gtk_label_set_mnemonic_widget (caption, GTK_WIDGET (self->values[i]));
      gtk_container_add (GTK_CONTAINER (self->figures), column);
    }

  gtk_box_pack_start (GTK_BOX (self), self->figures, FALSE, FALSE, 0);
}

void
saper_panel_set_metrics (SaperPanel *self, const SaperMetrics *metrics)
{
  double values[SAPER_N_FIGURES];

  self->fitted_width = 0;
  if (metrics == NULL)
    {
      if (self->figures != NULL)
        gtk_widget_hide (self->figures);
      return;
    }

  if (self->figures == NULL)
    add_figures (self);

  saper_figure_measure_all (metrics, values);
  for (int i = 0; i < self->n_shown; i++)
    {
      g_autofree char *text = saper_format_figure (self->shown[i], values, metrics->state);

      gtk_label_set_text (self->values[i], text);
    }
  gtk_widget_show_all (self->figures);

  /* After a loss they would only delay the verdict. */
  if (metrics->state == SAPER_STATE_WON)
    saper_announce_figures (self->values, self->n_shown);
}
