#include "core/saper-error.h"

static void
test_excerpt_is_one_valid_line (void)
{
  g_autofree char *excerpt = saper_error_dup_excerpt ("ż\n\033%s\xff");

  g_assert_cmpstr (excerpt, ==, "ż  %s\uFFFD");
}

static void
test_excerpt_is_short (void)
{
  g_autofree char *text = g_strnfill (5000, 'a');
  g_autofree char *excerpt = saper_error_dup_excerpt (text);

  g_assert_cmpint (g_utf8_strlen (excerpt, -1), ==, 41);
  g_assert_true (g_str_has_suffix (excerpt, "a…"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/error/excerpt-is-one-valid-line", test_excerpt_is_one_valid_line);
  g_test_add_func ("/error/excerpt-is-short", test_excerpt_is_short);

  return g_test_run ();
}
