/* Draws games in Saper's themes, spoils the pictures as screenshots are spoilt, and reads them. */

#include "core/saper-error.h"
#include "core/saper-random.h"
#include "drawings.h"
#include "formats/screenshots.h"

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
  g_test_add_func ("/cells/cancel", test_cancel);
  return g_test_run ();
}
