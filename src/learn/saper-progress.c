#include "learn/saper-progress.h"

guint
saper_progress_get (GVariant *progress, SaperLessonIndex lesson)
{
  guint n = 0;

  g_variant_lookup (progress, saper_lessons[lesson].id, "u", &n);
  return n;
}

/* Returns (transfer floating) @progress with @count for @lesson. */
static GVariant *
replace (GVariant *progress, SaperLessonIndex lesson, guint count)
{
  GVariantBuilder builder;
  GVariantIter iter;
  const char *id;
  guint n;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{su}"));
  g_variant_iter_init (&iter, progress);
  while (g_variant_iter_next (&iter, "{&su}", &id, &n))
    if (!g_str_equal (id, saper_lessons[lesson].id))
      g_variant_builder_add (&builder, "{su}", id, n);

  g_variant_builder_add (&builder, "{su}", saper_lessons[lesson].id, count);

  return g_variant_builder_end (&builder);
}

GVariant *
saper_progress_add (GVariant *progress, SaperLessonIndex lesson)
{
  guint n = saper_progress_get (progress, lesson);

  return replace (progress, lesson, n + (n < G_MAXUINT));
}

GVariant *
saper_progress_catch_up (GVariant *progress, GVariant *stored, GVariant *seen)
{
  GVariant *result = g_variant_ref (progress);

  for (int lesson = 0; lesson < SAPER_N_LESSONS; lesson++)
    {
      guint n = saper_progress_get (stored, lesson);

      if (n > saper_progress_get (seen, lesson) && n > saper_progress_get (progress, lesson))
        {
          g_autoptr (GVariant) before = result;

          result = g_variant_ref_sink (replace (before, lesson, n));
        }
    }

  return result;
}

int
saper_progress_find_unmastered (GVariant *progress, SaperLessonIndex start)
{
  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      int lesson = ((int) start + i) % SAPER_N_LESSONS;

      if (saper_progress_get (progress, lesson) < SAPER_MASTERY)
        return lesson;
    }

  return -1;
}
