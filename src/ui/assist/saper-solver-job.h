#pragma once

#include <gio/gio.h>

#include "core/saper-board.h"
#include "core/saper-rules.h"
#include "ui/board/saper-panel.h"

G_BEGIN_DECLS

/* One question to the solver, asked again as the board changes. It uses one thread at most. */
typedef struct _SaperSolverJob SaperSolverJob;

typedef struct
{
  /* An _async and _finish pair. @position is (transfer full). */
  void (*ask) (SaperPosition *position, const SaperRules *rules, GCancellable *cancellable,
               GAsyncReadyCallback callback, gpointer data);
  gpointer (*finish) (GAsyncResult *result, GError **error);
  /* Gets the @answer (transfer full) for the board as it stands, or NULL after a failure.
   * It replaces what the panel says on the topic. */
  void (*answered) (gpointer owner, gpointer answer);
  SaperTopic topic; /* where the panel says that the job is slow, or why it failed */
} SaperQuestion;

/* Returns (transfer full) an idle job. All four arguments must outlive it. */
SaperSolverJob *saper_solver_job_new (const SaperQuestion *question, SaperBoard *board,
                                      SaperPanel *panel, gpointer owner);

/* Cancels, and returns at once even while the thread is at work. No answer comes after it. */
void saper_solver_job_free (SaperSolverJob *self);

/* From now on the panel is not told why a question failed. */
void saper_solver_job_hush (SaperSolverJob *self);

/* Asks about the board, in place of any earlier question. @rules (nullable) are copied. */
void saper_solver_job_start (SaperSolverJob *self, const SaperRules *rules);

/* Drops the question, and whatever the panel says on its topic. */
void saper_solver_job_cancel (SaperSolverJob *self);

/* Whether an answer is still to come. */
gboolean saper_solver_job_is_busy (const SaperSolverJob *self);

G_END_DECLS
