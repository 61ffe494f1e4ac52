/* Draws games in Saper's themes, spoils the pictures as screenshots are spoilt, and reads them. */

#include <gdk/gdk.h>
#include <string.h>

#include "common/pictures.h"
#include "core/saper-error.h"
#include "core/saper-random.h"
#include "deal/saper-classic.h"
#include "formats/screenshots.h"
#include "ui/board/saper-tile-art.h"
#include "vision/saper-vision.h"

#define TILE 30
#define MARGIN 45

/* Has every number, and both marks. */
static const char every_symbol[] = "###3#1000\n"
                                   "F7F6#2000\n"
                                   "F5FFF3000\n"
                                   "14F8F3000\n"
                                   "02FFF2000\n"
                                   "012321000\n"
                                   "000000111\n"
                                   "1110001?#\n"
                                   "#?10001##\n";

static SaperPosition *
position_from_rows (const char *rows)
{
  g_autofree char *plain = g_strdelimit (g_strdup (rows), "?", '#');
  SaperPosition *position = position_from_picture (plain, 1);

  for (int i = 0; rows[i] != '\0'; i++)
    if (rows[i] == '?')
      position->cells[i - i / (position->width + 1)] = SAPER_CELL_QUESTION;

  return position;
}

/* Returns an Intermediate game some way in, with some of the mines flagged. */
static SaperPosition *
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

static void
draw_tile (cairo_t *cr, SaperTileTheme theme, int x, int y, SaperCell cell)
{
  cairo_save (cr);
  cairo_translate (cr, x * TILE, y * TILE);
  saper_tile_art_draw (cr, theme, TILE, cell, FALSE);
  cairo_restore (cr);
}

/* Returns a context whose origin is the board's corner, to draw more with. */
static cairo_t *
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

static SaperReading *
read_pixbuf (GdkPixbuf *pixbuf, GCancellable *cancellable, GError **error)
{
  const SaperImage image = { gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                             gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_rowstride (pixbuf),
                             gdk_pixbuf_get_n_channels (pixbuf) };

  return saper_vision_read (&image, cancellable, error);
}

/* Reads the drawing of @cr, which is (transfer full), as a file of @type with cells of @side. */
static SaperReading *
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

/* Asserts that the drawing reads as @expected, and returns the reading. */
static SaperReading *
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

static int
count_doubts (const SaperReading *reading)
{
  int n = 0;

  for (int cell = 0; cell < reading->position->width * reading->position->height; cell++)
    n += reading->doubtful[cell];

  return n;
}

static void
test_every_symbol (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (every_symbol);

  for (int theme = 0; theme <= SAPER_TILE_THEME_HIGH_CONTRAST_DARK; theme++)
    {
      g_autoptr (SaperReading) reading =
          check_drawing (draw (position, theme), TILE, "png", position);

      g_assert_cmpint (count_doubts (reading), ==, 0);
      g_assert_cmpint (reading->position->n_mines, ==, -1);
      g_assert_cmpfloat_with_epsilon (reading->grid.x, MARGIN, 2);
      g_assert_cmpfloat_with_epsilon (reading->grid.pitch_y, TILE, 0.2);
    }
}

static void
test_scaled (void)
{
  static const double sides[] = { 12, 14.3, 17.5, 23, 47.2 };

  for (int seed = 0; seed < 25; seed++)
    {
      g_autoptr (SaperPosition) position = play (seed);
      g_autoptr (SaperReading) reading = NULL;

      g_test_message ("seed %d", seed);
      reading = check_drawing (draw (position, seed % 5), sides[seed / 5],
                               seed % 2 == 0 ? "jpeg" : "png", position);
      g_assert_cmpint (count_doubts (reading), <=, 2);
    }
}

