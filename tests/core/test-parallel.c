#include "core/saper-parallel.h"

#define BACKLOG 3
#define MAX_THREADS 4

typedef struct
{
  gint64 last;    /* the item that says it is the last; later ones last until they are cancelled */
  gint64 refused; /* the item after which the taker stops */
  GCancellable *cancellable; /* fired in place of refusing */
  GThread *caller;
  int n_taken;
  int n_ticks;
} Trial;

static int n_alive;

static gpointer
make (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  Trial *self = data;

  g_assert_cmpint (g_atomic_int_add (&n_alive, 1), <, BACKLOG * MAX_THREADS);
  if (index % 7 == 0)
    g_usleep (100);
  while (index > self->last && !g_cancellable_is_cancelled (cancellable))
    g_thread_yield ();

  *is_last = index == self->last;
  return g_memdup2 (&index, sizeof index);
}

static gboolean
take (gpointer result, gpointer data)
{
  Trial *self = data;
  gint64 index = *(gint64 *) result;

  g_assert_true (g_thread_self () == self->caller);
  g_assert_cmpint (index, ==, self->n_taken);
  self->n_taken++;
  if (index == self->refused)
    g_cancellable_cancel (self->cancellable);

  return index != self->refused || self->cancellable != NULL;
}

static void
free_result (gpointer result)
{
  g_atomic_int_add (&n_alive, -1);
  g_free (result);
}

static int
count_taken (gint64 n_items, gint64 last, gint64 refused, GCancellable *cancellable)
{
  static const SaperLoop loop = { make, take, free_result, BACKLOG, MAX_THREADS };
  Trial self = { last, refused, cancellable, g_thread_self () };

  saper_parallel_run (&loop, n_items, &self, cancellable);
  g_assert_cmpint (n_alive, ==, 0);
  return self.n_taken;
}

static void
test_order (void)
{
  for (int n = 0; n < 300; n += 1 + n)
    g_assert_cmpint (count_taken (n, G_MAXINT64, -1, NULL), ==, n);
}

static void
test_stopping (void)
{
  for (int n = 0; n < 30; n++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      g_assert_cmpint (count_taken (G_MAXINT64, n, -1, NULL), ==, n + 1);
      g_assert_cmpint (count_taken (G_MAXINT64, G_MAXINT64, n, NULL), ==, n + 1);
      g_assert_cmpint (count_taken (G_MAXINT64, G_MAXINT64, n, cancellable), ==, n + 1);
      g_assert_cmpint (count_taken (G_MAXINT64, G_MAXINT64, n, cancellable), ==, 0);
    }
}

static void
cancel (gpointer data)
{
  Trial *self = data;

  g_assert_true (g_thread_self () == self->caller);
  self->n_ticks++;
  g_cancellable_cancel (self->cancellable);
}

static void
test_ticks_while_items_last (void)
{
  static const SaperLoop loop = { make, take, free_result, BACKLOG, MAX_THREADS, cancel };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Trial self = { -1, -1, cancellable, g_thread_self () };

  saper_parallel_run (&loop, 10, &self, cancellable);
  g_assert_cmpint (self.n_ticks, ==, 1);
  g_assert_cmpint (self.n_taken, ==, 0);
  g_assert_cmpint (n_alive, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/parallel/order", test_order);
  g_test_add_func ("/parallel/stopping", test_stopping);
  g_test_add_func ("/parallel/ticks-while-items-last", test_ticks_while_items_last);
  return g_test_run ();
}
