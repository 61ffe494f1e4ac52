/* What the Learn window keeps in the history: timed answers, cards and mastery; and its plot. */

#include <glib/gi18n.h>

#include "ui/board/saper-announcer.h"
#include "ui/learn/saper-learn-list.h"
#include "ui/learn/saper-learn-window-private.h"

static void
on_days_listed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  GArray *days = saper_practice_list_days_finish (result, NULL);
  gboolean flags;

  /* A history that cannot be read cannot be written either, and that is told. */
  if (days == NULL)
    return;

  /* Times with flags and without are not alike. Cards are all kept as one sort. */
  flags = saper_learn_window_has_flags (self);
  for (guint i = days->len; i > 0 && !self->mistakes; i--)
    if (!g_array_index (days, SaperPracticeDay, i - 1).flags != !flags)
      g_array_remove_index (days, i - 1);

  saper_learn_stage_plot (self->stage, days);
}

void
saper_learn_window_update_plot (SaperLearnWindow *self)
{
  g_cancellable_cancel (self->plotting);
  g_clear_object (&self->plotting);
  if (self->scene != NULL || !(self->mistakes || gtk_toggle_button_get_active (self->timed)))
    {
      saper_learn_stage_plot (self->stage, NULL);
      return;
    }

  self->plotting = g_cancellable_new ();
  saper_practice_list_days_async (self->mistakes ? SAPER_MISTAKES_ID
                                                 : saper_lessons[self->lesson].id,
                                  self->plotting, on_days_listed, g_object_ref (self));
}

/* A write outlives the window, and the program waits for it. Returns (transfer full) @self. */
static gpointer
begin_write (SaperLearnWindow *self)
{
  self->n_writes++;
  g_application_hold (g_application_get_default ());
  return g_object_ref (self);
}

static void
tell_failure (SaperLearnWindow *self, const GError *error)
{
  /* Translators: %s is the cause. */
  g_autofree char *text =
      g_strdup_printf (_ ("Your progress was not saved in the history: %s"), error->message);

  if (self->closed)
    {
      g_printerr ("%s\n", text);
      return;
    }

  gtk_label_set_text (self->trouble, text);
  gtk_widget_show (GTK_WIDGET (self->trouble));
  saper_announce (GTK_WIDGET (self), text);
}

static void
end_write (SaperLearnWindow *self, const GError *error)
{
  self->n_writes--;
  g_application_release (g_application_get_default ());
  if (error != NULL)
    tell_failure (self, error);
  if (self->closed || self->n_writes > 0)
    return;

  saper_learn_window_update_plot (self);
  if (self->deck_waits)
    saper_learn_window_read_deck (self);
}

static void
on_mastery_merged (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) stored = saper_practice_merge_mastery_finish (result, &error);

  if (stored != NULL)
    saper_learn_catch_up (stored);
  end_write (self, error);
}

void
saper_learn_window_merge_mastery (SaperLearnWindow *self)
{
  g_autoptr (GVariant) progress = saper_learn_dup_progress ();

  saper_practice_merge_mastery_async (progress, NULL, on_mastery_merged, begin_write (self));
}

static void
on_attempt_added (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;

  saper_practice_add_finish (result, &error);
  end_write (self, error);
}

static void
on_card_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;

  /* The card is still at the head of the deck, and would come again at once. */
  if (!saper_practice_answer_finish (result, &error))
    self->n_skipped++;
  end_write (self, error);
}

void
saper_learn_window_keep_answer (SaperLearnWindow *self, gboolean right)
{
  SaperAttempt attempt = { .time = saper_learn_get_now (), .right = right, .timed = TRUE };

  if (right && !self->mistakes)
    {
      saper_learn_count_answer (self->lesson);
      saper_learn_window_merge_mastery (self);
    }
  if (self->quiz == NULL)
    return;

  attempt.reaction_ms = right ? self->quiz->reaction_ms : saper_learn_window_get_elapsed (self);
  if (self->mistakes)
    {
      attempt.flags = TRUE;
      saper_learn_window_schedule_card (self, right, attempt.time);
      saper_practice_answer_async (&self->card, &attempt, on_card_answered, begin_write (self));
    }
  else
    {
      attempt.flags = self->quiz->flags;
      g_strlcpy (attempt.lesson, saper_lessons[self->lesson].id, sizeof attempt.lesson);
      saper_practice_add_async (&attempt, on_attempt_added, begin_write (self));
    }
}
