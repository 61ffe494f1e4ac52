/* A tile is a ground, raised or open, and a symbol on it, in a square of 30 units. */

#include "ui/board/saper-tile-art.h"

#include "ui/base/saper-outline.h"

#define UNITS 30.0
#define BLACK 0x000000
#define WHITE 0xffffff
#define INK 0x241f31
#define RED 0xc01c28

/* Colours are 0xRRGGBB. */
typedef struct
{
  gboolean bevelled;           /* square, and not rounded */
  gboolean rimmed, rimmed_top; /* whether open and raised tiles have an outline */
  guint32 face, edge, open, rim, blast;
  guint32 digits[8];
  double digit_width;
  guint32 pole, cloth, mine, glint, cross;
  guint32 calm, defused; /* the ground and the body of a mine after a win */
} Palette;

/* clang-format off */
static const Palette palettes[] = {
  [SAPER_TILE_THEME_MODERN] = {
    .face = 0x8db4ec, .edge = 0x5b86c4, .open = 0xe9e8e6, .blast = 0xe01b24,
    .digits = { 0x1a5fd0, 0x1b7a35, RED, 0x613583, 0x8f4400, 0x00707a, INK, 0x5e5c64 },
    .digit_width = 3,
    .pole = INK, .cloth = 0xd4141f, .mine = INK, .glint = WHITE, .cross = RED,
    .calm = 0xbfeacd, .defused = 0x1f7d4d,
  },
  [SAPER_TILE_THEME_MODERN_DARK] = {
    .face = 0x5278b5, .edge = 0x34507f, .open = 0x262628, .blast = 0xe01b24,
    .digits = { 0x7db4ff, 0x6fdc8c, 0xff7b72, 0xd2a8ff, 0xffb454, 0x56d8e0, WHITE, 0xb5b4b0 },
    .digit_width = 3,
    .pole = WHITE, .cloth = 0xffd43b, .mine = 0xdeddda, .glint = 0x77767b, .cross = 0xff7b72,
    .calm = 0x1d4a35, .defused = 0x7fe0a5,
  },
  [SAPER_TILE_THEME_CLASSIC] = {
    .bevelled = TRUE,
    .face = 0xc0c0c0, .edge = 0x7b7b7b, .open = 0xc0c0c0, .blast = 0xff0000,
    .digits = { 0x0000e0, 0x006400, 0xb80000, 0x000070, 0x700000, 0x005c5c, BLACK, 0x4a4a4a },
    .digit_width = 3.6,
    .pole = INK, .cloth = 0xd4141f, .mine = INK, .glint = WHITE, .cross = RED,
    .calm = 0xa6d8a6, .defused = 0x006400,
  },
  [SAPER_TILE_THEME_HIGH_CONTRAST] = {
    .rimmed = TRUE, .rimmed_top = TRUE,
    .face = BLACK, .edge = BLACK, .open = WHITE, .rim = BLACK, .blast = 0xe01b24,
    .digits = { BLACK, BLACK, BLACK, BLACK, BLACK, BLACK, BLACK, BLACK },
    .digit_width = 3.6,
    .pole = WHITE, .cloth = 0xffff00, .mine = BLACK, .glint = WHITE, .cross = RED,
    .calm = WHITE, .defused = 0x005a28,
  },
  [SAPER_TILE_THEME_HIGH_CONTRAST_DARK] = {
    .rimmed = TRUE,
    .face = WHITE, .edge = WHITE, .open = BLACK, .rim = 0x808080, .blast = 0xe01b24,
    .digits = { WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE, WHITE },
    .digit_width = 3.6,
    .pole = BLACK, .cloth = 0xd4141f, .mine = WHITE, .glint = BLACK, .cross = WHITE,
    .calm = BLACK, .defused = 0x8ff0a4,
  },
};
/* clang-format on */

