#include "ui/base/saper-steady-text.h"

struct _SaperSteadyText
{
  GtkWidget parent_instance;

  char *sample;
  char *text;
  gboolean at_end;
};

G_DEFINE_FINAL_TYPE (SaperSteadyText, saper_steady_text, GTK_TYPE_WIDGET)

static GtkRequisition
measure (GtkWidget *widget)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, SAPER_STEADY_TEXT (widget)->sample);
  GtkRequisition size;

  pango_layout_get_pixel_size (layout, &size.width, &size.height);
  return size;
}

static void
saper_steady_text_get_preferred_width (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = measure (widget).width;
}

static void
saper_steady_text_get_preferred_height (GtkWidget *widget, int *minimum, int *natural)
{
  *minimum = *natural = measure (widget).height;
}

static gboolean
saper_steady_text_draw (GtkWidget *widget, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout =
      gtk_widget_create_pango_layout (widget, SAPER_STEADY_TEXT (widget)->text);
  int width, height;

  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, &width, &height);
  width = gtk_widget_get_allocated_width (widget) - width;
  if (!SAPER_STEADY_TEXT (widget)->at_end)
    width /= 2;
  else if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    width = 0;
  height = (gtk_widget_get_allocated_height (widget) - height) / 2;
  gtk_render_layout (gtk_widget_get_style_context (widget), cr, width, height, layout);

  return GDK_EVENT_PROPAGATE;
}

static void
saper_steady_text_finalize (GObject *object)
{
  g_free (SAPER_STEADY_TEXT (object)->sample);
  g_free (SAPER_STEADY_TEXT (object)->text);

  G_OBJECT_CLASS (saper_steady_text_parent_class)->finalize (object);
}

static void
saper_steady_text_class_init (SaperSteadyTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = saper_steady_text_finalize;
  widget_class->get_preferred_width = saper_steady_text_get_preferred_width;
  widget_class->get_preferred_height = saper_steady_text_get_preferred_height;
  widget_class->draw = saper_steady_text_draw;

  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_LABEL);
}

static void
saper_steady_text_init (SaperSteadyText *self)
{
  gtk_widget_set_has_window (GTK_WIDGET (self), FALSE);
}

void
saper_steady_text_reserve (SaperSteadyText *self, const char *sample)
{
  g_free (self->sample);
  self->sample = g_strdup (sample);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
saper_steady_text_align_to_end (SaperSteadyText *self)
{
  self->at_end = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
saper_steady_text_set (SaperSteadyText *self, const char *text)
{
  if (g_strcmp0 (self->text, text) == 0)
    return FALSE;

  g_free (self->text);
  self->text = g_strdup (text);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}
