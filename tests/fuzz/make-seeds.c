/* Writes files in every format to the current folder. Each name ends with its reader's. */

#include <string.h>

#include "formats/samples.h"
#include "formats/saper-avf.h"
#include "formats/saper-mbf.h"
#include "formats/saper-native.h"
#include "formats/saper-rawvf.h"
#include "formats/saper-share-code.h"
#include "formats/screenshots.h"

/* Takes over @bytes. */
static void
save (const char *reader, GBytes *bytes)
{
  static int n_saved;
  g_autofree char *name = g_strdup_printf ("seed-%d.%s", n_saved++, reader);
  g_autoptr (GError) error = NULL;

  g_file_set_contents (name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                       &error);
  g_assert_no_error (error);
  g_bytes_unref (bytes);
}

static void
save_text (const char *reader, const char *text)
{
  save (reader, g_bytes_new (text, strlen (text)));
}

/* As the reader "pixels" unpacks them. */
static GBytes *
pack_pixels (GdkPixbuf *picture)
{
  int width = gdk_pixbuf_get_width (picture);
  GByteArray *packed = g_byte_array_append (g_byte_array_new (), &(guint8){ width - 1 }, 1);

  for (gsize y = 0; y < (gsize) gdk_pixbuf_get_height (picture); y++)
    for (gsize x = 0; x < (gsize) width; x++)
      {
        const guint8 *rgb = gdk_pixbuf_read_pixels (picture)
                            + y * gdk_pixbuf_get_rowstride (picture)
                            + x * gdk_pixbuf_get_n_channels (picture);
        guint8 byte =
            (rgb[0] & 0xc0) | (rgb[1] >> 2 & 0x30) | (rgb[2] >> 4 & 0x0c) | (rgb[1] >> 4 & 3);

        g_byte_array_append (packed, &byte, 1);
      }

  return g_byte_array_free_to_bytes (packed);
}

int
main (void)
{
  g_autoptr (GBytes) avf = sample_build (&samples[0]);
  g_autoptr (SaperRecord) record = saper_avf_read (avf, NULL);
  g_autofree char *code = saper_share_code_write (record);
  g_autoptr (GdkPixbuf) picture = screenshot_draw (SCREENSHOT_ROWS, 12, 120, 116);

  for (const Sample *sample = samples; sample->format != NULL; sample++)
    save (sample->format, sample_build (sample));
  save ("saper", saper_native_write (record));
  save ("rawvf", saper_rawvf_write (record));
  save ("mbf", saper_mbf_write (record, NULL));
  save ("picture", screenshot_encode (picture, "png"));
  save ("picture", screenshot_encode (picture, "jpeg"));
  save ("pixels", pack_pixels (picture));
  save_text ("code", code);
  save_text ("layout", SAMPLE_LAYOUT);
  save_text ("mine", "3x2x1\n1FH\n1HH\n");
  save_text ("mine", "Safe?\n> ```text\n> 2 mines\n> . 1 ! x\n> . 1 - ?\n> ```\n");
  save_text ("mine", "  012\n0 1F#\n1 1##\nplaying (mines left: 1)\n");
  save_text ("mine", "3 2 1\n1X!\n1#*\nlost\n");
  save_text ("mine", "🟦 1️⃣ 🚩\n🟦 1️⃣ 🟪\n🧹 Mines left: 0\n");
  save_text ("link", "See <https://example.org/#/editor?b=43&m=g08>.");
  save_text ("link", "https://example.org/mines.html#3x3%3A0,0,u008");
  save_text (
      "sav",
      "SAVEFILE:1:S\nGAME    :5:Mines\nCPARAMS :5:3x3n1\nDESC    :8:0,0,u008\nPRIVDESC:4:u008\n");
  save_text ("tatham", "3x3:0,0,u008");
  save_text ("tatham", "7x4n9:0,0,m07fa650");
  return 0;
}
