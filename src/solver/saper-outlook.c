#include "solver/saper-outlook.h"

#include "core/saper-task.h"

/* Starts from the numbers, which on a huge board are few. No cell beside a 0 is in doubt. */
static void
keep_inner (SaperOutlook *self, const SaperPosition *position)
{
  int n_cells = position->width * position->height;
  const guint8 *first;

  for (int cell = 0; cell < n_cells; cell++)
    if (saper_cell_is_open (position->cells[cell]) && position->cells[cell] != SAPER_CELL_EMPTY)
      {
        int around[8];
        int n = saper_list_neighbours (position->width, position->height, cell, around);

        for (int i = 0; i < n; i++)
          self->inner[around[i]] = FALSE;
      }

  first = memchr (self->inner, TRUE, n_cells);
  if (first != NULL)
    self->inner_odds = self->odds->cells[first - self->inner];
}

static gpointer
find_outlook (gpointer data, GCancellable *cancellable, GError **error)
{
  const SaperPosition *position = data;
  int n_cells = position->width * position->height;
  SaperOdds *odds = saper_odds_new (position, FALSE, cancellable, error);
  gboolean any_open = FALSE, any_safe = FALSE, any_doubt = FALSE;
  SaperOutlook *self;

  if (odds == NULL)
    return NULL;

  self = g_new (SaperOutlook, 1);
  *self = (SaperOutlook){ odds, g_malloc0 (n_cells) };
  for (int cell = 0; cell < n_cells; cell++)
    if (saper_cell_is_open (position->cells[cell]))
      any_open = TRUE;
    else if (odds->cells[cell] == 0)
      any_safe = TRUE;
    else if (odds->cells[cell] < 1)
      self->inner[cell] = any_doubt = TRUE;

  keep_inner (self, position);
  self->needs_guess = any_open && any_doubt && !any_safe;
  return self;
}

static const SaperWork outlook_work = { find_outlook, (GDestroyNotify) saper_position_free,
                                        (GDestroyNotify) saper_outlook_free };

void
saper_outlook_new_async (SaperPosition *position, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&outlook_work, position, cancellable, callback, data);
}

SaperOutlook *
saper_outlook_new_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&outlook_work, result, error);
}

void
saper_outlook_free (SaperOutlook *self)
{
  saper_odds_free (self->odds);
  g_free (self->inner);
  g_free (self);
}

static gpointer
find_guess (gpointer position, GCancellable *cancellable, GError **error)
{
  SaperBestGuess *guess = saper_best_guess_new (position, SAPER_BEST_GUESS_STEPS, cancellable);

  if (guess == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return guess;
}

static const SaperWork guess_work = { find_guess, (GDestroyNotify) saper_position_free,
                                      (GDestroyNotify) saper_best_guess_free };

void
saper_outlook_guess_async (SaperPosition *position, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&guess_work, position, cancellable, callback, data);
}

SaperBestGuess *
saper_outlook_guess_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&guess_work, result, error);
}
