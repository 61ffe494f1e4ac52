#include "formats/saper-screenshot.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/saper-error.h"
#include "vision/saper-vision.h"

#define PNG_START "\x89PNG"
#define PNG_END "IEND\xae\x42\x60\x82"
#define PNG_SIZE_OFFSET 16
#define JPEG_START "\xff\xd8\xff"
#define JPEG_END "\xff\xd9"
#define JPEG_SCAN 0xda
#define WHITE 0xffffff

typedef struct
{
  int width;
  int height;
  int n_rows_decoded;
} Size;

static gboolean
starts_with (GBytes *bytes, const char *start)
{
  return g_bytes_get_size (bytes) >= strlen (start)
         && memcmp (g_bytes_get_data (bytes, NULL), start, strlen (start)) == 0;
}

gboolean
saper_screenshot_recognise (GBytes *bytes)
{
  return starts_with (bytes, PNG_START) || starts_with (bytes, JPEG_START);
}

/* Skips a JPEG's headers, which may hold a whole thumbnail with an end of its own. */
static gsize
find_scan (const guint8 *data, gsize size)
{
  gsize at = 2;

  while (at + 4 <= size && data[at] == 0xff && data[at + 1] != JPEG_SCAN)
    at += data[at + 1] == 0xff ? 1 : 2 + (data[at + 2] << 8 | data[at + 3]);
  return MIN (at, size);
}

/* gdk-pixbuf passes half a picture as whole, and half a board would be read as a smaller one. */
static gboolean
has_end (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gboolean is_png = starts_with (bytes, PNG_START);
  const char *end = is_png ? PNG_END : JPEG_END;
  gsize from = is_png ? 0 : find_scan (data, size);

  return from < size && memmem (data + from, size - from, end, strlen (end)) != NULL;
}

static gboolean
is_too_large (Size size)
{
  return size.width > 0
         && (gint64) size.width * size.height > (gint64) SAPER_MAX_MEGAPIXELS * 1000 * 1000;
}

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Size *size)
{
  *size = (Size){ width, height };

  /* This stops the loader before it allocates a pixel. */
  if (is_too_large (*size))
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
area_updated_cb (GdkPixbufLoader *loader, int x, int y, int width, int height, Size *size)
{
  size->n_rows_decoded = MAX (size->n_rows_decoded, y + height);
}

/* libpng would go on inflating a picture that size_prepared_cb() has refused. */
static Size
peek_png_size (GBytes *bytes)
{
  const void *header = g_bytes_get_region (bytes, 1, PNG_SIZE_OFFSET, 2 * sizeof (guint32));
  guint32 sides[2] = { 0 };

  if (header != NULL)
    memcpy (sides, header, sizeof sides);
  return (Size){ (int) GUINT32_FROM_BE (sides[0]), (int) GUINT32_FROM_BE (sides[1]) };
}

static GdkPixbuf *
dup_as_seen (GdkPixbuf *stored)
{
  g_autoptr (GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation (stored);

  if (!gdk_pixbuf_get_has_alpha (upright))
    return g_steal_pointer (&upright);

  return gdk_pixbuf_composite_color_simple (upright, gdk_pixbuf_get_width (upright),
                                            gdk_pixbuf_get_height (upright), GDK_INTERP_NEAREST,
                                            G_MAXUINT8, 1, WHITE, WHITE);
}

/* Returns (transfer full) (nullable) the picture, if every row of it was decoded. */
static GdkPixbuf *
load (GdkPixbufLoader *loader, GBytes *bytes, Size *size)
{
  gboolean written;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), size);
  g_signal_connect (loader, "area-updated", G_CALLBACK (area_updated_cb), size);
  written = !is_too_large (*size) && gdk_pixbuf_loader_write_bytes (loader, bytes, NULL);
  if (!gdk_pixbuf_loader_close (loader, NULL) || !written
      || size->n_rows_decoded < MAX (size->height, 1))
    return NULL;

  return dup_as_seen (gdk_pixbuf_loader_get_pixbuf (loader));
}

GdkPixbuf *
saper_screenshot_decode (GBytes *bytes, GCancellable *cancellable, GError **error)
{
  gboolean is_png = starts_with (bytes, PNG_START);
  Size size = is_png ? peek_png_size (bytes) : (Size){ 0 };
  g_autoptr (GdkPixbufLoader) loader =
      gdk_pixbuf_loader_new_with_type (is_png ? "png" : "jpeg", error);
  g_autoptr (GdkPixbuf) pixbuf = loader != NULL ? load (loader, bytes, &size) : NULL;

  if (loader == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  if (is_too_large (size))
    g_set_error (
        error, SAPER_ERROR, SAPER_ERROR_INVALID,
        /* Translators: a width, a height and a number of millions. */
        _ ("the picture is %d×%d, past the limit of %d million pixels; crop it to the board"),
        size.width, size.height, SAPER_MAX_MEGAPIXELS);
  else if (!has_end (bytes))
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("the picture is cut short"));
  else if (pixbuf == NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("the picture is damaged"));
  else
    return g_steal_pointer (&pixbuf);
  return NULL;
}

static int
round_to_edge (double place, int size)
{
  return (int) lround (CLAMP (place, 0, size));
}

gboolean
saper_screenshot_read (GBytes *bytes, SaperFile *content, GCancellable *cancellable, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = saper_screenshot_decode (bytes, cancellable, error);
  g_autoptr (SaperReading) reading = NULL;
  SaperImage image;
  SaperGrid grid;

  if (pixbuf == NULL)
    return FALSE;

  image = (SaperImage){
    .data = gdk_pixbuf_read_pixels (pixbuf),
    .width = gdk_pixbuf_get_width (pixbuf),
    .height = gdk_pixbuf_get_height (pixbuf),
    .rowstride = gdk_pixbuf_get_rowstride (pixbuf),
    .channels = gdk_pixbuf_get_n_channels (pixbuf),
  };
  reading = saper_vision_read (&image, cancellable, error);
  if (reading == NULL)
    return FALSE;

  grid = reading->grid;
  saper_file_take_uncounted (content, g_steal_pointer (&reading->position));
  content->doubtful = g_steal_pointer (&reading->doubtful);
  content->picture = g_bytes_ref (bytes);
  content->area.x = round_to_edge (grid.x, image.width);
  content->area.y = round_to_edge (grid.y, image.height);
  content->area.width =
      round_to_edge (grid.x + grid.columns * grid.pitch_x, image.width) - content->area.x;
  content->area.height =
      round_to_edge (grid.y + grid.rows * grid.pitch_y, image.height) - content->area.y;
  return TRUE;
}
