#include "ui/board/saper-figure-label.h"

#include "ui/base/saper-steady-text.h"
#include "ui/board/saper-announcer.h"

struct _SaperFigureLabel
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *value;
  gboolean explaining;
};

G_DEFINE_FINAL_TYPE (SaperFigureLabel, saper_figure_label, GTK_TYPE_BOX)

static gboolean
saper_figure_label_draw (GtkWidget *widget, cairo_t *cr)
{
  GTK_WIDGET_CLASS (saper_figure_label_parent_class)->draw (widget, cr);
  if (gtk_widget_has_visible_focus (SAPER_FIGURE_LABEL (widget)->value))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0,
                      gtk_widget_get_allocated_width (widget),
                      gtk_widget_get_allocated_height (widget));

  return GDK_EVENT_PROPAGATE;
}

static void
saper_figure_label_class_init (SaperFigureLabelClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = saper_figure_label_draw;
}

/* "show-help" is Ctrl+F1: it switches tooltips from following the pointer to following the focus,
 * and back. */
static void
follow_focus (SaperFigureLabel *self)
{
  g_autofree char *meaning = NULL;
  gboolean handled;

  if (self->explaining == gtk_widget_has_focus (self->value))
    return;

  self->explaining = !self->explaining;
  g_signal_emit_by_name (self->value, "show-help", GTK_WIDGET_HELP_TOOLTIP, &handled);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  /* Orca does not read the description of a label. */
  meaning = gtk_widget_get_tooltip_text (self->value);
  if (self->explaining && meaning != NULL)
    saper_announce (self->value, meaning);
}

static void
add_class (gpointer widget, const char *name)
{
  gtk_style_context_add_class (gtk_widget_get_style_context (widget), name);
}

static void
saper_figure_label_init (SaperFigureLabel *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "visible", TRUE, NULL);
  self->value = g_object_new (SAPER_TYPE_STEADY_TEXT, "visible", TRUE, "can-focus", TRUE, NULL);
  gtk_label_set_mnemonic_widget (self->title, self->value);
  add_class (self, "figure");
  add_class (self->title, "caption");
  add_class (self->value, "counter");

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->title));
  gtk_box_pack_start (GTK_BOX (self), self->value, TRUE, TRUE, 0);
  g_signal_connect_object (self->value, "notify::has-focus", G_CALLBACK (follow_focus), self,
                           G_CONNECT_SWAPPED);
}

SaperFigureLabel *
saper_figure_label_new (const char *title, const char *meaning)
{
  SaperFigureLabel *self = g_object_new (SAPER_TYPE_FIGURE_LABEL, "visible", TRUE, NULL);

  gtk_label_set_text (self->title, title);
  saper_figure_label_set_meaning (self, meaning);
  return self;
}

/* A tooltip is also the accessible description. */
void
saper_figure_label_set_meaning (SaperFigureLabel *self, const char *meaning)
{
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), meaning);
  gtk_widget_set_tooltip_text (self->value, meaning);
}

void
saper_figure_label_reserve (SaperFigureLabel *self, const char *sample)
{
  saper_steady_text_reserve (SAPER_STEADY_TEXT (self->value), sample);
}

void
saper_figure_label_set_value (SaperFigureLabel *self, const char *value)
{
  if (saper_steady_text_set (SAPER_STEADY_TEXT (self->value), value))
    atk_object_set_name (gtk_widget_get_accessible (self->value), value);
}
