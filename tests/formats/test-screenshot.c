#include <stdlib.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-file.h"
#include "formats/saper-screenshot.h"
#include "formats/screenshots.h"

#define SIDE 24
#define WIDTH 400
#define HEIGHT 300

/* A string that may hold zeros, and its length. */
#define RAW(literal) literal, sizeof (literal) - 1

typedef struct
{
  guint8 depth;
  guint8 colour_type;
  const char *row;
  gsize row_size;
  const char *pixels; /* as they should look */
  const char *alphas;
} Png;

static const char *const types[] = { "png", "jpeg" };

static GBytes *
draw_file (const char *type)
{
  g_autoptr (GdkPixbuf) pixbuf = screenshot_draw (SCREENSHOT_ROWS, SIDE, WIDTH, HEIGHT);

  return screenshot_encode (pixbuf, type);
}

static void
append_number (GString *file, guint32 number)
{
  number = GUINT32_TO_BE (number);
  g_string_append_len (file, (const char *) &number, sizeof number);
}

static void
append_chunk (GString *file, const char *name, const char *data, gsize size)
{
  guint32 crc = G_MAXUINT32;

  append_number (file, size);
  g_string_append_len (g_string_append (file, name), data, (gssize) size);
  for (gsize i = file->len - size - 4; i < file->len; i++)
    {
      crc ^= (guint8) file->str[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
  append_number (file, ~crc);
}

/* The file holds one row, whatever its header says. gdk-pixbuf writes none of these kinds. */
static GBytes *
build_png (const Png *png, guint32 width, guint32 height)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GString) header = g_string_new (NULL);
  GString *file = g_string_new ("\x89PNG\r\n\x1a\n");
  char packed[64];
  gsize n_read;
  gsize n_packed;

  append_number (header, width);
  append_number (header, height);
  g_string_append_len (header, (const char[5]){ (char) png->depth, (char) png->colour_type }, 5);
  g_converter_convert (G_CONVERTER (zlib), png->row, png->row_size, packed, sizeof packed,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_packed, NULL);

  append_chunk (file, "IHDR", header->str, header->len);
  if (png->colour_type == 3)
    append_chunk (file, "PLTE", RAW ("\x10\x20\x30\x40\x50\x60"));
  if (png->alphas != NULL)
    append_chunk (file, "tRNS", png->alphas, 2);
  append_chunk (file, "IDAT", packed, n_packed);
  append_chunk (file, "IEND", "", 0);
  return g_string_free_to_bytes (file);
}

/* Returns @jpeg with a segment of EXIF, which ends as a thumbnail does. */
static GBytes *
add_exif (GBytes *jpeg, char orientation)
{
  const char *data = g_bytes_get_data (jpeg, NULL);
  GString *file =
      g_string_new_len (RAW ("\xff\xd8\xff\xe1\0\x24"
                             "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"));

  g_string_append_c (file, orientation);
  g_string_append_len (file, RAW ("\0\0\0\0\0\0\xff\xd9"));
  g_string_append_len (file, data + 2, (gssize) g_bytes_get_size (jpeg) - 2);
  return g_string_free_to_bytes (file);
}

static void
assert_refused (GBytes *bytes, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_file_read_bytes (bytes, NULL, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
  g_assert_cmpstr (error->message, ==, message);
}

static void
assert_reads (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperFile) content = saper_file_read_bytes (bytes, NULL, &error);
  g_autofree char *rows = NULL;

  g_assert_no_error (error);
  rows = saper_position_to_text (content->position);
  g_assert_cmpstr (rows, ==, SCREENSHOT_ROWS);
  g_assert_cmpint (content->total, ==, SAPER_TOTAL_ASSUMED);
  g_assert_cmpint (content->position->n_mines, ==, 10);
  g_assert_nonnull (content->doubtful);
  g_assert_true (g_bytes_equal (content->picture, bytes));
  g_assert_cmpint (abs (content->area.x - (WIDTH - 9 * SIDE) / 2), <=, 2);
  g_assert_cmpint (abs (content->area.y - (HEIGHT - 9 * SIDE) / 2), <=, 2);
  g_assert_cmpint (abs (content->area.width - 9 * SIDE), <=, 2);
  g_assert_cmpint (abs (content->area.height - 9 * SIDE), <=, 2);
}