/* Hidden cells at one end are lighter than open ones at the other, and neighbours differ. */
static void
test_uneven_light (void)
{
  for (int seed = 0; seed < 4; seed++)
    {
      g_autoptr (SaperPosition) position = play (seed);
      cairo_t *cr = draw (position, SAPER_TILE_THEME_MODERN);

      for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++)
          {
            cairo_set_source_rgba (cr, 0, 0, 0, 0.013 * (x + y) + 0.05 * ((x + y) % 2));
            cairo_rectangle (cr, x * TILE, y * TILE, TILE, TILE);
            cairo_fill (cr);
          }
      saper_reading_free (check_drawing (cr, 20, "jpeg", position));
    }
}

static void
test_lost_game (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (every_symbol);

  for (int theme = 0; theme <= SAPER_TILE_THEME_HIGH_CONTRAST_DARK; theme++)
    {
      cairo_t *cr = draw (position, theme);

      draw_tile (cr, theme, 0, 0, SAPER_CELL_MINE);
      draw_tile (cr, theme, 2, 0, SAPER_CELL_MINE);
      draw_tile (cr, theme, 4, 1, SAPER_CELL_EXPLODED);
      saper_reading_free (check_drawing (cr, 24, "png", position));
    }
}

static void
test_pressed_cell (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);
  cairo_t *cr = draw (position, SAPER_TILE_THEME_CLASSIC);
  g_autoptr (SaperReading) reading = NULL;

  draw_tile (cr, SAPER_TILE_THEME_CLASSIC, 4, 7, SAPER_CELL_EMPTY);
  reading = check_drawing (cr, 16, "png", position);
  g_assert_true (reading->doubtful[7 * 9 + 4]);
  g_assert_cmpint (count_doubts (reading), ==, 1);
}

/* Whatever the pointer hides, no other cell suffers, and a wrong guess is marked. */
static void
test_pointer (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);

  for (int covered = 0; covered < 81; covered += 2)
    {
      cairo_t *cr = draw (position, covered % 3);
      g_autoptr (SaperReading) reading = NULL;
      int left = covered % 9 * TILE, top = covered / 9 * TILE;

      cairo_move_to (cr, left + 11, top + 6);
      cairo_rel_line_to (cr, 0, 18);
      cairo_rel_line_to (cr, 5, -5);
      cairo_rel_line_to (cr, 8, 0);
      cairo_close_path (cr);
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_fill_preserve (cr);
      cairo_set_source_rgb (cr, 0, 0, 0);
      cairo_stroke (cr);

      g_test_message ("over %d", covered);
      reading = read_drawing (cr, TILE, "png", NULL);
      g_assert_nonnull (reading);
      g_assert_cmpint (reading->position->width * reading->position->height, ==, 81);
      for (int cell = 0; cell < 81; cell++)
        if (cell != covered || !reading->doubtful[cell])
          g_assert_cmpint (reading->position->cells[cell], ==, position->cells[cell]);
    }
}

/* Each number touches both the hidden cells and the zeros, so no single one tells them apart. */
static void
test_both_sides (void)
{
  g_autoptr (SaperPosition) position = position_from_rows ("02####100\n"
                                                           "03####100\n"
                                                           "02####100\n"
                                                           "02####200\n"
                                                           "01####300\n"
                                                           "02####200\n"
                                                           "01#111100\n"
                                                           "011100000\n");

  saper_reading_free (
      check_drawing (draw (position, SAPER_TILE_THEME_CLASSIC), 20, "png", position));
}

static void
test_rules_settle_a_smudge (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (every_symbol);
  cairo_t *cr = draw (position, SAPER_TILE_THEME_HIGH_CONTRAST);

  /* More of an 8 than of the 3 below it, in a place that has no room for 8 mines. */
  cairo_push_group (cr);
  draw_tile (cr, SAPER_TILE_THEME_HIGH_CONTRAST, 5, 3, 8);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.45);
  saper_reading_free (check_drawing (cr, TILE, "png", position));
}

static void
test_contradiction_is_marked (void)
{
  g_autoptr (SaperPosition) position = play (3);
  g_autoptr (SaperReading) reading = NULL;
  int cell = 0;

  while (position->cells[cell] != 1 || saper_position_count_around (position, cell, 0) < 3)
    cell++;
  position->cells[cell] = 7;
  reading = read_drawing (draw (position, SAPER_TILE_THEME_MODERN), TILE, "png", NULL);
  g_assert_nonnull (reading);
  g_assert_true (reading->doubtful[cell]);
}

