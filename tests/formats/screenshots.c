#include "formats/screenshots.h"

#include <string.h>

#define TILE 32
#define DOT 3

static const char symbols[] = "12345678F";
static const guint32 inks[] = { 0x1030e0, 0x107818, 0xd81818, 0x181880, 0x801010,
                                0x108080, 0x101010, 0x707070, 0xe01010 };

/* Seven rows of six dots, the leftmost in the highest bit. */
static const guint8 glyphs[][7] = {
  { 014, 034, 074, 014, 014, 014, 077 }, { 036, 063, 003, 006, 014, 030, 077 },
  { 076, 003, 003, 036, 003, 003, 076 }, { 006, 016, 026, 046, 077, 006, 006 },
  { 077, 060, 076, 003, 003, 063, 036 }, { 036, 060, 060, 076, 063, 063, 036 },
  { 077, 003, 006, 006, 014, 014, 014 }, { 036, 063, 063, 036, 063, 063, 036 },
  { 014, 034, 074, 014, 004, 004, 077 },
};

static void
fill (GdkPixbuf *pixbuf, int x, int y, int width, int height, guint32 colour)
{
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (pixbuf, x, y, width, height);

  gdk_pixbuf_fill (part, colour << 8 | 0xff);
}

static GdkPixbuf *
draw_tile (char symbol)
{
  GdkPixbuf *tile = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, TILE, TILE);
  const char *found = strchr (symbols, symbol);

  fill (tile, 0, 0, TILE, TILE, 0x808080);
  if (g_ascii_isdigit (symbol))
    fill (tile, 1, 1, TILE - 2, TILE - 2, 0xc0c0c0);
  else
    {
      fill (tile, 0, 0, TILE - 3, TILE - 3, 0xffffff);
      fill (tile, 3, 3, TILE - 6, TILE - 6, 0xc0c0c0);
    }

  for (int y = 0; found != NULL && y < 7; y++)
    for (int x = 0; x < 6; x++)
      if (glyphs[found - symbols][y] & 040 >> x)
        fill (tile, 7 + x * DOT, 5 + y * DOT, DOT, DOT,
              symbol == 'F' && y > 3 ? 0 : inks[found - symbols]);
  return tile;
}

static GdkPixbuf *
draw_wallpaper (int width, int height)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GdkPixbuf) colours = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 3, 2);

  for (int i = 0; i < 6; i++)
    fill (colours, i % 3, i / 3, 1, 1, g_rand_int (rand) & 0x7f7fff);
  return gdk_pixbuf_scale_simple (colours, width, height, GDK_INTERP_BILINEAR);
}

GdkPixbuf *
screenshot_draw (const char *rows, int side, int width, int height)
{
  GdkPixbuf *picture = draw_wallpaper (width, height);
  int n_columns = (int) strcspn (rows, "\n");
  int n_rows = (int) strlen (rows) / (n_columns + 1);

  for (int row = 0; row < n_rows; row++)
    for (int column = 0; column < n_columns; column++)
      {
        g_autoptr (GdkPixbuf) tile = draw_tile (rows[row * (n_columns + 1) + column]);
        g_autoptr (GdkPixbuf) cell = gdk_pixbuf_scale_simple (tile, side, side, GDK_INTERP_TILES);

        gdk_pixbuf_copy_area (cell, 0, 0, side, side, picture,
                              (width - n_columns * side) / 2 + column * side,
                              (height - n_rows * side) / 2 + row * side);
      }

  return picture;
}

GBytes *
screenshot_encode (GdkPixbuf *pixbuf, const char *type)
{
  g_autoptr (GError) error = NULL;
  char *data;
  gsize size;

  gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, &error, NULL);
  g_assert_no_error (error);
  return g_bytes_new_take (data, size);
}
