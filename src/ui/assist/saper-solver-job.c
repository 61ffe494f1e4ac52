/* A new question cancels the thread and waits for it to return before it copies the position. So a
 * burst of moves costs one copy and one search, however large the board is. */

#include "ui/assist/saper-solver-job.h"

#include <glib/gi18n.h>

#define PATIENCE_MS 400

struct _SaperSolverJob
{
  const SaperQuestion *question;
  SaperBoard *board;
  SaperPanel *panel;
  gpointer owner;
  SaperRules rules;
  GCancellable *search; /* NULL while no thread is at work */
  guint patience;
  gboolean busy;
  gboolean hushed;
};

typedef SaperSolverJob Reference;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Reference, g_rc_box_release)

static void launch (SaperSolverJob *self);

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Reference) self = data;
  g_autoptr (GError) error = NULL;
  gpointer answer = self->question->finish (result, &error);

  g_clear_object (&self->search);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      if (self->busy)
        launch (self);
      return;
    }

  self->busy = FALSE;
  g_clear_handle_id (&self->patience, g_source_remove);
  self->question->answered (self->owner, answer);
  if (error != NULL && !self->hushed)
    saper_panel_say (self->panel, self->question->topic, error->message, NULL, NULL);
}

static void
launch (SaperSolverJob *self)
{
  self->search = g_cancellable_new ();
  self->question->ask (saper_board_dup_position (self->board), &self->rules, self->search,
                       on_solved, g_rc_box_acquire (self));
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
  g_cancellable_cancel (self->search);
}

SaperSolverJob *
saper_solver_job_new (const SaperQuestion *question, SaperBoard *board, SaperPanel *panel,
                      gpointer owner)
{
  SaperSolverJob *self = g_rc_box_new (SaperSolverJob);

  *self = (SaperSolverJob){ question, board, panel, owner };
  return self;
}

void
saper_solver_job_free (SaperSolverJob *self)
{
  drop_question (self);
  g_rc_box_release (self);
}

void
saper_solver_job_hush (SaperSolverJob *self)
{
  self->hushed = TRUE;
}

void
saper_solver_job_start (SaperSolverJob *self, const SaperRules *rules)
{
  if (rules != NULL)
    self->rules = *rules;
  if (!self->busy)
    self->patience = g_timeout_add_once (PATIENCE_MS, say_thinking, self);
  self->busy = TRUE;

  if (self->search != NULL)
    g_cancellable_cancel (self->search);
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
