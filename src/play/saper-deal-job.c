#include "play/saper-deal-job.h"

#include "core/saper-task.h"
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

static gpointer
deal_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  SaperDealJob *self = data;

  deal (self);
  g_async_queue_push (self->done, self);
  return self;
}

static const SaperWork work = { deal_in_thread, release };

void
saper_deal_job_run_async (SaperDealJob *self, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  if (cancellable != NULL)
    g_set_object (&self->dealing.cancellable, cancellable);
  saper_task_run (&work, g_atomic_rc_box_acquire (self), self->dealing.cancellable, callback, data);
}

gboolean
saper_deal_job_run_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error) != NULL;
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  SaperDealJob *self = data;

  if (saper_deal_job_run_finish (result, NULL) && self->callback != NULL)
    self->callback (self->data);
  release (self);
}

gboolean
saper_deal_job_run (SaperDealJob *self, GTimeSpan patience, GSourceOnceFunc callback, gpointer data)
{
  if (callback == NULL || self->rules.mode == SAPER_MODE_CLASSIC)
    {
      deal (self);
      return TRUE;
    }

  saper_deal_job_run_async (self, NULL, on_done, g_atomic_rc_box_acquire (self));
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
