/* Reads what other games' pictures have and Saper's own do not. */

#include <string.h>

#include "drawings.h"
#include "formats/screenshots.h"

/* Draws @position in a plain skin, whose hidden cells may join. Its numbers are lines of
 * @weight, in a @grey on white, and take @height of a cell. */
static cairo_t *
draw_plain (const SaperPosition *position, double grey, double weight, double height, int gap)
{
  static const char *const digits[] = { NULL, "22 60 69", "02 11 30 60 81 82 74 18 09 99",
                                        "11 30 60 81 83 54 34 54 85 97 88 69 29 08" };
  cairo_t *cr = draw (position, SAPER_TILE_THEME_MODERN);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_line_width (cr, weight);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      int left = cell % position->width * TILE, top = cell / position->width * TILE;
      int name = position->cells[cell];
      gboolean is_open = saper_cell_is_open (name);
      double ground = is_open ? 0.92 : 0.3, inset = is_open ? 1 : gap, unit = height * TILE / 9;
      const char *points = name == SAPER_CELL_FLAG ? "80 10 14 74 14 19"
                           : is_open               ? digits[name]
                                                   : NULL;

      cairo_set_source_rgb (cr, ground, ground, ground);
      cairo_rectangle (cr, left + inset, top + inset, TILE - 2 * inset, TILE - 2 * inset);
      cairo_fill (cr);
      for (gsize i = 0; points != NULL && i < strlen (points); i += 3)
        cairo_line_to (cr, left + TILE / 2.0 + 0.65 * unit * (points[i] - '4'),
                       top + TILE / 2.0 + unit * (points[i + 1] - '4'));
      cairo_set_source_rgb (cr, grey, grey, grey);
      cairo_stroke (cr);
    }

  return cr;
}

/* Its flags are the letter F. */
static void
test_faint_and_small (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);

  saper_reading_free (check_drawing (draw_plain (position, 0.83, 3, 0.5, 1), 30, "png", position));
  saper_reading_free (check_drawing (draw_plain (position, 0.65, 1, 0.3, 1), 36, "png", position));
}

static void
test_joined_hidden_cells (void)
{
  g_autoptr (SaperPosition) position = position_from_rows ("#10000000\n"
                                                           "#10011100\n"
                                                           "#1001F100\n"
                                                           "#10011100\n"
                                                           "#10000000\n"
                                                           "#21111111\n"
                                                           "#########\n"
                                                           "#########\n"
                                                           "#########\n"
                                                           "#########\n"
                                                           "#########\n");

  saper_reading_free (check_drawing (draw_plain (position, 0, 2, 0.5, 0), 40, "png", position));
}

/* The pole stands apart, so the cloth is all there is of the symbol. */
static void
test_cloth_alone (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);
  cairo_t *cr = draw (position, SAPER_TILE_THEME_CLASSIC);

  for (int cell = 0; cell < 81; cell++)
    if (position->cells[cell] == SAPER_CELL_FLAG)
      {
        int x = cell % 9, y = cell / 9;

        draw_tile (cr, SAPER_TILE_THEME_CLASSIC, x, y, SAPER_CELL_HIDDEN);
        cairo_move_to (cr, x * TILE + 9, y * TILE + 8);
        cairo_rel_curve_to (cr, 6, -3, 8, 4, 15, 3);
        cairo_rel_line_to (cr, 0, 9);
        cairo_rel_curve_to (cr, -6, 3, -8, -2, -15, -2);
        cairo_set_source_rgb (cr, 0.85, 0, 0);
        cairo_fill (cr);
      }
  saper_reading_free (check_drawing (cr, 25, "png", position));
}

