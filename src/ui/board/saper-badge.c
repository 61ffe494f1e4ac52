#include "ui/board/saper-badge.h"

#include <math.h>

/* Badges are drawn in a square of this side, as the tiles are. */
#define SIDE 30.0
#define MARKED_SCALE 0.6
#define SUPPOSED_RADIUS 11.5
#define LEAST_FOR_NUMBER 17
#define LEAST_FOR_SIGN 28
#define LEAST_FOR_TWO_NUMBERS 22
#define BAND_TOP 14.5
#define BAR_TOP 23.0

int
saper_badge_round (double odds)
{
  if (odds <= 0 || odds >= 1)
    return odds <= 0 ? 0 : 100;
  return CLAMP ((int) round (100 * odds), 1, 99);
}

static void
add_face (cairo_t *cr)
{
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, corner == 0 || corner == 3 ? 25 : 5, corner < 2 ? 25 : 5, 4, corner * G_PI_2,
               (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
fill_face (cairo_t *cr, double red, double green, double blue)
{
  add_face (cr);
  cairo_set_source_rgb (cr, red, green, blue);
  cairo_fill_preserve (cr);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_set_line_width (cr, 0.8);
  cairo_stroke (cr);
}

static void
paint_tick (cairo_t *cr)
{
  cairo_move_to (cr, 8.5, 15.5);
  cairo_line_to (cr, 13, 20.5);
  cairo_line_to (cr, 21.5, 9.5);
  cairo_set_line_width (cr, 3.2);
  cairo_stroke (cr);
}

static void
paint_mine (cairo_t *cr)
{
  cairo_arc (cr, 15, 15, 5.5, 0, 2 * G_PI);
  cairo_fill (cr);
  for (int spike = 0; spike < 8; spike++)
    {
      cairo_move_to (cr, 15, 15);
      cairo_rel_line_to (cr, 8 * cos (spike * G_PI_4), 8 * sin (spike * G_PI_4));
    }
  cairo_set_line_width (cr, 1.8);
  cairo_stroke (cr);
}

static void
draw_safe (cairo_t *cr)
{
  fill_face (cr, 0.1, 0.5, 0.25);
  cairo_set_source_rgb (cr, 1, 1, 1);
  paint_tick (cr);
}

static void
draw_mine (cairo_t *cr)
{
  fill_face (cr, 0.55, 0.08, 0.14);
  cairo_set_source_rgb (cr, 1, 1, 1);
  paint_mine (cr);
}

/* From pale yellow to red, darker all the way. Most odds are low, so those get most of the scale.
 */
static void
fill_heat (cairo_t *cr, int percent)
{
  double heat = pow (percent / 100.0, 0.7);

  fill_face (cr, 1 - 0.05 * heat, 1 - 0.65 * heat, 0.82 - 0.6 * heat);
}

/* Centres @markup on @x and @y. */
static void
show_figure (cairo_t *cr, const char *markup, int size, double x, double y)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans");
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  PangoRectangle ink;

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_markup (layout, markup, -1);
  pango_layout_get_extents (layout, &ink, NULL);

  cairo_move_to (cr, x - pango_units_to_double (ink.x + ink.width / 2),
                 y - pango_units_to_double (ink.y + ink.height / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

/* The figure stands in what is above @bottom. */
static void
draw_chance (cairo_t *cr, int percent, gboolean estimated, double pixels, double bottom)
{
  int size = pixels < LEAST_FOR_SIGN ? (estimated ? 14 : 17) : 12;
  g_autofree char *text = NULL;

  fill_heat (cr, percent);
  if (pixels < LEAST_FOR_NUMBER)
    return;

  if (estimated)
    text = g_strdup_printf ("<span size='70%%'>~</span>%d", percent);
  else if (pixels < LEAST_FOR_SIGN)
    text = g_strdup_printf ("%d", percent);
  else
    text = g_strdup_printf ("%d<span size='70%%'>%%</span>", percent);

  cairo_set_source_rgb (cr, 0.1, 0.05, 0);
  if (bottom > BAND_TOP)
    show_figure (cr, text, size, SIDE / 2, bottom / 2);
  else
    show_figure (cr, text, pixels < LEAST_FOR_SIGN ? 13 : 11, SIDE / 2, bottom / 2 + 1.3);
}

static void
paint_cup (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x - 3, y - 4);
  cairo_curve_to (cr, x - 3, y + 2.6, x + 3, y + 2.6, x + 3, y - 4);
  cairo_rectangle (cr, x - 0.6, y + 0.5, 1.2, 2.3);
  cairo_rectangle (cr, x - 2.2, y + 2.6, 4.4, 1.4);
  cairo_fill (cr);
}

/* Saves @cr, and scales it to the badge. Returns the badge's side in pixels. */
static double
begin_badge (cairo_t *cr, int size, gboolean marked)
{
  double pixels = marked ? size * MARKED_SCALE : size;

  cairo_save (cr);
  cairo_translate (cr, size - pixels, size - pixels);
  cairo_scale (cr, pixels / SIDE, pixels / SIDE);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_new_path (cr);
  return pixels;
}

void
saper_badge_draw (cairo_t *cr, int size, int percent, gboolean estimated, gboolean marked)
{
  double pixels = begin_badge (cr, size, marked);

  if (percent == 0)
    draw_safe (cr);
  else if (percent == 100)
    draw_mine (cr);
  else
    draw_chance (cr, percent, estimated, pixels, SIDE);

  cairo_restore (cr);
}

void
saper_badge_draw_with_win (cairo_t *cr, int size, int percent, int win, gboolean best,
                           gboolean marked)
{
  double pixels = begin_badge (cr, size, marked);
  double top = pixels < LEAST_FOR_TWO_NUMBERS ? BAR_TOP : BAND_TOP;
  g_autofree char *text = g_strdup_printf ("<b>%d</b>", win);

  draw_chance (cr, percent, FALSE, pixels, top);
  add_face (cr);
  cairo_clip (cr);
  cairo_rectangle (cr, 0, top, SIDE, SIDE - top);
  cairo_set_source_rgb (cr, 0.05, 0.2, 0.55);
  cairo_fill (cr);

  if (best)
    cairo_set_source_rgb (cr, 1, 0.85, 0.1);
  else
    cairo_set_source_rgb (cr, 0.85, 0.93, 1);

  if (pixels < LEAST_FOR_TWO_NUMBERS)
    {
      cairo_rectangle (cr, 2, top + 1.5, (SIDE - 4) * win / 100, 3);
      cairo_fill (cr);
    }
  else if (pixels < LEAST_FOR_SIGN)
    {
      show_figure (cr, text, 13, SIDE / 2, 21.2);
    }
  else
    {
      paint_cup (cr, 7.5, 21);
      show_figure (cr, text, 11, 18.7, 21);
    }

  cairo_restore (cr);
}

void
saper_badge_draw_shade (cairo_t *cr, int size, int percent, gboolean marked)
{
  begin_badge (cr, size, marked);
  fill_heat (cr, percent);
  cairo_restore (cr);
}

void
saper_badge_draw_supposed (cairo_t *cr, int size, gboolean mine, gboolean marked)
{
  double dash = 2 * G_PI * SUPPOSED_RADIUS / 12;

  begin_badge (cr, size, marked);
  cairo_arc (cr, SIDE / 2, SIDE / 2, SUPPOSED_RADIUS + 2.5, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0.2, 0.2, 0.28);

  cairo_save (cr);
  cairo_arc (cr, SIDE / 2, SIDE / 2, SUPPOSED_RADIUS, 0, 2 * G_PI);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (double[]){ 1.4 * dash, 0.6 * dash }, 2, 0);
  cairo_set_line_width (cr, 1.3);
  cairo_stroke (cr);
  cairo_restore (cr);

  if (mine)
    paint_mine (cr);
  else
    paint_tick (cr);
  cairo_restore (cr);
}

void
saper_badge_draw_star (cairo_t *cr, const GdkRectangle *area, GtkWidget *view)
{
  double x = area->x + 1.5 * area->width < gtk_widget_get_allocated_width (view) ? SIDE : 0;
  double y = area->y > area->height / 2 ? 0 : SIDE;

  cairo_save (cr);
  cairo_translate (cr, area->x, area->y);
  begin_badge (cr, area->width, FALSE);
  cairo_rectangle (cr, 1, 1, SIDE - 2, SIDE - 2);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4.6);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.05, 0.25, 0.7);
  cairo_set_line_width (cr, 2.6);
  cairo_stroke (cr);

  for (int point = 0; point < 10; point++)
    {
      double radius = point % 2 == 0 ? 10 : 4.4;

      cairo_line_to (cr, x + radius * sin (point * G_PI / 5), y - radius * cos (point * G_PI / 5));
    }
  cairo_close_path (cr);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.85, 0.1);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_restore (cr);
}

PangoLayout *
saper_badge_lay_out (cairo_t *cr, const char *text, double pixels)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Sans Bold");
  PangoLayout *layout = pango_cairo_create_layout (cr);

  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

void
saper_badge_add_pill (cairo_t *cr, double x, double y, double width, double height)
{
  double reach = MAX (width - height, 0) / 2;

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + reach, y, height / 2, -G_PI_2, G_PI_2);
  cairo_arc (cr, x - reach, y, height / 2, G_PI_2, -G_PI_2);
  cairo_close_path (cr);
}

void
saper_badge_show_text (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  PangoRectangle ink;

  pango_layout_get_extents (layout, &ink, NULL);
  cairo_move_to (cr, round (x - pango_units_to_double (ink.x + ink.width / 2)),
                 round (y - pango_units_to_double (ink.y + ink.height / 2)));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
