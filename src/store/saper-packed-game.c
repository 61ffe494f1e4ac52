#include "store/saper-packed-game.h"

#include "formats/saper-native.h"

#define MAX_RECORD_SIZE ((gsize) 256 << 20)

/* Packing is most of the work of an import. On a pointer's path, zlib's usual level 6 takes three
 * times as long as this to save 7%. */
#define GZIP_LEVEL 4

/* Returns (transfer full) all that @converter makes of @input, or NULL if that fails or passes
 * @max_size. */
static GBytes *
convert (GConverter *converter, const guint8 *input, gsize size, gsize max_size)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result != G_CONVERTER_FINISHED)
    {
      guint8 chunk[8192];
      gsize n_read, n_written;

      result = g_converter_convert (converter, input, size, chunk, sizeof chunk,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR || output->len > max_size)
        return NULL;

      g_byte_array_append (output, chunk, n_written);
      input += n_read;
      size -= n_read;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&output));
}

static GBytes *
pack (const SaperRecord *record)
{
  g_autoptr (GZlibCompressor) gzip =
      g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, GZIP_LEVEL);
  g_autoptr (GBytes) text = saper_native_write (record);

  return convert (G_CONVERTER (gzip), g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                  G_MAXSIZE);
}

/* 128 bits of the hash of the layout's text. */
static char *
dup_fingerprint (const SaperLayout *layout)
{
  g_autofree char *text = saper_layout_to_text (layout);
  char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  hash[32] = '\0';
  return hash;
}

SaperPackedGame *
saper_packed_game_new (SaperRecord *record)
{
  SaperPackedGame self = { record, saper_metrics_measure (record), dup_fingerprint (record->layout),
                           pack (record) };

  return g_memdup2 (&self, sizeof self);
}

void
saper_packed_game_free (SaperPackedGame *self)
{
  saper_record_free (self->record);
  g_free (self->board);
  g_bytes_unref (self->gzip);
  g_free (self);
}

GBytes *
saper_packed_game_dup_text (const guint8 *gzip, gsize size)
{
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

  return size > 0 ? convert (G_CONVERTER (gunzip), gzip, size, MAX_RECORD_SIZE) : NULL;
}
