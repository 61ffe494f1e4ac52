#include "play/saper-deal-job.h"

#include "deal/saper-dealer.h"
#include "deal/saper-fair.h"

struct _SaperDealJob
{
  SaperRules rules;
  guint64 seed;
  SaperPosition *position;
  SaperLayout *layout; /* before, if any; then after */
  int cells[8];
  int n_cells;

  SaperDealing dealing;
  GError *error;
  GAsyncQueue *done; /* gets one item */
  GSourceOnceFunc callback;
  gpointer data;
};

SaperDealJob *
saper_deal_job_new (const SaperRecord *record, const SaperPosition *position, const SaperMove *move)
{
  SaperDealJob job = { record->rules, record->seed };
  gboolean needed = FALSE;

  job.n_cells = saper_move_list_cells (move, position, job.cells);

  for (int i = 0; i < job.n_cells; i++)
    needed = needed || record->layout == NULL
             || (record->rules.mode == SAPER_MODE_FAIR
                 && saper_layout_has_mine (record->layout, job.cells[i]));
  if (!needed)
    return NULL;

  if (record->rules.mode == SAPER_MODE_FAIR)
    job.position = saper_position_copy (position);
  if (record->layout != NULL)
    job.layout = saper_layout_ref (record->layout);
  job.dealing.cancellable = g_cancellable_new ();
  job.done = g_async_queue_new ();

  return g_atomic_rc_box_dup (sizeof job, &job);
}

static void
clear (gpointer data)
{
  SaperDealJob *self = data;

  g_clear_pointer (&self->position, saper_position_free);
  g_clear_pointer (&self->layout, saper_layout_unref);
  g_clear_error (&self->error);
  g_object_unref (self->dealing.cancellable);
  g_async_queue_unref (self->done);
}

static void
release (gpointer self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
saper_deal_job_free (SaperDealJob *self)
{
  self->callback = NULL;
  g_cancellable_cancel (self->dealing.cancellable);
  release (self);
}

static void
deal (SaperDealJob *self)
{
  if (self->layout == NULL)
    self->layout =
        saper_deal (&self->rules, self->seed, self->cells[0], &self->dealing, &self->error);

  if (self->rules.mode == SAPER_MODE_FAIR)
    {
      g_autoptr (SaperLayout) before = self->layout;

      self->layout = saper_deal_fair (self->position, before, self->cells, self->n_cells,
                                      self->seed, self->dealing.cancellable);
    }
}

static void
deal_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SaperDealJob *self = data;

  deal (self);
  g_async_queue_push (self->done, self);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperDealJob *self = data;

  if (self->callback != NULL)
    self->callback (self->data);
}

gboolean
saper_deal_job_run (SaperDealJob *self, GTimeSpan patience, GSourceOnceFunc callback, gpointer data)
{
  g_autoptr (GTask) task = NULL;

  if (callback == NULL || self->rules.mode == SAPER_MODE_CLASSIC)
    {
      deal (self);
      return TRUE;
    }

  task = g_task_new (NULL, NULL, on_done, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self), release);
  g_task_run_in_thread (task, deal_in_thread);
  if (patience > 0 && g_async_queue_timeout_pop (self->done, patience) != NULL)
    return TRUE;

  self->callback = callback;
  self->data = data;
  return FALSE;
}

double
saper_deal_job_get_progress (SaperDealJob *self)
{
  return g_atomic_int_get (&self->dealing.permille) / 1000.0;
}

SaperLayout *
saper_deal_job_finish (SaperDealJob *self, int *n_mines, GError **error)
{
  if (self->error != NULL)
    {
      *n_mines = self->dealing.n_mines;
      g_propagate_error (error, g_steal_pointer (&self->error));
    }

  return g_steal_pointer (&self->layout);
}