/* Phones and editors leave data of their own after the end. */
static void
test_read (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autoptr (GBytes) bytes = draw_file (types[i]);
      GByteArray *longer = g_bytes_unref_to_array (g_bytes_ref (bytes));
      g_autoptr (GBytes) trailed = g_byte_array_free_to_bytes (
          g_byte_array_append (longer, (guint8 *) RAW ("\0SEFT\xff\xda")));

      assert_reads (bytes);
      assert_reads (trailed);
    }
}

static void
test_turned (void)
{
  static const struct
  {
    char orientation;
    GdkPixbufRotation stored;
  } turns[] = { { 3, GDK_PIXBUF_ROTATE_UPSIDEDOWN },
                { 6, GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE },
                { 8, GDK_PIXBUF_ROTATE_CLOCKWISE } };
  g_autoptr (GdkPixbuf) upright = screenshot_draw (SCREENSHOT_ROWS, SIDE, WIDTH, HEIGHT);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_autoptr (GdkPixbuf) stored = gdk_pixbuf_rotate_simple (upright, turns[i].stored);
      g_autoptr (GBytes) plain = screenshot_encode (stored, "jpeg");
      g_autoptr (GBytes) tagged = add_exif (plain, turns[i].orientation);

      assert_reads (tagged);
    }
}

static void
test_kinds_of_png (void)
{
  static const Png kinds[] = {
    { 1, 0, RAW ("\0\x40"), "000000ffffff" },
    { 8, 0, RAW ("\0\x10\x80"), "101010808080" },
    { 16, 0, RAW ("\0\x10\x10\x80\x80"), "101010808080" },
    { 16, 2, RAW ("\0\x10\x10\x20\x20\x30\x30\x40\x40\x50\x50\x60\x60"), "102030405060" },
    { 4, 3, RAW ("\0\x10"), "405060102030" },
    { 8, 3, RAW ("\0\0\x01"), "ffffff405060", "\0\xff" },
    { 8, 4, RAW ("\0\x10\xff\x10\0"), "101010ffffff" },
    { 8, 6, RAW ("\0\x10\x20\x30\0\0\xff\0\x80"), "ffffff7fff7f" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autoptr (GBytes) bytes = build_png (&kinds[i], 2, 1);
      g_autoptr (GError) error = NULL;
      g_autoptr (GdkPixbuf) pixbuf = saper_screenshot_decode (bytes, NULL, &error);
      g_autoptr (GString) pixels = g_string_new (NULL);

      g_assert_no_error (error);
      for (int k = 0; k < 6; k++)
        g_string_append_printf (
            pixels, "%02x",
            gdk_pixbuf_read_pixels (pixbuf)[k / 3 * gdk_pixbuf_get_n_channels (pixbuf) + k % 3]);
      g_assert_cmpstr (pixels->str, ==, kinds[i].pixels);
    }
}

static void
test_cut_short (void)
{
  g_autoptr (GBytes) png = draw_file ("png");
  g_autoptr (GBytes) jpeg = draw_file ("jpeg");
  g_autoptr (GBytes) with_thumbnail = add_exif (jpeg, 1);
  GBytes *files[] = { png, jpeg, with_thumbnail };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    for (gsize size = g_bytes_get_size (files[i]) - 1; size >= 4; size = size * 4 / 5)
      {
        g_autoptr (GBytes) part = g_bytes_new (g_bytes_get_data (files[i], NULL), size);

        assert_refused (part, "the picture is cut short");
      }
}

static void
test_damaged (void)
{
  g_autoptr (GBytes) png = draw_file ("png");
  GByteArray *array = g_bytes_unref_to_array (g_steal_pointer (&png));
  g_autoptr (GBytes) no_scan = g_bytes_new_static (RAW ("\xff\xd8\xff\xda\0\x02\xff\xd9"));
  g_autoptr (GBytes) few_rows = build_png (&(Png){ 8, 0, RAW ("\0\x10\x80") }, 2, 50);

  array->data[array->len / 2] ^= 0x10;
  png = g_byte_array_free_to_bytes (array);
  assert_refused (png, "the picture is damaged");
  assert_refused (no_scan, "the picture is damaged");
  assert_refused (few_rows, "the picture is damaged");
}

/* These are a few bytes long, so only their headers can have been judged. */
static void
test_too_large (void)
{
  g_autoptr (GBytes) png = build_png (&(Png){ 8, 0, RAW ("\0") }, 8000, 5001);
  g_autoptr (GBytes) vast = build_png (&(Png){ 8, 0, RAW ("\0") }, 1000000, 1000000);
  g_autoptr (GBytes) jpeg = draw_file ("jpeg");
  GByteArray *array = g_bytes_unref_to_array (g_steal_pointer (&jpeg));
  guint8 *frame = memmem (array->data, array->len, RAW ("\xff\xc0"));

  memset (frame + 5, 0xf0, 4);
  jpeg = g_byte_array_free_to_bytes (array);
  assert_refused (
      png, "the picture is 8000×5001, past the limit of 40 million pixels; crop it to the board");
  assert_refused (
      vast,
      "the picture is 1000000×1000000, past the limit of 40 million pixels; crop it to the board");
  assert_refused (
      jpeg,
      "the picture is 61680×61680, past the limit of 40 million pixels; crop it to the board");
}

static void
test_no_board (void)
{
  static const int sizes[][2] = { { 1, 1 }, { 900, 1 }, { 2, 900 }, { WIDTH, HEIGHT } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GdkPixbuf) wallpaper = screenshot_draw ("", SIDE, sizes[i][0], sizes[i][1]);
      g_autoptr (GBytes) bytes = screenshot_encode (wallpaper, types[i % 2]);
      g_autoptr (GError) error = NULL;

      g_assert_null (saper_file_read_bytes (bytes, NULL, &error));
      g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, "board"));
    }
}

