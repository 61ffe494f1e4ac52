/* A new question cancels the thread and waits for it to return before it copies the position. So a
 * burst of moves costs one copy and one search, however large the board is. */

#include "ui/assist/saper-solver-job.h"

#include <glib/gi18n.h>

#define PATIENCE_MS 400

typedef struct
{
  const SaperQuestion *question;
  SaperPosition *position;
  SaperRules rules;
  SaperSolverJob *job; /* NULL once it is freed; not for the thread */
} Run;

struct _SaperSolverJob
{
  const SaperQuestion *question;
  SaperBoard *board;
  SaperPanel *panel;
  gpointer owner;
  SaperRules rules;
  GTask *task; /* unowned; NULL while no thread is at work */
  guint patience;
  gboolean busy;
};

static void launch (SaperSolverJob *self);

static void
run_free (gpointer data)
{
  Run *run = data;

  saper_position_free (run->position);
  g_free (run);
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Run *run = data;
  GError *error = NULL;
  gpointer answer = run->question->solve (run->position, &run->rules, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, answer, answer != NULL ? run->question->free_answer : NULL);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperSolverJob *self = ((Run *) data)->job;
  g_autoptr (GError) error = NULL;
  gpointer answer;

  if (self == NULL)
    return;

  self->task = NULL;
  answer = g_task_propagate_pointer (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      if (self->busy)
        launch (self);
      return;
    }

  self->busy = FALSE;
  g_clear_handle_id (&self->patience, g_source_remove);
  self->question->answered (self->owner, answer);
  if (error != NULL)
    saper_panel_say (self->panel, self->question->topic, error->message, NULL, NULL);
}

static void
launch (SaperSolverJob *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Run *run = g_new (Run, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_solved, run);

  *run = (Run){ self->question, saper_board_dup_position (self->board), self->rules, self };
  self->task = task;
  g_task_set_task_data (task, run, run_free);
  g_task_run_in_thread (task, solve_in_thread);
}

static void
say_thinking (gpointer data)
{
  SaperSolverJob *self = data;

  self->patience = 0;
  saper_panel_say (self->panel, self->question->topic, _ ("Thinking…"), NULL, NULL);
}

static void
drop_question (SaperSolverJob *self)
{
  self->busy = FALSE;
  g_clear_handle_id (&self->patience, g_source_remove);
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
}

SaperSolverJob *
saper_solver_job_new (const SaperQuestion *question, SaperBoard *board, SaperPanel *panel,
                      gpointer owner)
{
  SaperSolverJob *self = g_new (SaperSolverJob, 1);

  *self = (SaperSolverJob){ question, board, panel, owner };
  return self;
}

void
saper_solver_job_free (SaperSolverJob *self)
{
  drop_question (self);
  if (self->task != NULL)
    ((Run *) g_task_get_task_data (self->task))->job = NULL;
  g_free (self);
}

void
saper_solver_job_start (SaperSolverJob *self, const SaperRules *rules)
{
  if (rules != NULL)
    self->rules = *rules;
  if (!self->busy)
    self->patience = g_timeout_add_once (PATIENCE_MS, say_thinking, self);
  self->busy = TRUE;

  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));
  else
    launch (self);
}

void
saper_solver_job_cancel (SaperSolverJob *self)
{
  drop_question (self);
  saper_panel_say (self->panel, self->question->topic, NULL, NULL, NULL);
}

gboolean
saper_solver_job_is_busy (const SaperSolverJob *self)
{
  return self->busy;
}
