#include "ui/learn/saper-emblem.h"

#include "ui/base/saper-outline.h"

#define SIDE 24

/* In a square of SIDE. The sign is stroked in white on the filled shape. */
static const struct
{
  const char *shape;
  const char *sign;
  GdkRGBA colour;
} looks[] = {
  [SAPER_EMBLEM_RIGHT] = { "M12 1.5C17.8 1.5 22.5 6.2 22.5 12C22.5 17.8 17.8 22.5 12 22.5"
                           "C6.2 22.5 1.5 17.8 1.5 12C1.5 6.2 6.2 1.5 12 1.5z",
                           "M7 12.5L10.5 16L17 8.5",
                           { 0.1, 0.5, 0.25, 1 } },
  [SAPER_EMBLEM_WRONG] = { "M2.5 2.5h19v19h-19z", "M8 8l8 8M16 8l-8 8", { 0.75, 0.1, 0.15, 1 } },
  [SAPER_EMBLEM_GUESS] = { "M12 1L23 12L12 23L1 12z",
                           "M9.5 9.3C9.5 6.2 14.5 6.2 14.5 9.3C14.5 11 12 11.3 12 13M12 17v.1",
                           { 0.66, 0.35, 0, 1 } },
  [SAPER_EMBLEM_MASTERED] = { "M12 1.5L15.2 8.4L22.8 9.3L17.2 14.5L18.7 22L12 18.3L5.3 22"
                              "L6.8 14.5L1.2 9.3L8.8 8.4z",
                              NULL,
                              { 0.96, 0.72, 0.05, 1 } },
};

struct _SaperEmblem
{
  GtkWidget parent_instance;

  SaperEmblemKind kind;
};

G_DEFINE_FINAL_TYPE (SaperEmblem, saper_emblem, GTK_TYPE_WIDGET)

void
saper_emblem_paint (cairo_t *cr, SaperEmblemKind kind, double x, double y, double size)
{
  if (kind == SAPER_EMBLEM_NONE)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, size / SIDE, size / SIDE);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);

  /* The rim sets it off from any tile, theme or selection. */
  saper_outline_append (cr, looks[kind].shape);
  if (looks[kind].sign != NULL)
    cairo_set_source_rgb (cr, 1, 1, 1);
  else
    cairo_set_source_rgb (cr, 0.4, 0.26, 0);
  cairo_set_line_width (cr, 2);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &looks[kind].colour);
  cairo_fill (cr);

  if (looks[kind].sign != NULL)
    {
      saper_outline_append (cr, looks[kind].sign);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_set_line_width (cr, 2.5);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static gboolean
saper_emblem_draw (GtkWidget *widget, cairo_t *cr)
{
  saper_emblem_paint (cr, SAPER_EMBLEM (widget)->kind, 0, 0, SIDE);
  return GDK_EVENT_PROPAGATE;
}

static void
saper_emblem_class_init (SaperEmblemClass *klass)
{
  GTK_WIDGET_CLASS (klass)->draw = saper_emblem_draw;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), ATK_ROLE_FILLER);
}

static void
saper_emblem_init (SaperEmblem *self)
{
  gtk_widget_set_has_window (GTK_WIDGET (self), FALSE);
  gtk_widget_set_size_request (GTK_WIDGET (self), SIDE, SIDE);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
saper_emblem_set_kind (SaperEmblem *self, SaperEmblemKind kind)
{
  self->kind = kind;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
