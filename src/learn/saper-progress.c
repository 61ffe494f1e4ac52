#include "learn/saper-progress.h"

guint
saper_progress_get (GVariant *progress, SaperLessonIndex lesson)
{
  guint n = 0;

  g_variant_lookup (progress, saper_lessons[lesson].id, "u", &n);
  return n;
}

GVariant *
saper_progress_add (GVariant *progress, SaperLessonIndex lesson)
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

  n = saper_progress_get (progress, lesson);
  g_variant_builder_add (&builder, "{su}", saper_lessons[lesson].id, n + (n < G_MAXUINT));

  return g_variant_builder_end (&builder);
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
