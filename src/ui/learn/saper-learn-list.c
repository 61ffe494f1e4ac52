#include "ui/learn/saper-learn-list.h"

#include <glib/gi18n.h>

#include "learn/saper-progress.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"

#define KEY "lesson-progress"

static GVariant *
dup_progress (void)
{
  return g_settings_get_value (saper_settings_get (), KEY);
}

guint
saper_learn_get_answers (SaperLessonIndex lesson)
{
  g_autoptr (GVariant) progress = dup_progress ();

  return saper_progress_get (progress, lesson);
}

void
saper_learn_count_answer (SaperLessonIndex lesson)
{
  g_autoptr (GVariant) progress = dup_progress ();

  g_settings_set_value (saper_settings_get (), KEY, saper_progress_add (progress, lesson));
}

int
saper_learn_suggest (SaperLessonIndex start)
{
  g_autoptr (GVariant) progress = dup_progress ();

  return saper_progress_find_unmastered (progress, start);
}

static SaperEmblemKind
choose_emblem (GtkListBoxRow *row, guint n_answers)
{
  SaperEmblemKind last = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "last-answer"));

  if (n_answers >= SAPER_MASTERY)
    return SAPER_EMBLEM_MASTERED;

  return last == SAPER_EMBLEM_NONE && n_answers > 0 ? SAPER_EMBLEM_RIGHT : last;
}

static void
show_progress (GtkListBoxRow *row)
{
  SaperLessonIndex lesson = gtk_list_box_row_get_index (row);
  guint n = saper_learn_get_answers (lesson);
  g_autofree char *text =
      n >= SAPER_MASTERY
          ? g_strdup_printf (
              ngettext ("Mastered, %u right answer", "Mastered, %u right answers", n), n)
          /* Translators: right answers so far, and how many it takes to master a lesson. */
          : g_strdup_printf (_ ("%u of %d right"), n, SAPER_MASTERY);
  g_autofree char *name = g_strjoin (", ", _ (saper_lessons[lesson].title), text, NULL);

  gtk_label_set_text (g_object_get_data (G_OBJECT (row), "progress"), text);
  saper_emblem_set_kind (g_object_get_data (G_OBJECT (row), "mark"), choose_emblem (row, n));
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (row)), name);
}

void
saper_learn_list_fill (GtkListBox *list)
{
  g_type_ensure (SAPER_TYPE_EMBLEM);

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

void
saper_learn_list_mark (GtkListBox *list, SaperLessonIndex lesson, SaperEmblemKind last_answer)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, lesson);

  g_object_set_data (G_OBJECT (row), "last-answer", GINT_TO_POINTER (last_answer));
  show_progress (row);
}
