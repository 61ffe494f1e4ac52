#include "ui/replay/saper-seek-bar.h"

#include <math.h>

#define MARK_RADIUS 5.5 /* style.css leaves room for it */

struct _SaperSeekBar
{
  GtkScale parent_instance;

  GArray *moments;
  cairo_surface_t *marks; /* drawn once, since the bar is drawn on every frame */
  GdkRectangle trough;    /* that they were drawn for */
};

G_DEFINE_FINAL_TYPE (SaperSeekBar, saper_seek_bar, GTK_TYPE_SCALE)

static void
add_polygon (cairo_t *cr, int n_corners, double odd_radius)
{
  for (int i = 0; i < n_corners; i++)
    {
      double angle = 2 * G_PI * i / n_corners;
      double radius = i % 2 != 0 ? odd_radius : 1.25;

      cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
saper_draw_moment (cairo_t *cr, const SaperMoment *moment, double x, double y, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, radius, radius);
  cairo_new_path (cr);

  if (moment->reveal == NULL)
    {
      cairo_rectangle (cr, -0.95, -0.9, 0.75, 1.8);
      cairo_rectangle (cr, 0.2, -0.9, 0.75, 1.8);
      cairo_set_source_rgb (cr, 0.8, 0.8, 0.8);
    }
  else if (moment->reveal->kind == SAPER_REVEAL_FORCED_GUESS && !moment->reveal->hopeless)
    {
      cairo_arc (cr, 0, 0, 0.9, 0, 2 * G_PI);
      cairo_set_source_rgb (cr, 0.38, 0.63, 0.92);
    }
  else if (moment->reveal->kind == SAPER_REVEAL_NEEDLESS_GUESS)
    {
      cairo_translate (cr, 0, 0.25);
      add_polygon (cr, 3, 1.25);
      cairo_set_source_rgb (cr, 1, 0.64, 0.2);
    }
  else
    {
      add_polygon (cr, 10, 0.6);
      cairo_set_source_rgb (cr, 0.95, 0.2, 0.23);
    }

  /* An estimate is hollow. */
  if (moment->reveal != NULL && moment->reveal->estimated)
    {
      cairo_save (cr);
      cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
      cairo_set_line_width (cr, 0.35 + 1 / radius);
      cairo_stroke_preserve (cr);
      cairo_restore (cr);
      cairo_set_line_width (cr, 0.35);
      cairo_stroke (cr);
    }
  else
    {
      cairo_fill_preserve (cr);
      cairo_set_source_rgba (cr, 0, 0, 0, 0.7);
      cairo_set_line_width (cr, 1 / radius);
      cairo_stroke (cr);
    }
  cairo_restore (cr);
}

static int
get_gravity (const SaperMoment *moment)
{
  if (moment->reveal == NULL)
    return SAPER_REVEAL_PROVEN_SAFE;

  return moment->reveal->hopeless ? SAPER_REVEAL_PROVEN_MINE : (int) moment->reveal->kind;
}

static double
place (SaperSeekBar *self, const SaperMoment *moment)
{
  double duration = gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (self)));

  return self->trough.x + self->trough.width * (double) moment->time / duration;
}

/* Of the moments that fall on one pixel, the gravest is drawn. */
static void
draw_marks (SaperSeekBar *self)
{
  const SaperMoment *moments = (const SaperMoment *) (gpointer) self->moments->data;
  GtkWidget *widget = GTK_WIDGET (self);
  cairo_t *cr;

  self->marks = gdk_window_create_similar_surface (
      gtk_widget_get_window (widget), CAIRO_CONTENT_COLOR_ALPHA,
      gtk_widget_get_allocated_width (widget), gtk_widget_get_allocated_height (widget));
  cr = cairo_create (self->marks);
  for (guint i = 0; i < self->moments->len;)
    {
      const SaperMoment *gravest = &moments[i];
      int pixel = (int) place (self, gravest);

      for (; i < self->moments->len && (int) place (self, &moments[i]) == pixel; i++)
        if (get_gravity (&moments[i]) >= get_gravity (gravest))
          gravest = &moments[i];
      saper_draw_moment (cr, gravest, place (self, gravest), MARK_RADIUS + 2, MARK_RADIUS);
    }
  cairo_destroy (cr);
}

static void
drop_marks (SaperSeekBar *self)
{
  g_clear_pointer (&self->marks, cairo_surface_destroy);
}

static gboolean
saper_seek_bar_draw (GtkWidget *widget, cairo_t *cr)
{
  SaperSeekBar *self = SAPER_SEEK_BAR (widget);
  GdkRectangle trough;

  GTK_WIDGET_CLASS (saper_seek_bar_parent_class)->draw (widget, cr);
  if (self->moments == NULL)
    return GDK_EVENT_PROPAGATE;

  gtk_range_get_range_rect (GTK_RANGE (widget), &trough);
  if (!gdk_rectangle_equal (&trough, &self->trough))
    drop_marks (self);
  self->trough = trough;
  if (self->marks == NULL)
    draw_marks (self);

  cairo_set_source_surface (cr, self->marks, 0, 0);
  cairo_paint (cr);
  return GDK_EVENT_PROPAGATE;
}

static void
saper_seek_bar_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_SEEK_BAR (object)->moments, g_array_unref);
  drop_marks (SAPER_SEEK_BAR (object));

  G_OBJECT_CLASS (saper_seek_bar_parent_class)->finalize (object);
}

static void
saper_seek_bar_class_init (SaperSeekBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = saper_seek_bar_finalize;
  GTK_WIDGET_CLASS (klass)->draw = saper_seek_bar_draw;
}

static void
saper_seek_bar_init (SaperSeekBar *self)
{
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_style_context_add_class (gtk_widget_get_style_context (GTK_WIDGET (self)), "seek-bar");
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (drop_marks), NULL);
}

void
saper_seek_bar_set_moments (SaperSeekBar *self, GArray *moments)
{
  g_clear_pointer (&self->moments, g_array_unref);
  self->moments = g_array_ref (moments);
  drop_marks (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
