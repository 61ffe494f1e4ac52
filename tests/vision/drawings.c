/* Draws games in Saper's themes, and reads the drawings as screenshots. */

#include "drawings.h"

#include "common/pictures.h"
#include "core/saper-random.h"
#include "deal/saper-classic.h"
#include "formats/screenshots.h"

SaperPosition *
position_from_rows (const char *rows)
{
  g_autofree char *plain = g_strdelimit (g_strdup (rows), "?", '#');
  SaperPosition *position = position_from_picture (plain, 1);

  for (int i = 0; rows[i] != '\0'; i++)
    if (rows[i] == '?')
      position->cells[i - i / (position->width + 1)] = SAPER_CELL_QUESTION;

  return position;
}

SaperPosition *
play (guint64 seed)
{
  const SaperRules rules = { 16, 16, 40 };
  g_autoptr (SaperLayout) layout = saper_deal_classic (&rules, seed, 8 * 16 + 8);
  g_autoptr (SaperBoard) board = saper_board_new_for_layout (layout);
  SaperRandom random = saper_random_start (seed, 1);

  saper_board_reveal (board, 8, 8);
  for (int i = 0; i < 60; i++)
    {
      int cell = saper_random_below (&random, 16 * 16);

      if (saper_layout_has_mine (layout, cell))
        saper_board_cycle_mark (board, cell % 16, cell / 16);
      else
        saper_board_reveal (board, cell % 16, cell / 16);
    }

  return saper_board_dup_position (board);
}

void
draw_tile (cairo_t *cr, SaperTileTheme theme, int x, int y, SaperCell cell)
{
  cairo_save (cr);
  cairo_translate (cr, x * TILE, y * TILE);
  saper_tile_art_draw (cr, theme, TILE, cell, FALSE);
  cairo_restore (cr);
}

cairo_t *
draw (const SaperPosition *position, SaperTileTheme theme)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, position->width * TILE + 2 * MARGIN,
                                  position->height * TILE + 2 * MARGIN);
  cairo_t *cr = cairo_create (surface);
  gboolean is_dark =
      theme == SAPER_TILE_THEME_MODERN_DARK || theme == SAPER_TILE_THEME_HIGH_CONTRAST_DARK;
  double window = is_dark ? 0.21 : 0.96;

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, window, window, window);
  cairo_paint (cr);
  cairo_translate (cr, MARGIN, MARGIN);
  for (int cell = 0; cell < position->width * position->height; cell++)
    draw_tile (cr, theme, cell % position->width, cell / position->width, position->cells[cell]);

  return cr;
}

SaperReading *
read_pixbuf (GdkPixbuf *pixbuf, GCancellable *cancellable, GError **error)
{
  const SaperImage image = { gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                             gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_rowstride (pixbuf),
                             gdk_pixbuf_get_n_channels (pixbuf) };

  return saper_vision_read (&image, cancellable, error);
}

SaperReading *
read_drawing (cairo_t *cr, double side, const char *type, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  int width = cairo_image_surface_get_width (surface);
  int height = cairo_image_surface_get_height (surface);
  g_autoptr (GdkPixbuf) drawn = gdk_pixbuf_get_from_surface (surface, 0, 0, width, height);
  g_autoptr (GdkPixbuf) scaled = gdk_pixbuf_scale_simple (
      drawn, (int) (width * side / TILE), (int) (height * side / TILE), GDK_INTERP_BILINEAR);
  g_autoptr (GBytes) bytes = screenshot_encode (scaled, type);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GdkPixbuf) decoded = gdk_pixbuf_new_from_stream (stream, NULL, NULL);

  cairo_destroy (cr);
  return read_pixbuf (decoded, NULL, error);
}

SaperReading *
check_drawing (cairo_t *cr, double side, const char *type, const SaperPosition *expected)
{
  g_autoptr (GError) error = NULL;
  SaperReading *reading = read_drawing (cr, side, type, &error);
  g_autofree char *wanted = saper_position_to_text (expected);
  g_autofree char *found = NULL;

  g_assert_no_error (error);
  found = saper_position_to_text (reading->position);
  g_assert_cmpstr (found, ==, wanted);
  return reading;
}

int
count_doubts (const SaperReading *reading)
{
  int n = 0;

  for (int cell = 0; cell < reading->position->width * reading->position->height; cell++)
    n += reading->doubtful[cell];

  return n;
}
