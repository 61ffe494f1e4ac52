#include "ui/replay/saper-seek-bar.h"

#include <math.h>

#define MARK_RADIUS 5.5 /* style.css leaves room for it */

struct _SaperSeekBar
{
  GtkScale parent_instance;

  GArray *moments;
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

static gboolean
saper_seek_bar_draw (GtkWidget *widget, cairo_t *cr)
{
  GArray *moments = SAPER_SEEK_BAR (widget)->moments;
  double duration = gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (widget)));
  GdkRectangle trough;

  GTK_WIDGET_CLASS (saper_seek_bar_parent_class)->draw (widget, cr);
  gtk_range_get_range_rect (GTK_RANGE (widget), &trough);

  for (guint i = 0; moments != NULL && i < moments->len; i++)
    {
      const SaperMoment *moment = &g_array_index (moments, SaperMoment, i);

      saper_draw_moment (cr, moment, trough.x + trough.width * (double) moment->time / duration,
                         MARK_RADIUS + 2, MARK_RADIUS);
    }

  return GDK_EVENT_PROPAGATE;
}

static void
saper_seek_bar_finalize (GObject *object)
{
  g_clear_pointer (&SAPER_SEEK_BAR (object)->moments, g_array_unref);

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
}

void
saper_seek_bar_set_moments (SaperSeekBar *self, GArray *moments)
{
  g_clear_pointer (&self->moments, g_array_unref);
  self->moments = g_array_ref (moments);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
