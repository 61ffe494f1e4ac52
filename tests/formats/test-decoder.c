#include <string.h>

#include "formats/saper-decoder.h"

static GString *
decode (const char *bytes, gsize size, gsize piece)
{
  g_autoptr (SaperDecoder) decoder = saper_decoder_new ();
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < size; i += piece)
    saper_decoder_feed (decoder, bytes + i, MIN (piece, size - i), text);
  saper_decoder_finish (decoder, text);
  return text;
}

static void
test_any_form_in_any_pieces (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  static const char *const ends[] = { "\n", "\r", "\r\n", "\r\r\n" };
  const char *plain = "żółć ¿\n\n\n扫雷 💣\nlast\n\n";

  for (gsize e = 0; e < G_N_ELEMENTS (encodings); e++)
    for (gsize n = 0; n < G_N_ELEMENTS (ends); n++)
      {
        g_autoptr (GString) saved = g_string_new (plain);
        g_autofree char *bytes = NULL;
        gsize size;

        g_string_replace (saved, "\n", ends[n], 0);
        g_string_replace (saved, "last", "\uFEFFlast", 0);
        g_string_prepend (saved, "\uFEFF");
        bytes = g_convert (saved->str, -1, encodings[e], "UTF-8", NULL, &size, NULL);
        for (gsize piece = 1; piece <= size; piece++)
          {
            g_autoptr (GString) text = decode (bytes, size, piece);

            g_assert_cmpstr (text->str, ==, plain);
          }
      }
}

static void
test_damage_stays_in_its_line (void)
{
  for (gsize piece = 1; piece <= 8; piece++)
    {
      g_autoptr (GString) surrogate = decode ("\xff\xfe\0\xd8\n\0x\0y", 9, piece);
      g_autoptr (GString) no_mark = decode ("\xff\n\xb3", 3, piece);

      g_assert_cmpmem (surrogate->str, surrogate->len, "\0\nx", 3);
      g_assert_cmpstr (no_mark->str, ==, "\xff\n\xb3");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/decoder/any-form-in-any-pieces", test_any_form_in_any_pieces);
  g_test_add_func ("/decoder/damage-stays-in-its-line", test_damage_stays_in_its_line);
  return g_test_run ();
}
