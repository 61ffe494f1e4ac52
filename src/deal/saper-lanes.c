/* The search is cut into numbered lanes, each with its own random numbers and about one layout to
 * repair. The result is that of running them in order until one succeeds or the budget is spent.
 * Threads run ahead of that order, so they change only how soon it is known.
 *
 * Repairs favour boards with a little more open space, and on dense boards they push mines towards
 * the edges. On a small board a fresh deal costs about what a repair does and has no such leaning,
 * so lane 0 tries a few of those. It mostly succeeds, and then no thread starts. */

#include "deal/saper-lanes.h"

#include <sched.h>

#include "deal/saper-repair.h"

#define SMALL_BOARD 900
#define STEPS_PER_LANE 400000 /* but the last layout that it began is seen through */
#define MAX_WORKERS 16

typedef struct _Search Search;

typedef struct
{
  Search *search;
  GThread *thread;
  GCancellable *stop;
  guint lane;
} Worker;

struct _Search
{
  const SaperRules *rules;
  guint64 seed;
  int first;
  int *permille;
  gint64 steps;
  int n_workers;

  GMutex mutex; /* for all below */
  Worker workers[MAX_WORKERS];
  GArray *costs; /* the steps of each lane that has begun; 0 until it ends */
  gint64 spent;
  SaperLayout *layout; /* of the lowest lane that has succeeded, */
  guint winner;        /* which is this one */
};

static SaperLayout *
run_lane (const Search *self, guint lane, GCancellable *cancellable, gint64 *cost)
{
  SaperRandom random = saper_random_start (self->seed, lane);
  SaperBudget budget = { self->steps, cancellable };
  SaperLayout *layout = NULL;

  for (*cost = 0; layout == NULL && budget.steps >= 0 && *cost < STEPS_PER_LANE;
       *cost = self->steps - budget.steps)
    layout =
        saper_try_layout (self->rules, self->first, lane > 0, &random, &budget, self->permille);

  return layout;
}

static void
take_layout (Search *self, guint lane, SaperLayout *layout)
{
  if (self->layout != NULL && self->winner < lane)
    return;

  g_clear_pointer (&self->layout, saper_layout_unref);
  self->layout = saper_layout_ref (layout);
  self->winner = lane;
  for (int i = 0; i < self->n_workers; i++)
    if (self->workers[i].lane > lane)
      g_cancellable_cancel (self->workers[i].stop);
}

static gpointer
work (gpointer data)
{
  Worker *worker = data;
  Search *self = worker->search;

  g_mutex_lock (&self->mutex);
  while (self->layout == NULL && self->spent < self->steps)
    {
      g_autoptr (SaperLayout) layout = NULL;
      guint lane = worker->lane = self->costs->len;
      gint64 cost;

      g_array_set_size (self->costs, lane + 1);
      g_mutex_unlock (&self->mutex);
      layout = run_lane (self, lane, worker->stop, &cost);
      g_mutex_lock (&self->mutex);

      g_array_index (self->costs, gint64, lane) = cost;
      self->spent += cost;
      if (layout != NULL)
        take_layout (self, lane, layout);
    }
  g_mutex_unlock (&self->mutex);

  return NULL;
}

/* A stopped lane costs the whole budget, so no other begins. */
static void
on_cancelled (GCancellable *cancellable, gpointer data)
{
  Search *self = data;

  for (int i = 0; i < self->n_workers; i++)
    g_cancellable_cancel (self->workers[i].stop);
}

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

/* The caller is the first worker, and does the share of any thread that cannot start. */
static void
run_workers (Search *self, GCancellable *cancellable)
{
  int n_cores = count_cores ();
  gulong handler = 0;

  self->n_workers = CLAMP (n_cores, 1, MAX_WORKERS);
  for (int i = 0; i < self->n_workers; i++)
    self->workers[i] = (Worker){ .search = self, .stop = g_cancellable_new () };
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), self, NULL);

  g_mutex_init (&self->mutex);
  for (int i = 1; i < self->n_workers; i++)
    self->workers[i].thread = g_thread_try_new ("dealer", work, &self->workers[i], NULL);
  work (&self->workers[0]);
  for (int i = 1; i < self->n_workers; i++)
    g_clear_pointer (&self->workers[i].thread, g_thread_join);
  g_mutex_clear (&self->mutex);

  g_cancellable_disconnect (cancellable, handler);
  for (int i = 0; i < self->n_workers; i++)
    g_object_unref (self->workers[i].stop);
}

SaperLayout *
saper_lanes_search (const SaperRules *rules, guint64 seed, int first, const SaperBudget *budget,
                    int *permille)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, TRUE, sizeof (gint64));
  Search self = { rules, seed, first, .steps = budget->steps, .costs = costs };
  gint64 before_winner = 0;

  self.permille = permille;
  if (rules->width * rules->height <= SMALL_BOARD)
    self.layout = run_lane (&self, 0, budget->cancellable, &self.spent);
  if (self.layout != NULL)
    return self.layout;

  g_array_append_val (costs, self.spent);
  run_workers (&self, budget->cancellable);

  /* One core would never have begun a lane beyond the budget. */
  for (guint lane = 0; lane < self.winner; lane++)
    before_winner += g_array_index (costs, gint64, lane);
  if (before_winner >= self.steps)
    g_clear_pointer (&self.layout, saper_layout_unref);

  return self.layout;
}
