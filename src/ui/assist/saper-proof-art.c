#include "ui/assist/saper-proof-art.h"

#include <math.h>

#include "ui/board/saper-badge.h"

#define WHITE 0xffffff
#define INK 0x241f31
#define GOLD 0xffcc1a
#define PINK 0xff8ad8
#define RED 0xe01b24

#define LEAST_COUNT_HEIGHT 12
#define LEAST_FOR_MINE_SIGN 24

static const struct
{
  guint32 ground, pattern, dark;
} looks[SAPER_N_LOOKS] = {
  [SAPER_LOOK_SHADED] = { 0xb48ee0, 0, 0x4b2482 },
  [SAPER_LOOK_STRIPED] = { 0xffe7bd, 0xf08a12, 0x7d3a00 },
  [SAPER_LOOK_DOTTED] = { 0xb8f5e8, 0x056660, 0x04524f },
};

static void
set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

static void
add_square (cairo_t *cr, const GdkRectangle *area, double inset, double radius)
{
  double near = inset + radius, far = area->width - near;

  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, area->x + (corner == 0 || corner == 3 ? far : near),
               area->y + (corner < 2 ? far : near), radius, corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
stroke_on_dark (cairo_t *cr, int size, guint32 colour)
{
  double width = MAX (size / 13.0, 1.4);

  set_colour (cr, INK);
  cairo_set_line_width (cr, width + MAX (size / 18.0, 1.2));
  cairo_stroke_preserve (cr);
  set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* Both patterns go on from one cell to the next, and show in the rim around a badge. */
static void
draw_pattern (cairo_t *cr, int size, SaperLook look)
{
  int n = size < 24 ? 3 : 4;
  double pitch = (double) size / n;

  if (look == SAPER_LOOK_STRIPED)
    {
      for (int i = 0; i <= 6; i++)
        {
          cairo_move_to (cr, i * size / 3.0 + size, -size);
          cairo_rel_line_to (cr, -3 * size, 3 * size);
        }
      cairo_set_line_width (cr, size / 9.0);
      cairo_stroke (cr);
    }
  else if (look == SAPER_LOOK_DOTTED)
    {
      for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++)
          {
            cairo_new_sub_path (cr);
            cairo_arc (cr, (column + 0.5) * pitch, (row + 0.5) * pitch, 0.24 * pitch, 0, 2 * G_PI);
          }
      cairo_fill (cr);
    }
}

cairo_surface_t *
saper_proof_art_new_face (GtkWidget *widget, int size, SaperLook look)
{
  cairo_surface_t *face = gdk_window_create_similar_surface (gtk_widget_get_window (widget),
                                                             CAIRO_CONTENT_COLOR_ALPHA, size, size);
  cairo_t *cr = cairo_create (face);
  GdkRectangle area = { 0, 0, size, size };
  double line = MAX (size / 30, 1);

  add_square (cr, &area, line / 2, size / 10.0);
  cairo_save (cr);
  cairo_clip (cr);
  set_colour (cr, looks[look].ground);
  cairo_paint (cr);
  set_colour (cr, looks[look].pattern);
  draw_pattern (cr, size, look);
  cairo_restore (cr);

  add_square (cr, &area, line / 2, size / 10.0);
  set_colour (cr, looks[look].dark);
  cairo_set_line_width (cr, line);
  cairo_stroke (cr);

  cairo_destroy (cr);
  return face;
}

static void
draw_cross (cairo_t *cr, double x, double y, double radius)
{
  double arm = 0.4 * radius;

  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  set_colour (cr, RED);
  cairo_fill_preserve (cr);
  set_colour (cr, WHITE);
  cairo_set_line_width (cr, radius / 6);
  cairo_stroke (cr);

  for (int slope = -1; slope <= 1; slope += 2)
    {
      cairo_move_to (cr, x - arm, y - slope * arm);
      cairo_line_to (cr, x + arm, y + slope * arm);
    }
  cairo_set_line_width (cr, radius / 3.5);
  cairo_stroke (cr);
}

void
saper_proof_art_draw_number (cairo_t *cr, const GdkRectangle *area, SaperRole role,
                             gboolean impossible)
{
  int size = area->width;
  double inset = size < 24 ? 0 : 0.05 * size;

  cairo_new_path (cr);
  add_square (cr, area, inset, role == SAPER_ROLE_CIRCLED ? size / 2.0 - inset : 0.01);
  stroke_on_dark (cr, size, impossible ? RED : role == SAPER_ROLE_CIRCLED ? GOLD : PINK);

  if (impossible)
    draw_cross (cr, area->x + 0.9 * size, area->y + 0.8 * size, MAX (0.21 * size, 4));
}

/* Backwards, so that no ring covers the cross of the number before it. */
void
saper_proof_art_circle_numbers (cairo_t *cr, const SaperCanvas *canvas, const GArray *cells,
                                gboolean impossible)
{
  int width = canvas->position->width;

  cairo_save (cr);
  for (guint i = cells->len; i > 0; i--)
    {
      int cell = g_array_index (cells, int, i - 1);
      GdkRectangle place = { cell % width, cell / width, 1, 1 };
      GdkRectangle area = saper_canvas_get_cell_area (canvas, cell);

      if (gdk_rectangle_intersect (&place, &canvas->range, NULL))
        saper_proof_art_draw_number (cr, &area, SAPER_ROLE_CIRCLED, impossible);
    }
  cairo_restore (cr);
}

void
saper_proof_art_draw_frame (cairo_t *cr, const GdkRectangle *area)
{
  cairo_new_path (cr);
  add_square (cr, area, 0, area->width / 7.0);
  stroke_on_dark (cr, area->width, WHITE);
}

static char *
format_count (const SaperStepGroup *group)
{
  if (group->least == group->most)
    return g_strdup_printf ("%d", group->least);
  if (group->least == 0)
    return g_strdup_printf ("≤%d", group->most);
  if (group->most >= (int) group->cells->len)
    return g_strdup_printf ("≥%d", group->least);

  return g_strdup_printf ("%d–%d", group->least, group->most);
}

static void
draw_mine_sign (cairo_t *cr, double x, double y, double radius)
{
  cairo_arc (cr, x, y, 0.68 * radius, 0, 2 * G_PI);
  cairo_fill (cr);
  for (int spike = 0; spike < 8; spike++)
    {
      cairo_move_to (cr, x, y);
      cairo_rel_line_to (cr, radius * cos (spike * G_PI_4), radius * sin (spike * G_PI_4));
    }
  cairo_set_line_width (cr, radius / 4);
  cairo_stroke (cr);
}

void
saper_proof_art_draw_count (cairo_t *cr, const SaperStepGroup *group, int size, double x, double y,
                            const GdkRectangle *bounds)
{
  double height = MAX (0.48 * size, LEAST_COUNT_HEIGHT);
  double sign = size >= LEAST_FOR_MINE_SIGN ? 0.64 * height : 0;
  g_autofree char *text = format_count (group);
  g_autoptr (PangoLayout) layout = saper_badge_lay_out (cr, text, MAX (0.74 * height, 10));
  int text_width;
  double width;

  pango_layout_get_pixel_size (layout, &text_width, NULL);
  width = text_width + sign + 0.5 * height;
  x = MAX (MIN (x, bounds->x + bounds->width - width / 2), bounds->x + width / 2);
  y = MAX (MIN (y, bounds->y + bounds->height - height / 2), bounds->y + height / 2);

  cairo_new_path (cr);
  saper_badge_add_pill (cr, x, y, width, height);
  set_colour (cr, WHITE);
  cairo_set_line_width (cr, MAX (size / 15.0, 1.5));
  cairo_stroke_preserve (cr);
  set_colour (cr, looks[group->look].dark);
  cairo_fill (cr);

  set_colour (cr, WHITE);
  saper_badge_show_text (cr, layout, x - sign / 2, y);
  if (sign > 0)
    draw_mine_sign (cr, x + text_width / 2.0 + 0.03 * height, y, 0.46 * sign);
}
