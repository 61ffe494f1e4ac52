/* A libFuzzer target for the reader that SAPER_FUZZ_READER names. */

#include "formats/round-trip.h"
#include "formats/saper-avf.h"
#include "formats/saper-evf.h"
#include "formats/saper-file.h"
#include "formats/saper-link.h"
#include "formats/saper-mbf.h"
#include "formats/saper-mine.h"
#include "formats/saper-mvf.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-rawvf.h"
#include "formats/saper-rmv.h"
#include "formats/saper-screenshot.h"
#include "formats/saper-share-code.h"
#include "formats/saper-tatham-save.h"
#include "formats/saper-tatham.h"
#include "vision/saper-vision.h"

#define MAX_PICTURE_BYTES 1000000

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static SaperRecord *
read_any (GBytes *bytes, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (SaperFile) file = saper_file_read (stream, NULL, error);

  return file != NULL ? g_steal_pointer (&file->record) : NULL;
}

static SaperRecord *
read_mine (GBytes *bytes, GError **error)
{
  g_autoptr (SaperFile) content = g_new0 (SaperFile, 1);
  g_autoptr (SaperFile) again = NULL;
  g_autoptr (GBytes) written = NULL;
  const SaperPosition *position;

  if (!saper_mine_read (bytes, content, NULL, error))
    return NULL;

  /* However it was typed, it is the same position when it is saved and opened. */
  position = content->position;
  written = saper_mine_write (position);
  again = saper_file_read_bytes (written, NULL, NULL);
  g_assert_true (again != NULL && again->position != NULL && again->total == SAPER_TOTAL_GIVEN);
  g_assert_cmpmem (again->position,
                   sizeof *position + (gsize) again->position->width * again->position->height,
                   position, sizeof *position + (gsize) position->width * position->height);
  return NULL;
}

static SaperRecord *
read_picture (GBytes *bytes, GError **error)
{
  g_autoptr (SaperFile) content = g_new0 (SaperFile, 1);

  if (saper_screenshot_read (bytes, content, NULL, error))
    g_assert_true (content->area.width > 0 && content->area.height > 0);
  return NULL;
}

static SaperRecord *
read_share_code (GBytes *bytes, GError **error)
{
  g_autoptr (GString) text =
      g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  return saper_share_code_read (text->str, error);
}

/* What was read from EVF is the same game when it is written and read again. */
static SaperRecord *
read_evf (GBytes *bytes, GError **error)
{
  SaperRecord *record = saper_evf_read (bytes, error);
  g_autoptr (GBytes) written = record != NULL ? saper_evf_write (record, NULL) : NULL;
  g_autoptr (SaperRecord) again = written != NULL ? saper_evf_read (written, NULL) : NULL;

  g_assert_true (written == NULL || (again != NULL && g_str_equal (again->id, record->id)));
  return record;
}

/* A changed picture seldom decodes, so this one starts behind the decoder. The first byte is the
 * width less 1, and each other is a pixel, with two bits each of red, green, blue and shade. */
static SaperRecord *
read_pixels (GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  int width = size > 0 ? data[0] + 1 : 1;
  int height = ((int) size - 1) / width;
  g_autofree guint8 *pixels = NULL;
  g_autoptr (SaperReading) reading = NULL;

  if (height < 1)
    return NULL;

  pixels = g_malloc_n ((gsize) width * height, 3);
  for (int i = 0; i < 3 * width * height; i++)
    pixels[i] = (data[1 + i / 3] << 2 * (i % 3) & 0xc0) | (data[1 + i / 3] & 3) << 4;

  reading = saper_vision_read (&(SaperImage){ pixels, width, height, 3 * width, 3 }, NULL, error);
  for (int i = 0; reading != NULL && i < reading->position->width * reading->position->height; i++)
    g_assert_cmpint (reading->position->cells[i], <=, SAPER_CELL_FLAG);
  return NULL;
}

static const struct
{
  const char *name;
  SaperRecord *(*read) (GBytes *bytes, GError **error);
} readers[] = {
  { "any", read_any },
  { "avf", saper_avf_read },
  { "code", read_share_code },
  { "evf", read_evf },
  { "layout", saper_plain_layout_read },
  { "link", saper_link_read },
  { "mbf", saper_mbf_read },
  { "mine", read_mine },
  { "mvf", saper_mvf_read },
  { "picture", read_picture },
  { "pixels", read_pixels },
  { "rawvf", saper_rawvf_read },
  { "rmv", saper_rmv_read },
  { "saper", saper_native_read },
  { "sav", saper_tatham_save_read },
  { "tatham", saper_tatham_read },
};

/* A few bytes can make a picture that takes many seconds to search under the sanitizers. */
static gboolean
is_large_picture (GBytes *bytes)
{
  g_autoptr (GdkPixbuf) pixbuf =
      saper_screenshot_recognise (bytes) ? saper_screenshot_decode (bytes, NULL, NULL) : NULL;

  return pixbuf != NULL && gdk_pixbuf_get_byte_length (pixbuf) > MAX_PICTURE_BYTES;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = NULL;
  gsize i = 0;

  while (g_strcmp0 (readers[i].name, g_getenv ("SAPER_FUZZ_READER")) != 0)
    if (++i == G_N_ELEMENTS (readers))
      g_error ("SAPER_FUZZ_READER names no reader");

  if (is_large_picture (bytes))
    return 0;

  record = readers[i].read (bytes, &error);
  g_assert_true (record == NULL || error == NULL);
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  if (record != NULL)
    assert_survives_saving (record);
  return 0;
}
