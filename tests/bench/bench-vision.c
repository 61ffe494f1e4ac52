/* Compares reading the board in a picture, decoding included, with gdk-pixbuf's decoding alone, in
 * CPU time. It takes the files given, or draws an Expert game at 1920×1080 as a PNG and a JPEG. */

#include <stdlib.h>
#include <time.h>

#include "formats/saper-file.h"
#include "formats/screenshots.h"

#define GOAL 5
#define N_ROUNDS 9
#define COLUMNS 30
#define ROWS 16
#define N_MINES 99

static double
get_cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* Returns whether the goal is met, by the best round of each. */
static gboolean
measure (const char *name, GBytes *bytes)
{
  double decoding = G_MAXDOUBLE;
  double reading = G_MAXDOUBLE;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
      g_autoptr (GError) error = NULL;
      double start = get_cpu_ms ();
      g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream (stream, NULL, NULL);
      double decoded = get_cpu_ms ();
      g_autoptr (SaperFile) content = saper_file_read_bytes (bytes, NULL, &error);

      reading = MIN (reading, get_cpu_ms () - decoded);
      decoding = MIN (decoding, decoded - start);
      if (pixbuf == NULL || content == NULL)
        {
          g_printerr ("%s: %s\n", name, error != NULL ? error->message : "not a picture");
          return FALSE;
        }
    }

  g_print ("%s: decoded in %.1f ms, read in %.1f ms, %.1f times as long (goal: at most %d)\n", name,
           decoding, reading, reading / decoding, GOAL);
  return reading <= GOAL * decoding;
}

/* The left two thirds are solved. */
static GdkPixbuf *
draw_expert (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) rows = g_string_new (NULL);
  gboolean mines[ROWS + 2][COLUMNS + 2] = { 0 };

  for (int n = 0; n < N_MINES;)
    {
      int y = g_rand_int_range (rand, 1, ROWS + 1);
      int x = g_rand_int_range (rand, 1, COLUMNS + 1);

      n += !mines[y][x];
      mines[y][x] = TRUE;
    }

  for (int y = 1; y <= ROWS; y++)
    {
      for (int x = 1; x <= COLUMNS; x++)
        {
          int symbol = '0';

          for (int i = 0; i < 9; i++)
            symbol += mines[y + i / 3 - 1][x + i % 3 - 1];
          g_string_append_c (rows, x > COLUMNS * 2 / 3 ? '#' : mines[y][x] ? 'F' : symbol);
        }
      g_string_append_c (rows, '\n');
    }

  return screenshot_draw (rows->str, 44, 1920, 1080);
}

int
main (int argc, char **argv)
{
  gboolean met = TRUE;

  if (argc == 1)
    {
      g_autoptr (GdkPixbuf) pixbuf = draw_expert ();
      g_autoptr (GBytes) png = screenshot_encode (pixbuf, "png");
      g_autoptr (GBytes) jpeg = screenshot_encode (pixbuf, "jpeg");

      met &= measure ("PNG", png);
      met &= measure ("JPEG", jpeg);
    }

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_path (argv[i]);
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, &error);

      if (bytes == NULL)
        g_printerr ("%s\n", error->message);
      met &= bytes != NULL && measure (argv[i], bytes);
    }

  return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
