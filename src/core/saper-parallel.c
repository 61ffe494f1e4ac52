/* The caller is the first worker, so one item or one core needs no thread, and it does the share of
 * any thread that cannot start. Only a loop that ticks keeps it free. */

#include "core/saper-parallel.h"

#include <sched.h>

#define TICK_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct _Run Run;

typedef struct
{
  Run *run;
  GThread *thread;
  GCancellable *stop;
  gint64 index; /* of the last item that it began */
} Worker;

struct _Run
{
  const SaperLoop *loop;
  gpointer data;
  int n_workers;
  int n_slots;

  GMutex mutex; /* for all below */
  GCond made;
  GCond taken;
  Worker *workers;
  gpointer *slots; /* a ring of the results that wait */
  gint64 n_begun;
  gint64 n_taken;
  gint64 end;
};

/* Older GLib counts the cores that this process is barred from, too. */
static int
count_cores (void)
{
#ifdef CPU_COUNT
  cpu_set_t allowed;

  if (sched_getaffinity (0, sizeof allowed, &allowed) == 0)
    return CPU_COUNT (&allowed);
#endif

  return (int) g_get_num_processors ();
}

static void
end_at (Run *self, gint64 end)
{
  self->end = MIN (self->end, end);
  for (int i = 0; i < self->n_workers; i++)
    if (self->workers[i].index >= self->end)
      g_cancellable_cancel (self->workers[i].stop);
  g_cond_signal (&self->made);
  g_cond_broadcast (&self->taken);
}

static void
on_cancelled (GCancellable *cancellable, Run *self)
{
  g_mutex_lock (&self->mutex);
  end_at (self, 0);
  g_mutex_unlock (&self->mutex);
}

/* This and the next are called with the mutex held. They return FALSE if there is nothing to do. */
static gboolean
make_next (Worker *worker)
{
  Run *self = worker->run;
  gboolean is_last = FALSE;
  gpointer result;

  if (self->n_begun >= self->end || self->n_begun - self->n_taken >= self->n_slots)
    return FALSE;

  worker->index = self->n_begun++;
  g_mutex_unlock (&self->mutex);
  result = self->loop->make (worker->index, self->data, worker->stop, &is_last);
  g_mutex_lock (&self->mutex);

  self->slots[worker->index % self->n_slots] = result;
  if (is_last)
    end_at (self, worker->index + 1);
  if (worker->index == self->n_taken)
    g_cond_signal (&self->made);
  return TRUE;
}

static gboolean
take_next (Run *self)
{
  gpointer result = g_steal_pointer (&self->slots[self->n_taken % self->n_slots]);
  gboolean go_on;

  if (result == NULL)
    return FALSE;

  g_mutex_unlock (&self->mutex);
  go_on = self->loop->take (result, self->data);
  self->loop->free_result (result);
  g_mutex_lock (&self->mutex);

  if (++self->n_taken == self->end || !go_on)
    end_at (self, self->n_taken);
  g_cond_signal (&self->taken);
  return TRUE;
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Run *self = worker->run;

  g_mutex_lock (&self->mutex);
  while (self->n_begun < self->end)
    if (!make_next (worker))
      g_cond_wait (&self->taken, &self->mutex);
  g_mutex_unlock (&self->mutex);

  return NULL;
}

static void
take_all (Run *self)
{
  Worker *caller = self->workers[0].thread == NULL ? &self->workers[0] : NULL;
  gint64 next_tick = g_get_monotonic_time () + TICK_INTERVAL;

  g_mutex_lock (&self->mutex);
  while (self->n_taken < self->end)
    if (self->loop->tick != NULL && g_get_monotonic_time () >= next_tick)
      {
        g_mutex_unlock (&self->mutex);
        self->loop->tick (self->data);
        next_tick = g_get_monotonic_time () + TICK_INTERVAL;
        g_mutex_lock (&self->mutex);
      }
    else if (!take_next (self) && (caller == NULL || !make_next (caller)))
      {
        if (self->loop->tick != NULL)
          g_cond_wait_until (&self->made, &self->mutex, next_tick);
        else
          g_cond_wait (&self->made, &self->mutex);
      }
  g_mutex_unlock (&self->mutex);
}

void
saper_parallel_run (const SaperLoop *loop, gint64 n_items, gpointer data, GCancellable *cancellable)
{
  Run self = { loop, data, count_cores (), .end = n_items };
  gulong handler = 0;

  g_return_if_fail (loop->backlog > 0);

  /* GLib sets up its reading of numbers at the first one. A thread that waits for that can be left
   * with an errno, and then refuses a good number. */
  g_ascii_strtoull ("0", NULL, 10);

  if (loop->max_threads > 0)
    self.n_workers = MIN (self.n_workers, loop->max_threads);
  self.n_workers = (int) CLAMP (n_items, 1, self.n_workers);
  self.n_slots = self.n_workers * loop->backlog;
  self.slots = g_new0 (gpointer, self.n_slots);
  self.workers = g_new (Worker, self.n_workers);
  for (int i = 0; i < self.n_workers; i++)
    self.workers[i] = (Worker){ .run = &self, .stop = g_cancellable_new () };
  g_mutex_init (&self.mutex);
  g_cond_init (&self.made);
  g_cond_init (&self.taken);
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), &self, NULL);

  for (int i = loop->tick != NULL ? 0 : 1; i < self.n_workers; i++)
    self.workers[i].thread = g_thread_try_new ("loop", work, &self.workers[i], NULL);
  take_all (&self);
  for (int i = 0; i < self.n_workers; i++)
    g_clear_pointer (&self.workers[i].thread, g_thread_join);

  g_cancellable_disconnect (cancellable, handler);
  g_cond_clear (&self.taken);
  g_cond_clear (&self.made);
  g_mutex_clear (&self.mutex);
  for (int i = 0; i < self.n_workers; i++)
    g_object_unref (self.workers[i].stop);
  for (int i = 0; i < self.n_slots; i++)
    g_clear_pointer (&self.slots[i], loop->free_result);
  g_free (self.workers);
  g_free (self.slots);
}
