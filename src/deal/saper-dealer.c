/* How and how long a no-guess board is looked for, and what to suggest when none is found. */

#include "deal/saper-dealer.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "deal/saper-board-search.h"
#include "deal/saper-classic.h"

#define MOST_STEPS G_GINT64_CONSTANT (1000000000) /* besides those for each cell */
#define STEPS_PER_CELL 8000
#define SMALL_STEPS_PER_CELL 2000000 /* a small board has less to try */
#define STEPS_PER_LAYOUT 100000.0    /* enough to come upon each many times */
#define LONG_SHOT_SHARE 32
#define PACK_STEPS 4000000 /* at most, besides those for each cell and each safe one */
#define PACK_STEPS_PER_CELL 2000
#define PACK_STEPS_PER_SAFE_CELL 200000
#define TINY_BOARD 144
#define HUGE_BOARD 80000
#define TRIAL_STEPS 4000000 /* for a count to suggest, besides those for each cell */
#define TRIAL_STEPS_PER_CELL 2000
#define MAX_AREA_TO_BISECT 10000

typedef struct
{
  SaperRules rules;
  guint64 seed;
  int first;
  SaperDealing *dealing;
} Request;

/* Whether a few words show that the dealer has nothing to find. */
static gboolean
is_hopeless (const SaperRules *rules, int first)
{
  int neighbours[8];
  int n_around = saper_list_neighbours (rules->width, rules->height, first, neighbours);
  int area = rules->width * rules->height;
  int n_beyond = area - n_around - 1;

  /* The first click wins, so no harder reasoning is needed. */
  if (rules->n_mines == 0 || rules->n_mines == area - 1 || rules->n_mines == n_beyond)
    return rules->grade > SAPER_GRADE_EASY;

  /* The first cell is no 0. It proves something only if it sees every mine but not every cell. */
  if (rules->n_mines > n_beyond)
    return rules->n_mines > n_around || n_beyond == 0;

  /* Across a strip two cells wide, no number tells a lone mine from the cell opposite. */
  return (rules->width == 2 || rules->height == 2) && rules->n_mines % 2 == 1;
}

static gint64
choose_steps (const SaperRules *rules, SaperWay way)
{
  gint64 area = (gint64) rules->width * rules->height;
  gint64 steps = MIN (MOST_STEPS + STEPS_PER_CELL * area, SMALL_STEPS_PER_CELL * area);
  double for_every_layout = STEPS_PER_LAYOUT;

  /* On a strip any mines wall off the rest, and so they do where most cells hold one. Repair finds
   * such a board soon or not at all, as packing does any. */
  if (way == SAPER_WAY_PACK)
    steps = MIN (steps, PACK_STEPS + PACK_STEPS_PER_CELL * area
                            + PACK_STEPS_PER_SAFE_CELL * (area - rules->n_mines));
  else if (MIN (rules->width, rules->height) <= 2 || rules->n_mines > area * 3 / 5)
    steps /= LONG_SHOT_SHARE;

  for (int i = 0;
       i < MIN (rules->n_mines, area - rules->n_mines) && for_every_layout < (double) steps; i++)
    for_every_layout *= (double) (area - i) / (i + 1);

  return (gint64) MIN ((double) steps, for_every_layout + (double) (STEPS_PER_CELL * area));
}

/* Whether repair would most likely spend its budget in vain. The share of mines that it reaches was
 * measured. The edges hold more, unless they are so long and close that a wall joins them. On a
 * tiny board it has luck at any density. */
static gboolean
is_beyond_repair (const SaperRules *rules)
{
  int area = rules->width * rules->height;
  int percent = area < HUGE_BOARD ? 40 : 36;
  int edges = MIN (rules->width + rules->height, 3 * MIN (rules->width, rules->height));

  return area > TINY_BOARD && rules->n_mines > area * percent / 100 + edges * 4 / 3;
}

static SaperLayout *
search_by (const Request *self, SaperWay way, gint64 most_steps)
{
  gint64 steps = choose_steps (&self->rules, way);
  SaperBudget budget = { MIN (steps, most_steps), self->dealing->cancellable };

  g_atomic_int_set (&self->dealing->permille, 0);
  return saper_search_board (&self->rules, way, self->seed, self->first, &budget,
                             &self->dealing->permille);
}

static SaperLayout *
search (const Request *self, gint64 most_steps)
{
  gboolean pack_first = is_beyond_repair (&self->rules);
  SaperLayout *layout;

  if (is_hopeless (&self->rules, self->first))
    return NULL;

  layout = search_by (self, pack_first ? SAPER_WAY_PACK : SAPER_WAY_REPAIR, most_steps);
  if (layout == NULL)
    layout = search_by (self, pack_first ? SAPER_WAY_REPAIR : SAPER_WAY_PACK, most_steps);

  return layout;
}

/* Tries @n_mines, or one fewer if that is hopeless, with so small a budget that other seeds will
 * work too. Returns the count that gave a board, or -1. */
static int
try_count (const Request *asked, int n_mines)
{
  gint64 area = (gint64) asked->rules.width * asked->rules.height;
  g_autoptr (SaperLayout) layout = NULL;
  Request trial = *asked;

  trial.rules.n_mines = n_mines;
  if (n_mines > 0 && is_hopeless (&trial.rules, trial.first))
    trial.rules.n_mines--;
  if (trial.rules.n_mines != asked->rules.n_mines)
    layout = search (&trial, TRIAL_STEPS + TRIAL_STEPS_PER_CELL * area);

  return layout != NULL ? layout->n_mines : -1;
}

/* Finds a count that works at an ordinary density or below, then closes in on the one asked for. */
static int
find_working_count (const Request *asked)
{
  static const int cells_per_mine[] = { 5, 4, 7, 10, 30, G_MAXINT };
  int area = asked->rules.width * asked->rules.height;
  int failing = asked->rules.n_mines;
  int working = -1;

  for (gsize i = 0; i < G_N_ELEMENTS (cells_per_mine) && working < 0; i++)
    working = try_count (asked, area / cells_per_mine[i]);

  while (working >= 0 && ABS (failing - working) > 1 && area <= MAX_AREA_TO_BISECT)
    {
      int middle = (working + failing) / 2;
      int found = try_count (asked, middle);

      if (found < 0 || found == working)
        failing = middle;
      else
        working = found;
    }

  return working;
}

SaperLayout *
saper_deal (const SaperRules *rules, guint64 seed, int first, SaperDealing *dealing, GError **error)
{
  SaperDealing unwatched = { 0 };
  g_autoptr (SaperLayout) layout = NULL;
  Request request = { *rules, seed, first };

  if (rules->mode != SAPER_MODE_NO_GUESS)
    return saper_deal_classic (rules, seed, first);

  if (dealing == NULL)
    dealing = &unwatched;
  request.dealing = dealing;

  layout = search (&request, G_MAXINT64);
  if (layout == NULL)
    dealing->n_mines = find_working_count (&request);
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
