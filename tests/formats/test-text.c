#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-text.h"

static void
check_lines (const char *typed, const char *encoding)
{
  gsize size;
  char *data = g_convert (typed, -1, encoding, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (data, size);
  g_autoptr (SaperText) text = saper_text_new (bytes, NULL);
  g_autoptr (GError) error = g_error_new_literal (SAPER_ERROR, SAPER_ERROR_INVALID, "bad");
  char *line = saper_text_next_line (text);

  g_assert_true (saper_text_starts_with (bytes, "ONE"));
  g_assert_false (saper_text_starts_with (bytes, "on"));
  g_assert_cmpstr (saper_text_take_word (&line), ==, "one");
  g_assert_cmpstr (saper_text_take_word (&line), ==, "two");
  g_assert_cmpstr (saper_text_take_word (&line), ==, "");
  g_assert_cmpstr (saper_text_next_line (text), ==, "żółw");
  saper_text_prefix_error (text, &error);
  g_assert_cmpstr (error->message, ==, "line 4: bad");
  g_assert_null (saper_text_next_line (text));
}

static void
test_as_editors_save (void)
{
  const char *ends[] = { "\n", "\r", "\r\n", "\r\r\n" };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *plain = g_strjoin (ends[i], "", " one \t\u00a0two ", "\t", "żółw", NULL);
      g_autofree char *marked = g_strconcat ("\ufeff", plain, ends[i], NULL);

      check_lines (plain, "UTF-8");
      check_lines (marked, "UTF-8");
      check_lines (marked, "UTF-16LE");
      check_lines (marked, "UTF-16BE");
    }
}

static void
test_binary (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static ("a\0b", 3);
  g_autoptr (GError) error = NULL;

  g_assert_null (saper_text_new (bytes, &error));
  g_assert_error (error, SAPER_ERROR, SAPER_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/as-editors-save", test_as_editors_save);
  g_test_add_func ("/text/binary", test_binary);
  return g_test_run ();
}