/* Hidden cells cast shadows on the open ones below them and to their right. */
static void
test_shadows (void)
{
  g_autoptr (SaperPosition) position = play (2);
  cairo_t *cr = draw (position, SAPER_TILE_THEME_MODERN);

  for (int cell = 17; cell < 256; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      {
        int left = cell % 16 * TILE, top = cell / 16 * TILE;

        if (!saper_cell_is_open (position->cells[cell - 1]))
          cairo_rectangle (cr, left, top, 6.5, TILE);
        if (!saper_cell_is_open (position->cells[cell - 16]))
          cairo_rectangle (cr, left, top, TILE, 6.5);
      }
  cairo_set_source_rgba (cr, 0, 0, 0, 0.45);
  cairo_fill (cr);
  saper_reading_free (check_drawing (cr, 18, "png", position));
}

/* The outer numbers of a part have mines outside it, and are marked if nothing inside fits them. */
static void
test_part_of_a_board (void)
{
  for (int seed = 0; seed < 10; seed++)
    {
      g_autoptr (SaperPosition) whole = play (seed);
      g_autoptr (SaperPosition) part = saper_position_new (10, 9, 1);
      cairo_t *cr = draw (whole, seed % 2);
      g_autoptr (GdkPixbuf) pixbuf =
          gdk_pixbuf_get_from_surface (cairo_get_target (cr), MARGIN + 3 * TILE - 8,
                                       MARGIN + 4 * TILE - 3, 10 * TILE + 14, 9 * TILE + 12);
      g_autoptr (SaperReading) reading = read_pixbuf (pixbuf, NULL, NULL);

      cairo_destroy (cr);
      g_test_message ("seed %d", seed);
      g_assert_nonnull (reading);
      for (int cell = 0; cell < 90; cell++)
        part->cells[cell] = whole->cells[(cell / 10 + 4) * 16 + cell % 10 + 3];
      g_assert_cmpmem (reading->position->cells,
                       reading->position->width * reading->position->height, part->cells, 90);

      for (int cell = 0; cell < 90; cell++)
        if (saper_cell_is_open (part->cells[cell])
            && saper_position_count_around (part, cell, SAPER_CELL_QUESTION) == 0
            && part->cells[cell] > saper_position_count_around (part, cell, SAPER_CELL_HIDDEN)
                                       + saper_position_count_around (part, cell, SAPER_CELL_FLAG))
          g_assert_true (reading->doubtful[cell]);
    }
}

/* The message lies on columns 3 to 11 and rows 5 to 9. */
static void
test_message (void)
{
  for (int seed = 0; seed < 6; seed++)
    {
      g_autoptr (SaperPosition) position = play (seed);
      g_autoptr (SaperReading) reading = NULL;
      cairo_t *cr = draw (position, seed % 3);
      double paper = seed < 3 ? 1 : 0.1;

      cairo_set_source_rgb (cr, paper, paper, 0.8 * paper);
      cairo_rectangle (cr, 3.3 * TILE, 5.6 * TILE, 8.4 * TILE, 4.1 * TILE);
      cairo_fill (cr);
      cairo_set_source_rgb (cr, 1 - paper, 1 - paper, 1 - paper);
      cairo_set_font_size (cr, 17);
      cairo_move_to (cr, 4 * TILE, 6.8 * TILE);
      cairo_show_text (cr, "Sorry, you lost this game.");
      cairo_move_to (cr, 4 * TILE, 8.6 * TILE);
      cairo_show_text (cr, "Better luck next time!");

      g_test_message ("seed %d", seed);
      reading = read_drawing (cr, 24, "png", NULL);
      g_assert_nonnull (reading);
      g_assert_cmpint (reading->position->width, ==, 16);
      g_assert_cmpint (reading->position->height, ==, 16);
      g_assert_cmpint (count_doubts (reading), <=, 11 * 7);
      for (int cell = 0; cell < 256; cell++)
        if (ABS (cell % 16 - 7) <= 4 && ABS (cell / 16 - 7) <= 2)
          g_assert_true (reading->doubtful[cell]);
        else
          g_assert_cmpint (reading->position->cells[cell], ==, position->cells[cell]);
    }
}

/* Each number has room, and forces nothing, but no layout fits them all. */
static void
test_deep_contradiction_is_marked (void)
{
  g_autoptr (SaperPosition) position = position_from_rows ("000000000\n"
                                                           "000000000\n"
                                                           "111211111\n"
                                                           "#########\n"
                                                           "#########\n");
  g_autoptr (SaperReading) reading = NULL;

  reading = check_drawing (draw (position, SAPER_TILE_THEME_CLASSIC), TILE, "png", position);
  g_assert_cmpint (count_doubts (reading), >, 0);
}

static void
test_large_cells (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);

  saper_reading_free (
      check_drawing (draw (position, SAPER_TILE_THEME_CLASSIC), 100, "png", position));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/skins/faint-and-small", test_faint_and_small);
  g_test_add_func ("/skins/joined-hidden-cells", test_joined_hidden_cells);
  g_test_add_func ("/skins/cloth-alone", test_cloth_alone);
  g_test_add_func ("/skins/shadows", test_shadows);
  g_test_add_func ("/skins/part-of-a-board", test_part_of_a_board);
  g_test_add_func ("/skins/message", test_message);
  g_test_add_func ("/skins/deep-contradiction-is-marked", test_deep_contradiction_is_marked);
  g_test_add_func ("/skins/large-cells", test_large_cells);
  return g_test_run ();
}
