/* The search for a no-guess board runs in lanes, each with its own random numbers and its own
 * budget. The lowest lane that succeeds wins, so threads change only how soon that is known. */

#include "deal/saper-dealer.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "deal/saper-classic.h"
#include "deal/saper-repair.h"

#define MAX_LANES 16
#define STEPS_PER_LANE 60000000
#define STEPS_PER_LANE_AND_CELL 8000
#define STEPS_FOR_ALL_LANES G_GINT64_CONSTANT (2000000000) /* but there are always two */

typedef struct
{
  const SaperRules *rules;
  guint64 seed;
  int first;
  int *permille;
  gint64 steps; /* of each lane */
  int n_lanes;
  GCancellable *stops[MAX_LANES];
  SaperLayout *layouts[MAX_LANES];
} Search;

static SaperLayout *
run_lane (const Search *self, int lane, GCancellable *cancellable)
{
  SaperRandom random = saper_random_start (self->seed, lane);
  SaperBudget budget = { self->steps, cancellable };

  return saper_repair_layouts (self->rules, self->first, &random, &budget, self->permille);
}

static void
stop_lanes (Search *self, int from)
{
  for (int lane = from; lane < self->n_lanes; lane++)
    g_cancellable_cancel (self->stops[lane]);
}

static void
on_cancelled (GCancellable *cancellable, gpointer self)
{
  stop_lanes (self, 1);
}

static void
run_in_pool (gpointer item, gpointer data)
{
  Search *self = data;
  int lane = GPOINTER_TO_INT (item);

  self->layouts[lane] = run_lane (self, lane, self->stops[lane]);
  if (self->layouts[lane] != NULL)
    stop_lanes (self, lane + 1);
}

/* The first lane nearly always succeeds, sooner than a thread would start. */
static SaperLayout *
run_lanes (Search *self, GCancellable *cancellable)
{
  SaperLayout *layout = run_lane (self, 0, cancellable);
  GThreadPool *pool;
  gulong handler = 0;

  if (layout != NULL)
    return layout;

  for (int lane = 1; lane < self->n_lanes; lane++)
    self->stops[lane] = g_cancellable_new ();
  if (cancellable != NULL)
    handler = g_cancellable_connect (cancellable, G_CALLBACK (on_cancelled), self, NULL);

  pool = g_thread_pool_new (run_in_pool, self, (int) g_get_num_processors (), FALSE, NULL);
  for (int lane = 1; lane < self->n_lanes; lane++)
    g_thread_pool_push (pool, GINT_TO_POINTER (lane), NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
  g_cancellable_disconnect (cancellable, handler);

  for (int lane = 1; lane < self->n_lanes; lane++)
    {
      if (layout == NULL)
        layout = g_steal_pointer (&self->layouts[lane]);
      g_clear_pointer (&self->layouts[lane], saper_layout_unref);
      g_object_unref (self->stops[lane]);
    }

  return layout;
}

/* Tries counts nearer and nearer to an ordinary density, then fewer and fewer. A count is given
 * only when a board with it was found, and with a fraction of the budget. */
static int
find_working_count (Search *search, GCancellable *cancellable)
{
  SaperRules rules = *search->rules;
  int area = rules.width * rules.height;
  int asked = rules.n_mines;
  const int counts[] = { asked > area * 3 / 10 ? area * 3 / 10 : -1,
                         area / 5,
                         area / 5 + 1,
                         area / 7,
                         area / 10,
                         area / 30,
                         2,
                         1,
                         0 };
  Search trial = *search;

  trial.rules = &rules;
  trial.steps /= 4;
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (SaperLayout) layout = NULL;

      rules.n_mines = counts[i];
      if (counts[i] < 0 || counts[i] == asked || counts[i] >= area || (i == 0 && area > 2500))
        continue;

      layout = run_lane (&trial, 0, cancellable);
      if (layout != NULL)
        return counts[i];
    }

  return -1;
}

SaperLayout *
saper_deal (const SaperRules *rules, guint64 seed, int first, SaperDealing *dealing, GError **error)
{
  SaperDealing unwatched = { 0 };
  g_autoptr (SaperLayout) layout = NULL;
  Search search = { rules, seed, first };

  if (rules->mode != SAPER_MODE_NO_GUESS)
    return saper_deal_classic (rules, seed, first);

  if (dealing == NULL)
    dealing = &unwatched;
  search.permille = &dealing->permille;
  search.steps = STEPS_PER_LANE + (gint64) STEPS_PER_LANE_AND_CELL * rules->width * rules->height;
  search.n_lanes = (int) CLAMP (STEPS_FOR_ALL_LANES / search.steps, 2, MAX_LANES);

  layout = run_lanes (&search, dealing->cancellable);
  if (layout == NULL)
    dealing->n_mines = find_working_count (&search, dealing->cancellable);
  if (g_cancellable_set_error_if_cancelled (dealing->cancellable, error))
    return NULL;
  if (layout != NULL)
    return g_steal_pointer (&layout);

  if (dealing->n_mines >= 0)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_NO_BOARD,
                 ngettext ("No such board without guesses was found. It works with %d mine.",
                           "No such board without guesses was found. It works with %d mines.",
                           dealing->n_mines),
                 dealing->n_mines);
  else
    g_set_error_literal (
        error, SAPER_ERROR, SAPER_ERROR_NO_BOARD,
        _ ("No board of this size and grade was found. Try a larger one or an easier grade."));

  return NULL;
}
