#include "ui/learn/saper-learn-list.h"

#include <glib/gi18n.h>

#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"

#define KEY "lesson-progress"
#define MASTERY 5

static guint
get_answers (SaperLessonIndex lesson)
{
  g_autoptr (GVariant) progress = g_settings_get_value (saper_settings_get (), KEY);
  guint n = 0;

  g_variant_lookup (progress, saper_lessons[lesson].id, "u", &n);
  return n;
}

gboolean
saper_learn_count_answer (SaperLessonIndex lesson)
{
  guint n = get_answers (lesson) + 1;
  GVariantBuilder progress;

  g_variant_builder_init (&progress, G_VARIANT_TYPE ("a{su}"));
  for (SaperLessonIndex i = 0; i < SAPER_N_LESSONS; i++)
    g_variant_builder_add (&progress, "{su}", saper_lessons[i].id,
                           i == lesson ? n : get_answers (i));
  g_settings_set_value (saper_settings_get (), KEY, g_variant_builder_end (&progress));

  return n == MASTERY;
}

SaperLessonIndex
saper_learn_suggest (void)
{
  SaperLessonIndex lesson = 0;

  while (lesson < SAPER_N_LESSONS - 1 && get_answers (lesson) >= MASTERY)
    lesson++;

  return lesson;
}

static void
show_progress (GtkListBoxRow *row)
{
  SaperLessonIndex lesson = gtk_list_box_row_get_index (row);
  guint n = get_answers (lesson);
  g_autofree char *text =
      n >= MASTERY
          ? g_strdup_printf (
              ngettext ("Mastered, %u right answer", "Mastered, %u right answers", n), n)
          /* Translators: right answers so far, and how many it takes to master a lesson. */
          : g_strdup_printf (_ ("%u of %d right"), n, MASTERY);
  g_autofree char *name = g_strjoin (", ", _ (saper_lessons[lesson].title), text, NULL);

  gtk_label_set_text (g_object_get_data (G_OBJECT (row), "progress"), text);
  gtk_widget_set_child_visible (g_object_get_data (G_OBJECT (row), "mark"), n >= MASTERY);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (row)), name);
}

void
saper_learn_list_fill (GtkListBox *list)
{
  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/learn-row.ui"));
      GObject *row = gtk_builder_get_object (builder, "row");

      gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")),
                          _ (saper_lessons[i].title));
      g_object_set_data (row, "progress", gtk_builder_get_object (builder, "progress"));
      g_object_set_data (row, "mark", gtk_builder_get_object (builder, "mark"));
      gtk_container_add (GTK_CONTAINER (list), GTK_WIDGET (row));

      g_signal_connect_object (saper_settings_get (), "changed::" KEY, G_CALLBACK (show_progress),
                               row, G_CONNECT_SWAPPED);
      show_progress (GTK_LIST_BOX_ROW (row));
    }
}
