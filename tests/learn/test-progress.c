#include "learn/saper-progress.h"

/* All nine ids of the first release, as it stored them, and one from a later version. */
#define STORED                                                                                     \
  "@a{su} {'all-mines': 7, 'all-flags': 5, '1-1': 3, '1-2': 5, '1-2-1': 1, '1-2-2-1': 2, "         \
  "'reductions': 4, 'chains': 6, 'counting': 9, 'from-the-future': 8}"

static void
test_carries_over (void)
{
  g_autoptr (GVariant) before = g_variant_ref_sink (g_variant_new_parsed (STORED));

  g_assert_cmpuint (saper_progress_get (before, SAPER_LESSON_1_1), ==, 3);
  g_assert_cmpuint (saper_progress_get (before, SAPER_LESSON_COUNTING), ==, 9);
  g_assert_cmpuint (saper_progress_get (before, SAPER_LESSON_CHORDING), ==, 0);

  for (int lesson = 0; lesson < SAPER_N_LESSONS; lesson++)
    {
      g_autoptr (GVariant) after = g_variant_ref_sink (saper_progress_add (before, lesson));
      GVariantIter iter;
      const char *id;
      guint old, now;

      g_assert_cmpuint (saper_progress_get (after, lesson), ==,
                        saper_progress_get (before, lesson) + 1);
      g_variant_iter_init (&iter, before);
      while (g_variant_iter_next (&iter, "{&su}", &id, &old))
        {
          g_assert_true (g_variant_lookup (after, id, "u", &now));
          g_assert_cmpuint (now, ==, old + g_str_equal (id, saper_lessons[lesson].id));
        }
    }
}

static void
test_leads_on (void)
{
  g_autoptr (GVariant) progress = g_variant_ref_sink (g_variant_new_parsed (STORED));
  int n_answers = 0;
  int lesson;

  g_assert_cmpint (saper_progress_find_unmastered (progress, 0), ==, SAPER_LESSON_CHORDING);
  g_assert_cmpint (saper_progress_find_unmastered (progress, SAPER_LESSON_CHAINS), ==,
                   SAPER_LESSON_GUESSING);

  while ((lesson = saper_progress_find_unmastered (progress, SAPER_LESSON_GUESSING)) >= 0)
    {
      g_autoptr (GVariant) old = progress;

      progress = g_variant_ref_sink (saper_progress_add (old, lesson));
      n_answers++;
    }
  g_assert_cmpint (n_answers, ==, 5 + 5 + 2 + 4 + 3 + 1);
}

static void
assert_catches_up (const char *progress, const char *stored, const char *seen, const char *expected)
{
  const char *texts[] = { progress, stored, seen, expected };
  g_autoptr (GPtrArray) parsed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GVariant) result = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_ptr_array_add (parsed,
                     g_variant_parse (G_VARIANT_TYPE ("a{su}"), texts[i], NULL, NULL, NULL));

  result = saper_progress_catch_up (parsed->pdata[0], parsed->pdata[1], parsed->pdata[2]);
  g_assert_cmpvariant (result, parsed->pdata[3]);
}

static void
test_catches_up (void)
{
  /* A restore; an older history; a reset. */
  assert_catches_up ("{'later': 8, '1-1': 2}", "{'1-1': 5, '1-2': 1}", "{'1-1': 2}",
                     "{'later': 8, '1-1': 5, '1-2': 1}");
  assert_catches_up ("{'1-1': 7}", "{'1-1': 5}", "{}", "{'1-1': 7}");
  assert_catches_up ("{}", "{'1-1': 5}", "{'1-1': 5}", "{}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/progress/carries-over", test_carries_over);
  g_test_add_func ("/progress/leads-on", test_leads_on);
  g_test_add_func ("/progress/catches-up", test_catches_up);

  return g_test_run ();
}
