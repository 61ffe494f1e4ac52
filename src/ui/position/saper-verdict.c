#include "ui/position/saper-verdict.h"

#include <glib/gi18n.h>

#include "core/saper-task.h"
#include "solver/saper-counter.h"

static SaperCount
solve (SaperCounter *counter, SaperKnowledge *knowledge, gboolean has_total,
       GCancellable *cancellable)
{
  SaperBudget budget = { SAPER_SOLVER_STEPS, cancellable };

  if (has_total)
    return saper_solve (counter, knowledge, &budget);

  return saper_knowledge_propagate (knowledge)
             ? saper_counter_run (counter, knowledge, FALSE, &budget)
             : SAPER_COUNT_IMPOSSIBLE;
}

SaperVerdict *
saper_verdict_new (const SaperPosition *position, GCancellable *cancellable)
{
  int n_cells = position->width * position->height;
  g_autoptr (SaperKnowledge) knowledge = saper_knowledge_new (position, 0);
  g_autoptr (SaperCounter) counter = saper_counter_new ();
  SaperCount count = solve (counter, knowledge, position->n_mines >= 0, cancellable);
  SaperVerdict *self = g_malloc (sizeof *self + n_cells);
  gboolean any_open = FALSE, any_doubt = FALSE;

  *self = (SaperVerdict){ SAPER_VERDICT_IMPOSSIBLE, 0, SAPER_NO_CELL, count == SAPER_COUNT_EXACT };
  memset (self->percents, SAPER_UNPROVEN, n_cells);
  if (count == SAPER_COUNT_IMPOSSIBLE || g_cancellable_is_cancelled (cancellable))
    return self;

  for (int cell = 0; cell < n_cells; cell++)
    {
      double odds =
          saper_counter_get_odds (counter, knowledge, saper_knowledge_get_spot (knowledge, cell));

      if (saper_cell_is_open (position->cells[cell]))
        any_open = TRUE;
      else if (odds == 0 || odds == 1)
        self->percents[cell] = odds == 0 ? 0 : 100;
      else
        any_doubt = TRUE;

      if (self->percents[cell] == 0 && self->n_safe++ == 0)
        self->first_safe = cell;
    }

  if (self->n_safe > 0)
    self->kind = SAPER_VERDICT_SAFE;
  else if (!any_open)
    self->kind = SAPER_VERDICT_BLANK;
  else if (!any_doubt)
    self->kind = SAPER_VERDICT_CLEARED;
  else if (!self->exact)
    self->kind = SAPER_VERDICT_TOO_HARD;
  else
    self->kind = position->n_mines >= 0 ? SAPER_VERDICT_GUESS : SAPER_VERDICT_NEEDS_TOTAL;

  self->exact = self->exact && position->n_mines >= 0;
  return self;
}

static gpointer
find_verdict (gpointer position, GCancellable *cancellable, GError **error)
{
  return saper_verdict_new (position, cancellable);
}

static const SaperWork work = { find_verdict, (GDestroyNotify) saper_position_free, g_free };

void
saper_verdict_new_async (SaperPosition *position, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&work, position, cancellable, callback, data);
}

SaperVerdict *
saper_verdict_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}

char *
saper_verdict_dup_text (const SaperVerdict *self)
{
  static const char *const texts[] = {
    [SAPER_VERDICT_BLANK] = N_ ("Type a board, or paste one"),
    [SAPER_VERDICT_GUESS] = N_ ("No safe move: you have to guess"),
    [SAPER_VERDICT_NEEDS_TOTAL] = N_ ("No safe move by the numbers alone"),
    [SAPER_VERDICT_TOO_HARD] = N_ ("No safe move found, but there may be one"),
    [SAPER_VERDICT_CLEARED] = N_ ("Only mines are left"),
    [SAPER_VERDICT_IMPOSSIBLE] = N_ ("This position is impossible"),
  };
  int n = self->n_safe;

  if (self->kind != SAPER_VERDICT_SAFE)
    return g_strdup (_ (texts[self->kind]));
  if (self->exact)
    return g_strdup_printf (ngettext ("%d cell is safe", "%d cells are safe", n), n);

  return g_strdup_printf (ngettext ("At least %d cell is safe", "At least %d cells are safe", n),
                          n);
}
