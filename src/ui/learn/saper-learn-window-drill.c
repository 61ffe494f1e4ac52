/* The drills of a lesson: posing a position, and showing what each answer comes to. */

#include <glib/gi18n.h>

#include "learn/saper-answer.h"
#include "learn/saper-drill-search.h"
#include "learn/saper-progress.h"
#include "learn/saper-quiz-search.h"
#include "ui/board/saper-announcer.h"
#include "ui/learn/saper-learn-list.h"
#include "ui/learn/saper-learn-window-private.h"

void
saper_learn_window_drop_drill (SaperLearnWindow *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  if (self->quiz != NULL)
    {
      saper_learn_stage_set_quiz (self->stage, NULL);
      self->drill = NULL;
    }
  g_clear_pointer (&self->quiz, saper_quiz_free);
  g_clear_pointer (&self->drill, saper_drill_free);
  self->helped = self->over = self->solved = self->proving = self->deck_waits = FALSE;
}

static const char *
get_title (SaperLearnWindow *self)
{
  if (!self->mistakes)
    return _ ("Your turn");

  return self->card.kind == SAPER_CARD_FATAL ? _ ("You lost a game here")
                                             : _ ("You were slow here");
}

static gboolean
is_guessing (SaperLearnWindow *self)
{
  return self->drill->lesson == SAPER_LESSON_GUESSING;
}

static void
set_up_board (SaperLearnWindow *self)
{
  self->proving = FALSE;
  if (self->quiz != NULL)
    saper_quiz_set_up (self->quiz, self->board);
  else
    saper_drill_set_up (self->drill, self->board);
}

/* A proof takes flags for mines, so it cannot be drawn among the player's own. */
static void
prove (SaperLearnWindow *self, int cell, const char *lead)
{
  if (self->quiz == NULL)
    {
      saper_drill_set_up (self->drill, self->board);
      saper_learn_stage_prove (self->stage, cell, lead);
      return;
    }

  self->proving = TRUE;
  saper_quiz_set_up_proof (self->quiz, cell, self->board);
  saper_learn_stage_tell (self->stage, saper_quiz_get_proof (self->quiz, cell), lead);
}

static void
spoil_first_try (SaperLearnWindow *self)
{
  if (!self->helped && !self->solved)
    saper_learn_window_keep_answer (self, FALSE);
  self->helped = TRUE;
}

/* Takes back what answers have done to the board. */
static void
restore_position (SaperLearnWindow *self)
{
  saper_learn_stage_clear (self->stage, self->solved ? NULL : get_title (self));
  set_up_board (self);
  self->over = self->solved;
  if (self->helped && !self->solved)
    gtk_widget_grab_focus (GTK_WIDGET (self->stage));
  saper_learn_window_update_buttons (self);
}

void
saper_learn_window_pose_drill (SaperLearnWindow *self)
{
  g_autofree char *task = self->quiz != NULL ? saper_quiz_describe_task (self->quiz)
                                             : g_strdup (saper_drill_get_task (self->drill));
  g_autofree char *spoken = self->quiz != NULL ? saper_quiz_speak_task (self->quiz) : NULL;

  restore_position (self);
  saper_learn_stage_say (self->stage, task, spoken);
}

int
saper_learn_window_get_elapsed (SaperLearnWindow *self)
{
  return (int) MIN ((g_get_monotonic_time () - self->posed) / 1000, G_MAXINT);
}

void
saper_learn_window_tell_error (SaperLearnWindow *self, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    saper_learn_stage_say (self->stage, error->message, NULL);
}

void
saper_learn_window_take_quiz (SaperLearnWindow *self, SaperQuiz *quiz, const GError *error)
{
  if (quiz == NULL)
    {
      saper_learn_window_tell_error (self, error);
      return;
    }

  self->quiz = quiz;
  self->drill = quiz->drill;
  saper_learn_window_pose_drill (self);
  saper_learn_stage_set_quiz (self->stage, quiz);
  self->posed = g_get_monotonic_time ();
}

static void
on_quiz_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  SaperQuiz *quiz = saper_quiz_new_for_lesson_finish (result, &error);

  saper_learn_window_take_quiz (self, quiz, error);
}

static void
on_drill_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SaperLearnWindow) self = data;
  g_autoptr (GError) error = NULL;
  SaperDrill *drill = saper_drill_new_finish (result, &error);

  if (drill == NULL)
    {
      saper_learn_window_tell_error (self, error);
      return;
    }

  self->drill = drill;
  self->shown_cell = drill->key;
  saper_learn_window_pose_drill (self);
}