static const char *const digits[8] = {
  "M11.5 11L15.5 8v14M11.5 22h8",
  "M10.8 11.2c.5-4.5 8.4-4.5 8.4 .5c0 3.6-5.2 6-8.4 10.3h8.7",
  "M11 9.5c2.5-2.7 7.8-1.8 7.8 1.8c0 2.3-2.2 3.3-4.4 3.3c2.6 0 4.9 1.1 4.9 3.7c0 4.2-6.1 4.9-8.6 2",
  "M17.5 22V8L10 18.5h10.5",
  "M18.8 8H12l-.7 6.3c3.2-1.9 8-.9 8 3.6c0 4.6-6 5.4-8.5 2.6",
  "M18.2 8.5c-4.8-2-7.5 2-7.5 7.2c0 4 1.4 6.5 4.4 6.5c5.6 0 5.6-8.4 .2-8.4c-2 0-3.8 1-4.5 3",
  "M10.5 8h9l-6 14",
  "M15 14.4c-5.1 0-5.1-6.6 0-6.6c5.1 0 5.1 6.6 0 6.6c-5.9 0-5.9 7.8 0 7.8c5.9 0 5.9-7.8 0-7.8z",
};

static void
set_colour (cairo_t *cr, guint32 rgb)
{
  cairo_set_source_rgb (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
}

static void
fill (cairo_t *cr, guint32 colour, const char *outline)
{
  set_colour (cr, colour);
  saper_outline_append (cr, outline);
  cairo_fill (cr);
}

static void
stroke (cairo_t *cr, guint32 colour, double width, const char *outline)
{
  set_colour (cr, colour);
  cairo_set_line_width (cr, width);
  saper_outline_append (cr, outline);
  cairo_stroke (cr);
}

static void
fill_disc (cairo_t *cr, guint32 colour, double centre, double radius)
{
  set_colour (cr, colour);
  cairo_arc (cr, centre, centre, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

/* A rounded square, whose lower side is at @bottom. */
static void
fill_plate (cairo_t *cr, const Palette *palette, guint32 colour, double bottom, gboolean rimmed)
{
  cairo_arc (cr, 25, 5, 4, -G_PI_2, 0);
  cairo_arc (cr, 25, bottom - 4, 4, 0, G_PI_2);
  cairo_arc (cr, 5, bottom - 4, 4, G_PI_2, G_PI);
  cairo_arc (cr, 5, 5, 4, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
  set_colour (cr, colour);
  cairo_fill_preserve (cr);

  if (rimmed)
    {
      set_colour (cr, palette->rim);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
    }
  cairo_new_path (cr);
}

/* A bevel's edges lie on whole pixels. */
static void
fill_sharply (cairo_t *cr, guint32 colour, const char *outline)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  fill (cr, colour, outline);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void
draw_raised_ground (cairo_t *cr, const Palette *palette)
{
  if (palette->bevelled)
    {
      fill_sharply (cr, palette->edge, "M0 0h30v30H0z");
      fill_sharply (cr, WHITE, "M0 0h30L0 30z");
      fill_sharply (cr, palette->face, "M3 3h24v24H3z");
    }
  else
    {
      fill_plate (cr, palette, palette->edge, 29, palette->rimmed_top);
      fill_plate (cr, palette, palette->face, 27, FALSE);
    }
}

static void
draw_open_ground (cairo_t *cr, const Palette *palette, guint32 colour)
{
  if (palette->bevelled)
    {
      fill_sharply (cr, palette->edge, "M0 0h30v30H0z");
      fill_sharply (cr, colour, "M1 1h29v29H1z");
    }
  else
    fill_plate (cr, palette, colour, 29, palette->rimmed && colour != palette->blast);
}

static void
draw_digit (cairo_t *cr, const Palette *palette, int number, gboolean on_red)
{
  if (palette->bevelled)
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  stroke (cr, on_red ? WHITE : palette->digits[number - 1], palette->digit_width,
          digits[number - 1]);
}

static void
draw_flag (cairo_t *cr, const Palette *palette)
{
  const char *cloth = "M13.5 5.5l10 5l-10 5z";

  stroke (cr, palette->pole, 2, "M12.5 6.5v15M8.5 22h10");
  fill (cr, palette->cloth, cloth);
  stroke (cr, palette->cloth, 1, cloth);
}

static void
draw_wrong_flag (cairo_t *cr, const Palette *palette)
{
  cairo_push_group (cr);
  draw_flag (cr, palette);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.55);
  stroke (cr, palette->cross, 3, "M7 7l16 16M23 7L7 23");
}

static void
draw_mine (cairo_t *cr, const Palette *palette)
{
  stroke (cr, palette->mine, 2, "M15 5v20M5 15h20M8.2 8.2l13.6 13.6M21.8 8.2L8.2 21.8");
  fill_disc (cr, palette->mine, 15, 7);
  fill_disc (cr, palette->glint, 12.5, 2);
}

static void
draw_explosion (cairo_t *cr)
{
  fill (cr, 0xf9f06b,
        "M15 2l3 6l7.5-3.5L22 12l6 3l-6 3l3.5 7.5L18 22l-3 6l-3-6l-7.5 3.5L8 18l-6-3l6-3"
        "l-3.5-7.5L12 8z");
  fill_disc (cr, INK, 15, 6);
  fill_disc (cr, WHITE, 13, 1.7);
}

static void
begin_tile (cairo_t *cr, int size)
{
  cairo_save (cr);
  cairo_scale (cr, size / UNITS, size / UNITS);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

/* Its spikes are blunt and it bears a tick, so that colour is not all that tells it from a live
 * one.
 */
void
saper_tile_art_draw_defused (cairo_t *cr, SaperTileTheme theme, int size)
{
  const Palette *palette = &palettes[theme];

  begin_tile (cr, size);
  draw_open_ground (cr, palette, palette->calm);
  stroke (cr, palette->defused, 2.6,
          "M15 5.7v18.6M5.7 15h18.6M8.4 8.4l13.2 13.2M21.6 8.4L8.4 21.6");
  fill_disc (cr, palette->defused, 15, 7.8);
  stroke (cr, palette->calm, 2.2, "M11.2 15.3l2.7 2.7l5-5.6");
  cairo_restore (cr);
}

void
saper_tile_art_draw (cairo_t *cr, SaperTileTheme theme, int size, SaperCell cell,
                     gboolean too_many_flags)
{
  const Palette *palette = &palettes[theme];

  begin_tile (cr, size);
  switch (cell)
    {
    case SAPER_CELL_HIDDEN:
      draw_raised_ground (cr, palette);
      break;
    case SAPER_CELL_QUESTION:
      draw_raised_ground (cr, palette);
      stroke (cr, palette->pole, 3, "M11 10.5c.5-4.7 8.2-4.5 8.2 0c0 3.2-4.2 3-4.2 6.3M15 21.5v.1");
      break;
    case SAPER_CELL_FLAG:
      draw_raised_ground (cr, palette);
      draw_flag (cr, palette);
      break;
    case SAPER_CELL_WRONG_FLAG:
      draw_open_ground (cr, palette, palette->open);
      draw_wrong_flag (cr, palette);
      break;
    case SAPER_CELL_MINE:
      draw_open_ground (cr, palette, palette->open);
      draw_mine (cr, palette);
      break;
    case SAPER_CELL_EXPLODED:
      draw_open_ground (cr, palette, palette->blast);
      draw_explosion (cr);
      break;
    default:
      g_assert (cell <= G_N_ELEMENTS (digits));
      draw_open_ground (cr, palette, too_many_flags ? RED : palette->open);
      if (cell != SAPER_CELL_EMPTY)
        draw_digit (cr, palette, cell, too_many_flags);
    }

  cairo_restore (cr);
}
