/* The drills of a lesson: posing a position, and showing what each answer comes to. */

#include <glib/gi18n.h>

#include "learn/saper-answer.h"
#include "learn/saper-drill-search.h"
#include "learn/saper-progress.h"
#include "ui/board/saper-announcer.h"
#include "ui/learn/saper-learn-list.h"
#include "ui/learn/saper-learn-window-private.h"

#define WIDTH SAPER_DRILL_WIDTH

void
saper_learn_window_drop_drill (SaperLearnWindow *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->drill, saper_drill_free);
  self->helped = self->over = self->solved = FALSE;
}

/* Takes back what answers have done to the board. */
static void
restore_position (SaperLearnWindow *self)
{
  saper_learn_stage_clear (self->stage, self->solved ? NULL : _ ("Your turn"));
  saper_drill_set_up (self->drill, self->board);
  self->over = self->solved;
  if (self->helped && !self->solved)
    gtk_widget_grab_focus (GTK_WIDGET (self->stage));
  saper_learn_window_update_buttons (self);
}

void
saper_learn_window_pose_drill (SaperLearnWindow *self)
{
  restore_position (self);
  saper_learn_stage_say (self->stage, saper_drill_get_task (self->drill), NULL);
}

static void
on_drill_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  SaperDrill *drill = saper_drill_new_finish (result, &error);

  if (drill == NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        saper_learn_stage_say (self->stage, error->message, NULL);
      return;
    }

  self->drill = drill;
  self->shown_cell = drill->key;
  saper_learn_window_pose_drill (self);
}

void
saper_learn_window_start_drill (SaperLearnWindow *self)
{
  if (self->scene != NULL)
    saper_learn_stage_announce_help (self->stage);

  self->scene = NULL;
  saper_learn_window_drop_drill (self);
  saper_learn_stage_clear (self->stage, NULL);
  saper_board_reset (self->board, WIDTH, SAPER_DRILL_HEIGHT, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->stage));
  saper_learn_window_update_buttons (self);

  self->search = g_cancellable_new ();
  saper_drill_new_async (self->lesson, g_random_int (), self->search, on_drill_found,
                         g_object_ref (self));
}

static void
play (SaperBoard *board, SaperMoveKind kind, int cell)
{
  if (kind == SAPER_MOVE_MARK)
    saper_board_cycle_mark (board, cell % WIDTH, cell / WIDTH);
  else if (kind == SAPER_MOVE_CHORD)
    saper_board_chord (board, cell % WIDTH, cell / WIDTH);
  else
    saper_board_reveal (board, cell % WIDTH, cell / WIDTH);
}

/* Returns (transfer full) a sentence on what a right answer has earned. */
static char *
describe_progress (SaperLearnWindow *self, gboolean mastered)
{
  guint n = saper_learn_get_answers (self->lesson);
  int next = saper_learn_suggest (self->lesson);

  if (mastered && next < 0)
    return g_strdup (_ ("You have mastered every lesson."));
  if (mastered)
    /* Translators: %s is the title of a lesson. */
    return g_strdup_printf (_ ("You have mastered this lesson. Next comes “%s”."),
                            _ (saper_lessons[next].title));
  if (n >= SAPER_MASTERY)
    return g_strdup ("");
  if (self->helped)
    return g_strdup (_ ("Only a first try without help counts towards mastery."));

  /* Translators: right answers so far, and how many it takes to master a lesson. */
  return g_strdup_printf (_ ("That makes %u of %d."), n, SAPER_MASTERY);
}

static void
accept_answer (SaperLearnWindow *self, const SaperAnswer *answer)
{
  gboolean mastered = !self->helped && saper_learn_get_answers (self->lesson) == SAPER_MASTERY - 1;
  g_autofree char *progress = NULL;
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;

  if (!self->helped)
    saper_learn_count_answer (self->lesson);
  saper_learn_list_mark (self->list, self->lesson, SAPER_EMBLEM_RIGHT);

  progress = describe_progress (self, mastered);
  /* Translators: two whole sentences, one after the other. */
  text = g_strchomp (g_strdup_printf (C_ ("lead and proof", "%s %s"), answer->text, progress));
  /* Translators: %s is a few sentences about the answer. */
  spoken = g_strdup_printf (_ ("Right! %s"), text);
  saper_learn_stage_judge (self->stage, mastered ? SAPER_EMBLEM_MASTERED : SAPER_EMBLEM_RIGHT,
                           answer->cell);
  saper_learn_stage_say (self->stage, text, spoken);

  if (answer->proof != SAPER_NO_CELL)
    self->shown_cell = answer->proof;
  self->over = self->solved = TRUE;
  saper_learn_window_update_buttons (self);
  gtk_widget_grab_focus (mastered && gtk_widget_get_visible (self->onward) ? self->onward
                                                                           : self->next);
}