void
saper_learn_window_seek (SaperLearnWindow *self, gboolean card_wanted)
{
  self->scene = NULL;
  self->card_wanted = card_wanted;
  saper_learn_window_drop_drill (self);
  saper_learn_stage_clear (self->stage, NULL);
  saper_board_reset (self->board, SAPER_DRILL_WIDTH, SAPER_DRILL_HEIGHT, 0);
  saper_learn_window_update_buttons (self);
  saper_learn_window_update_plot (self);

  self->search = g_cancellable_new ();
  if (self->mistakes)
    saper_learn_window_read_deck (self);
  else if (gtk_toggle_button_get_active (self->timed))
    saper_quiz_new_for_lesson_async (self->lesson, saper_learn_window_has_flags (self),
                                     g_random_int (), self->search, on_quiz_found,
                                     g_object_ref (self));
  else
    saper_drill_new_async (self->lesson, g_random_int (), self->search, on_drill_found,
                           g_object_ref (self));
}

void
saper_learn_window_start_drill (SaperLearnWindow *self)
{
  if (self->scene != NULL && !gtk_toggle_button_get_active (self->timed))
    saper_learn_stage_announce_help (self->stage);
  if (self->mistakes && self->drill != NULL && !self->helped && !self->solved)
    self->n_skipped++;

  saper_learn_window_seek (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->stage));
}

static void
play (SaperBoard *board, SaperMoveKind kind, int cell)
{
  int width = saper_board_get_position (board)->width;

  if (kind == SAPER_MOVE_MARK)
    saper_board_cycle_mark (board, cell % width, cell / width);
  else if (kind == SAPER_MOVE_CHORD)
    saper_board_chord (board, cell % width, cell / width);
  else
    saper_board_reveal (board, cell % width, cell / width);
}

/* Returns (transfer full) a sentence on what a right answer has earned. */
static char *
describe_progress (SaperLearnWindow *self, gboolean mastered)
{
  guint n = saper_learn_get_answers (self->lesson);
  int next = saper_learn_suggest (self->lesson);

  if (self->mistakes)
    return saper_learn_window_describe_card (self);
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
  gboolean mastered = !self->helped && !self->mistakes
                      && saper_learn_get_answers (self->lesson) == SAPER_MASTERY - 1;
  g_autofree char *progress = NULL;
  g_autofree char *text = NULL;
  g_autofree char *spoken = NULL;

  if (!self->helped)
    saper_learn_window_keep_answer (self, TRUE);
  if (!self->mistakes)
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

  spoil_first_try (self);
  if (!self->mistakes)
    saper_learn_list_mark (self->list, self->lesson, emblem);

  if (answer->proof != SAPER_NO_CELL)
    prove (self, answer->proof, answer->text);
  else
    saper_learn_stage_say (self->stage, answer->text, answer->spoken);

  saper_learn_stage_judge (self->stage, emblem, answer->cell);
  if (is_guessing (self) && answer->proof == SAPER_NO_CELL)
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
  const SaperPosition *position;

  if (self->drill == NULL || self->over)
    {
      saper_announce (GTK_WIDGET (self), _ ("nothing changed"));
      return;
    }

  if (self->proving)
    set_up_board (self);

  position = saper_board_get_position (self->board);
  answer = self->quiz != NULL ? saper_quiz_answer (self->quiz, position, kind, cell,
                                                   saper_learn_window_get_elapsed (self))
                              : saper_answer_new (self->drill, position, kind, cell);
  saper_learn_stage_clear (self->stage, get_title (self));
  if (answer->played)
    play (self->board, kind, cell);

  if (answer->kind == SAPER_ANSWER_NONE)
    saper_learn_stage_say (self->stage, answer->text, NULL);
  else if (answer->kind == SAPER_ANSWER_RIGHT)
    accept_answer (self, answer);
  else
    reject_answer (self, answer);

  saper_learn_stage_set_odds_shown (self->stage, is_guessing (self) && !self->proving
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

  spoil_first_try (self);
  if (is_ready_to_chord (self))
    {
      saper_learn_stage_clear (self->stage, _ ("Your turn"));
      saper_learn_stage_point (self->stage, self->drill->chord,
                               _ ("The circled number has all its flags. Chord it."));
      gtk_widget_grab_focus (GTK_WIDGET (self->stage));
      return;
    }

  restore_position (self);
  if (is_guessing (self))
    {
      saper_learn_stage_set_odds_shown (self->stage, TRUE);
      saper_learn_stage_point (self->stage, self->drill->key,
                               _ ("No cell is safer than the circled one."));
    }
  else
    {
      prove (self, self->quiz != NULL ? saper_quiz_get_next (self->quiz) : self->shown_cell, NULL);
    }
}