static void
test_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) bytes = draw_file ("png");
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (saper_file_read_bytes (bytes, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* The index lists more pictures than lie beside it. */
static void
test_real (void)
{
  g_autofree char *folder = g_build_filename (g_getenv ("SAPER_SHARED"), "screenshots", NULL);
  g_autofree char *index_path = g_build_filename (folder, "index.tsv", NULL);
  g_autofree char *index = NULL;
  g_auto (GStrv) lines = NULL;
  int n_read = 0;

  if (!g_file_get_contents (index_path, &index, NULL, NULL))
    {
      g_test_skip ("the shared screenshots are absent");
      return;
    }

  lines = g_strsplit (g_strchomp (index), "\n", -1);
  for (char **line = lines + 1; *line != NULL; line++)
    {
      g_autofree char *path =
          g_strdup_printf ("%s/%.*s.png", folder, (int) strcspn (*line, "\t"), *line);
      g_autoptr (GFile) file = g_file_new_for_path (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (SaperFile) content = saper_file_load (file, NULL, &error);
      g_autofree char *rows = NULL;

      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        continue;

      g_assert_no_error (error);
      rows = g_strchomp (saper_position_to_text (content->position));
      g_strdelimit (g_strdelimit (rows, "#", 'H'), "\n", ' ');
      g_assert_cmpstr (rows, ==, strrchr (*line, '\t') + 1);
      n_read++;
    }

  g_assert_cmpint (n_read, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screenshot/kinds-of-png", test_kinds_of_png);
  g_test_add_func ("/screenshot/cut-short", test_cut_short);
  g_test_add_func ("/screenshot/damaged", test_damaged);
  g_test_add_func ("/screenshot/too-large", test_too_large);
  g_test_add_func ("/screenshot/no-board", test_no_board);
  g_test_add_func ("/screenshot/cancelled", test_cancelled);
  g_test_add_func ("/screenshot/read", test_read);
  g_test_add_func ("/screenshot/turned", test_turned);
  g_test_add_func ("/screenshot/real", test_real);
  return g_test_run ();
}
