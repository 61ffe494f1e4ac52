#include "ui/learn/saper-learn-list.h"

#include <glib/gi18n.h>

#include "learn/saper-progress.h"
#include "ui/base/saper-resources.h"
#include "ui/base/saper-settings.h"

#define KEY "lesson-progress"
#define STORED_KEY "lesson-progress-stored"

GVariant *
saper_learn_dup_progress (void)
{
  return g_settings_get_value (saper_settings_get (), KEY);
}

guint
saper_learn_get_answers (SaperLessonIndex lesson)
{
  g_autoptr (GVariant) progress = saper_learn_dup_progress ();

  return saper_progress_get (progress, lesson);
}

void
saper_learn_count_answer (SaperLessonIndex lesson)
{
  g_autoptr (GVariant) progress = saper_learn_dup_progress ();

  g_settings_set_value (saper_settings_get (), KEY, saper_progress_add (progress, lesson));
}

void
saper_learn_catch_up (GVariant *stored)
{
  g_autoptr (GVariant) progress = saper_learn_dup_progress ();
  g_autoptr (GVariant) seen = g_settings_get_value (saper_settings_get (), STORED_KEY);
  g_autoptr (GVariant) raised = saper_progress_catch_up (progress, stored, seen);

  if (!g_variant_equal (raised, progress))
    g_settings_set_value (saper_settings_get (), KEY, raised);
  if (!g_variant_equal (stored, seen))
    g_settings_set_value (saper_settings_get (), STORED_KEY, stored);
}

int
saper_learn_suggest (SaperLessonIndex start)
{
  g_autoptr (GVariant) progress = saper_learn_dup_progress ();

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
set_caption (GtkListBoxRow *row, const char *text)
{
  GtkLabel *title = g_object_get_data (G_OBJECT (row), "title");
  g_autofree char *name = g_strjoin (", ", gtk_label_get_text (title), text, NULL);

  gtk_label_set_text (g_object_get_data (G_OBJECT (row), "progress"), text);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (row)), name);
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

  set_caption (row, text);
  saper_emblem_set_kind (g_object_get_data (G_OBJECT (row), "mark"), choose_emblem (row, n));
}

/* Returns (transfer none) the new row. */
static GtkListBoxRow *
add_row (GtkListBox *list, const char *title)
{
  static const char *const parts[] = { "title", "progress", "mark" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (SAPER_RESOURCE ("ui/learn-row.ui"));
  GObject *row = gtk_builder_get_object (builder, "row");

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "title")), title);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_object_set_data (row, parts[i], gtk_builder_get_object (builder, parts[i]));
  gtk_container_add (GTK_CONTAINER (list), GTK_WIDGET (row));

  return GTK_LIST_BOX_ROW (row);
}

void
saper_learn_list_fill (GtkListBox *list)
{
  g_type_ensure (SAPER_TYPE_EMBLEM);

  for (int i = 0; i < SAPER_N_LESSONS; i++)
    {
      GtkListBoxRow *row = add_row (list, _ (saper_lessons[i].title));

      g_signal_connect_object (saper_settings_get (), "changed::" KEY, G_CALLBACK (show_progress),
                               row, G_CONNECT_SWAPPED);
      show_progress (row);
    }

  set_caption (add_row (list, _ ("My Mistakes")), _ ("From your own games"));
}

void
saper_learn_list_set_due (GtkListBox *list, int n_due)
{
  g_autofree char *text =
      g_strdup_printf (ngettext ("%d position due", "%d positions due", n_due), n_due);

  set_caption (gtk_list_box_get_row_at_index (list, SAPER_N_LESSONS),
               n_due > 0 ? text : _ ("Nothing is due"));
}

void
saper_learn_list_mark (GtkListBox *list, SaperLessonIndex lesson, SaperEmblemKind last_answer)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (list, lesson);

  g_object_set_data (G_OBJECT (row), "last-answer", GINT_TO_POINTER (last_answer));
  show_progress (row);
}