static void
test_untouched_board (void)
{
  g_autoptr (SaperPosition) level = saper_position_new (9, 9, 1);
  g_autoptr (SaperPosition) custom = saper_position_new (11, 7, 1);

  saper_reading_free (check_drawing (draw (level, SAPER_TILE_THEME_MODERN), 20, "png", level));
  saper_reading_free (check_drawing (draw (custom, SAPER_TILE_THEME_CLASSIC), 20, "png", custom));
}

/* Squared paper, a sparse puzzle and a full table: grids, with no hidden cell. */
static void
test_no_board (void)
{
  for (int percent = 0; percent <= 100; percent += 25)
    {
      g_autoptr (SaperPosition) table = saper_position_new (12, 10, 1);
      g_autoptr (SaperReading) reading = NULL;
      g_autoptr (GError) error = NULL;
      SaperRandom random = saper_random_start (percent, 0);

      for (int cell = 0; cell < 120; cell++)
        table->cells[cell] =
            saper_random_below (&random, 100) < percent ? 1 + saper_random_below (&random, 4) : 0;

      reading = read_drawing (draw (table, SAPER_TILE_THEME_CLASSIC), 24, "png", &error);
      g_assert_null (reading);
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
      g_assert_cmpstr (error->message, ==, "no Minesweeper board was found in the picture");
    }
}

/* Returns a Beginner game in a plain skin, whose hidden cells may join. Its numbers are lines of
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
        cairo_move_to (cr, x * TILE + 10, y * TILE + 7);
        cairo_rel_line_to (cr, 14, 3);
        cairo_rel_line_to (cr, 0, 10);
        cairo_rel_line_to (cr, -14, -3);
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

/* The edges of wide bevels repeat at a shorter pitch than the cells. */
static void
test_large_cells (void)
{
  g_autoptr (SaperPosition) position = position_from_rows (SCREENSHOT_ROWS);

  saper_reading_free (
      check_drawing (draw (position, SAPER_TILE_THEME_CLASSIC), 100, "png", position));
}

static void
test_cancel (void)
{
  g_autoptr (GdkPixbuf) pixbuf = screenshot_draw (SCREENSHOT_ROWS, 20, 300, 300);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (read_pixbuf (pixbuf, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cells/every-symbol", test_every_symbol);
  g_test_add_func ("/cells/scaled", test_scaled);
  g_test_add_func ("/cells/uneven-light", test_uneven_light);
  g_test_add_func ("/cells/lost-game", test_lost_game);
  g_test_add_func ("/cells/pressed-cell", test_pressed_cell);
  g_test_add_func ("/cells/pointer", test_pointer);
  g_test_add_func ("/cells/both-sides", test_both_sides);
  g_test_add_func ("/cells/rules-settle-a-smudge", test_rules_settle_a_smudge);
  g_test_add_func ("/cells/contradiction-is-marked", test_contradiction_is_marked);
  g_test_add_func ("/cells/untouched-board", test_untouched_board);
  g_test_add_func ("/cells/no-board", test_no_board);
  g_test_add_func ("/cells/faint-and-small", test_faint_and_small);
  g_test_add_func ("/cells/joined-hidden-cells", test_joined_hidden_cells);
  g_test_add_func ("/cells/cloth-alone", test_cloth_alone);
  g_test_add_func ("/cells/shadows", test_shadows);
  g_test_add_func ("/cells/part-of-a-board", test_part_of_a_board);
  g_test_add_func ("/cells/message", test_message);
  g_test_add_func ("/cells/deep-contradiction-is-marked", test_deep_contradiction_is_marked);
  g_test_add_func ("/cells/large-cells", test_large_cells);
  g_test_add_func ("/cells/cancel", test_cancel);
  return g_test_run ();
}
