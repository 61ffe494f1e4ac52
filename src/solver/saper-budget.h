#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* What one question to the solver may take. A step is about one multiplication. */
#define SAPER_SOLVER_STEPS G_GINT64_CONSTANT (500000000)

/* Work is counted in steps and not in seconds, so every machine gives the same answer. */
typedef struct
{
  gint64 steps;
  GCancellable *cancellable; /* nullable */
} SaperBudget;

/* Returns whether the work may go on. */
static inline gboolean
saper_budget_spend (SaperBudget *self, gint64 steps)
{
  self->steps -= steps;
  if (self->cancellable != NULL && g_cancellable_is_cancelled (self->cancellable))
    self->steps = -1;

  return self->steps >= 0;
}

G_END_DECLS