static void
reject_answer (SaperLearnWindow *self, const SaperAnswer *answer)
{
  SaperEmblemKind emblem =
      answer->kind == SAPER_ANSWER_WRONG ? SAPER_EMBLEM_WRONG : SAPER_EMBLEM_GUESS;

  self->helped = TRUE;
  saper_learn_list_mark (self->list, self->lesson, emblem);

  /* A proof takes flags for mines, so it cannot be drawn among the player's own. */
  if (answer->proof != SAPER_NO_CELL)
    {
      saper_drill_set_up (self->drill, self->board);
      saper_learn_stage_prove (self->stage, answer->proof, answer->text);
    }
  else
    {
      saper_learn_stage_say (self->stage, answer->text, answer->spoken);
    }

  saper_learn_stage_judge (self->stage, emblem, answer->cell);
  if (self->lesson == SAPER_LESSON_GUESSING)
    saper_learn_stage_set_ring (self->stage, self->drill->key);

  if (saper_board_get_state (self->board) == SAPER_STATE_LOST)
    {
      self->over = TRUE;
      saper_learn_window_update_buttons (self);
      gtk_widget_grab_focus (self->retry);
    }
}

void
saper_learn_window_answer (SaperLearnWindow *self, SaperMoveKind kind, int cell)
{
  g_autoptr (SaperAnswer) answer = NULL;

  if (self->drill == NULL || self->over)
    {
      saper_announce (GTK_WIDGET (self), _ ("nothing changed"));
      return;
    }

  answer = saper_answer_new (self->drill, saper_board_get_position (self->board), kind, cell);
  saper_learn_stage_clear (self->stage, _ ("Your turn"));
  if (answer->played)
    play (self->board, kind, cell);

  if (answer->kind == SAPER_ANSWER_NONE)
    saper_learn_stage_say (self->stage, answer->text, NULL);
  else if (answer->kind == SAPER_ANSWER_RIGHT)
    accept_answer (self, answer);
  else
    reject_answer (self, answer);

  saper_learn_stage_set_odds_shown (self->stage, self->lesson == SAPER_LESSON_GUESSING
                                                     && (self->helped || self->solved));
}

/* Whether the mine is flagged, and only the chord is left to show. */
static gboolean
is_ready_to_chord (SaperLearnWindow *self)
{
  g_autoptr (SaperAnswer) answer = NULL;

  if (self->drill->chord == SAPER_NO_CELL || self->over)
    return FALSE;

  answer = saper_answer_new (self->drill, saper_board_get_position (self->board), SAPER_MOVE_CHORD,
                             self->drill->chord);
  return answer->kind == SAPER_ANSWER_RIGHT;
}

void
saper_learn_window_show_answer (SaperLearnWindow *self)
{
  if (self->drill == NULL || saper_learn_stage_step (self->stage))
    return;

  self->helped = TRUE;
  if (is_ready_to_chord (self))
    {
      saper_learn_stage_clear (self->stage, _ ("Your turn"));
      saper_learn_stage_point (self->stage, self->drill->chord,
                               _ ("The circled number has all its flags. Chord it."));
      gtk_widget_grab_focus (GTK_WIDGET (self->stage));
      return;
    }

  restore_position (self);
  if (self->lesson == SAPER_LESSON_GUESSING)
    {
      saper_learn_stage_set_odds_shown (self->stage, TRUE);
      saper_learn_stage_point (self->stage, self->drill->key,
                               _ ("No cell is safer than the circled one."));
    }
  else
    {
      saper_learn_stage_prove (self->stage, self->shown_cell, NULL);
    }
}
