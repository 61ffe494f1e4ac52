#include "ui/base/saper-plot-pen.h"

#include <math.h>

#define GAP SAPER_PLOT_GAP
#define RADIUS 2.5

SaperPlotPen
saper_plot_pen_for_widget (GtkWidget *widget, cairo_t *cr)
{
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  SaperPlotPen self = { .cr = cr };

  /* Every theme has a colour for links that stands out from its background. */
  gtk_style_context_get_color (style, gtk_style_context_get_state (style), &self.ink);
  gtk_style_context_save (style);
  gtk_style_context_set_state (style, GTK_STATE_FLAG_LINK);
  gtk_style_context_get_color (style, GTK_STATE_FLAG_LINK, &self.accent);
  gtk_style_context_restore (style);
  return self;
}

static void
set_colour (cairo_t *cr, const GdkRGBA *colour, double opacity)
{
  cairo_set_source_rgba (cr, colour->red, colour->green, colour->blue, colour->alpha * opacity);
}

void
saper_plot_pen_stroke_median (const SaperPlotPen *self)
{
  set_colour (self->cr, &self->ink, 0.9);
  cairo_set_line_width (self->cr, 2);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (self->cr);
}

void
saper_plot_pen_draw_mark (const SaperPlotPen *self, SaperMark mark, double x, double y)
{
  cairo_t *cr = self->cr;
  double tip = mark == SAPER_MARK_ABOVE ? -3 : 3;

  cairo_new_path (cr);
  cairo_set_line_width (cr, 1);
  switch (mark)
    {
    case SAPER_MARK_PLAYED:
      set_colour (cr, &self->accent, 0.8);
      cairo_arc (cr, x, y, RADIUS, 0, 2 * G_PI);
      cairo_fill (cr);
      break;

    case SAPER_MARK_IMPORTED:
      set_colour (cr, &self->accent, 0.7);
      cairo_rectangle (cr, floor (x) - 1.5, floor (y) - 1.5, 4, 4);
      cairo_stroke (cr);
      break;

    case SAPER_MARK_MEDIAN:
      cairo_move_to (cr, x - 8, y);
      cairo_line_to (cr, x + 8, y);
      saper_plot_pen_stroke_median (self);
      break;

    case SAPER_MARK_ABOVE:
    case SAPER_MARK_BELOW:
      set_colour (cr, &self->ink, 0.8);
      cairo_move_to (cr, x - 3.5, y - tip / 2);
      cairo_line_to (cr, x, y + tip / 2);
      cairo_line_to (cr, x + 3.5, y - tip / 2);
      cairo_stroke (cr);
      break;

    case SAPER_MARK_CHOSEN:
    default:
      set_colour (cr, &self->ink, 1);
      cairo_set_line_width (cr, 2);
      cairo_arc (cr, x, y, GAP, 0, 2 * G_PI);
      cairo_stroke (cr);
      break;
    }
}

void
saper_plot_pen_draw_axes (const SaperPlotPen *self, PangoLayout *layout, const SaperPlotAxis *x,
                          const SaperPlotAxis *y, int width)
{
  cairo_t *cr = self->cr;
  double taken = -GAP;
  int text_width, text_height;

  for (int i = 0; i < y->n_ticks; i++)
    {
      double row = floor (saper_plot_axis_place (y, y->ticks[i].value));

      set_colour (cr, &self->ink, i == 0 ? 0.5 : 0.15);
      cairo_rectangle (cr, x->start, row, x->end - x->start, 1);
      cairo_fill (cr);

      pango_layout_set_text (layout, y->ticks[i].label, -1);
      pango_layout_get_pixel_size (layout, &text_width, &text_height);
      if (i % 2 == 1 && (y->start - y->end) / (y->n_ticks - 1) < 0.8 * text_height)
        continue;

      set_colour (cr, &self->ink, 0.8);
      cairo_move_to (cr, x->start - GAP - text_width, row - text_height / 2.0);
      pango_cairo_show_layout (cr, layout);
    }

  set_colour (cr, &self->ink, 0.8);
  for (int i = 0; i < x->n_ticks; i++)
    {
      double column = floor (saper_plot_axis_place (x, x->ticks[i].value));
      double left;

      cairo_rectangle (cr, column, y->start, 1, GAP / 2.0);
      cairo_fill (cr);

      pango_layout_set_text (layout, x->ticks[i].label, -1);
      pango_layout_get_pixel_size (layout, &text_width, NULL);
      left = fmax (fmin (column - text_width / 2.0, width - text_width), 0);
      if (left < taken + GAP)
        continue;

      cairo_move_to (cr, left, y->start + GAP);
      pango_cairo_show_layout (cr, layout);
      taken = left + text_width;
    }
}

void
saper_plot_pen_draw_bubble (const SaperPlotPen *self, PangoLayout *layout, double x, double y,
                            int width)
{
  cairo_t *cr = self->cr;
  int text_width, text_height;
  double left, top;

  pango_layout_set_width (layout, (width - 2 * GAP) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &text_width, &text_height);
  left = floor (fmax (fmin (x - text_width / 2.0, width - text_width - GAP), GAP));
  top = floor (y >= text_height + 3 * GAP ? y - text_height - 2.5 * GAP : y + 2.5 * GAP);

  /* White on near black, as tooltips are in light and dark themes. */
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_set_line_width (cr, GAP);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_rectangle (cr, left - GAP / 2.0, top, text_width + GAP, text_height);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_move_to (cr, left, top);
  pango_cairo_show_layout (cr, layout);
}
