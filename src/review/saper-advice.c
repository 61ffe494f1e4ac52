/* The game is the unit of evidence, since moves of one game share a board and a mood. A cost is a
 * finding if Student's test on the games puts it above nothing, and it is large enough to matter.
 *
 * Anyone stalls now and then, whatever the move. So an idea is tested only on what its moves lost
 * beyond what as many single moves of that game did. */

#include "review/saper-advice.h"

#include <math.h>

#define N_COSTS (SAPER_N_IDEAS + 2)
#define WASTED_CLICKS SAPER_N_IDEAS
#define NEEDLESS_FLAGS (SAPER_N_IDEAS + 1)

#define Z_95 1.96
#define Z_FINDING 2.58 /* one chance in 200 for each cost, so about one in 20 for any of them */

#define LEAST_SHARE 0.005 /* of the time, for a cost to matter */
#define UNSEEN_SHARE                                                                               \
  0.02                      /* of the time; if a cost this large could hide, the games are too few \
                             */
#define LONGEST_THINK 30000 /* milliseconds; the rest of a longer one is a break */
#define LEAST_FOR_TREND 10  /* games in each half */
#define LEAST_FOR_PERIOD 5

/* What one game says of each cost. */
typedef struct
{
  double ms[N_COSTS];
  double moves[N_COSTS];
  double size; /* its moves that have an idea */
  double time; /* without breaks */
} Game;

typedef struct
{
  double mean;
  double error; /* its standard error */
} Estimate;

static Game
weigh_game (const SaperTiming *timing, const SaperPace *pace, SaperSplit *total)
{
  g_autofree SaperMoveSplit *moves = g_new (SaperMoveSplit, timing->n_moves);
  SaperSplit split = saper_split_measure (timing, pace, moves);
  Game game = { .time = (double) split.wasted };

  saper_split_add (total, &split);
  for (int i = 0; i < timing->n_moves; i++)
    if (saper_timed_move_has_idea (&timing->moves[i]))
      {
        double thinking = (double) MIN (moves[i].thinking, LONGEST_THINK);

        game.ms[timing->moves[i].idea] += thinking;
        game.moves[timing->moves[i].idea]++;
        game.time += thinking + (double) moves[i].travel;
        game.size++;
      }

  game.ms[WASTED_CLICKS] = (double) split.wasted;
  game.moves[WASTED_CLICKS] = (double) split.n_wasted;
  game.ms[NEEDLESS_FLAGS] = (double) split.needless_flags;
  game.moves[NEEDLESS_FLAGS] = (double) split.n_needless_flags;
  return game;
}

/* Turns a quantile of the normal distribution into Student's, by the Cornish-Fisher series. */
static double
widen (double z, guint n_games)
{
  double freedom = n_games - 1;

  return z + (pow (z, 3) + z) / (4 * freedom)
         + (5 * pow (z, 5) + 16 * pow (z, 3) + 3 * z) / (96 * freedom * freedom);
}

/* Returns the mean of @cost, less what the same number of single moves lost if @beyond_singles. */
static Estimate
estimate_mean (const Game *games, guint n, int cost, gboolean beyond_singles)
{
  double mean = 0, squares = 0;

  for (guint i = 0; i < n; i++)
    {
      const Game *game = &games[i];
      double ms = game->ms[cost];
      double step;

      if (beyond_singles && game->moves[SAPER_IDEA_SINGLE] > 0)
        ms -= game->moves[cost] * game->ms[SAPER_IDEA_SINGLE] / game->moves[SAPER_IDEA_SINGLE];
      step = ms - mean;
      mean += step / (i + 1);
      squares += step * (ms - mean);
    }

  return (Estimate){ mean, sqrt (squares / (n - 1) / n) };
}

/* Returns @cost in a game of @size moves. A player who comes to survive for longer spends more on
 * everything, so runs of games are compared move for move. */
static Estimate
estimate_rate (const Game *games, guint n, int cost, double size)
{
  double ms = 0, moves = 0, squares = 0;

  for (guint i = 0; i < n; i++)
    {
      ms += games[i].ms[cost];
      moves += games[i].size;
    }
  if (moves == 0)
    return (Estimate){ 0, INFINITY };

  for (guint i = 0; i < n; i++)
    squares += pow (games[i].ms[cost] - games[i].size * ms / moves, 2);
  return (Estimate){ size * ms / moves, size * sqrt (squares * n / (n - 1)) / moves };
}

static void
find_trend (SaperCost *self, const Game *games, guint n, int cost)
{
  double size = 0;
  Estimate earlier, later;

  for (guint i = 0; i < n; i++)
    size += games[i].size / n;

  self->n_periods = (int) MIN (n / LEAST_FOR_PERIOD, SAPER_MAX_PERIODS);
  for (int i = 0; i < self->n_periods; i++)
    {
      guint first = n * i / self->n_periods;

      self->periods[i] =
          estimate_rate (games + first, n * (i + 1) / self->n_periods - first, cost, size).mean;
    }

  earlier = estimate_rate (games, n / 2, cost, size);
  later = estimate_rate (games + n / 2, n - n / 2, cost, size);
  self->earlier = earlier.mean;
  self->later = later.mean;
  if (n / 2 < LEAST_FOR_TREND || isinf (earlier.error + later.error))
    self->trend = SAPER_TREND_UNKNOWN;
  else if (fabs (later.mean - earlier.mean)
           <= MAX (widen (Z_95, n / 2) * hypot (earlier.error, later.error), self->ms / 20))
    self->trend = SAPER_TREND_STEADY;
  else
    self->trend = later.mean < earlier.mean ? SAPER_TREND_FALLING : SAPER_TREND_RISING;
}

static gboolean
is_beyond_noise (const Game *games, guint n, int cost)
{
  Estimate tested =
      estimate_mean (games, n, cost, cost != SAPER_IDEA_SINGLE && cost < SAPER_N_IDEAS);

  return tested.mean > widen (Z_FINDING, n) * tested.error;
}

static int
compare_dearest (gconstpointer a, gconstpointer b)
{
  double first = ((const SaperCost *) a)->ms, second = ((const SaperCost *) b)->ms;

  return (first < second) - (first > second);
}

static void
find_costs (SaperAdvice *self, const Game *games, guint n)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (SaperCost));
  gboolean could_hide = FALSE;
  double time = 0;

  for (guint i = 0; i < n; i++)
    time += games[i].time / n;

  for (int cost = 0; cost < N_COSTS; cost++)
    {
      Estimate ms = estimate_mean (games, n, cost, FALSE);
      SaperCost finding = {
        .kind = cost < SAPER_N_IDEAS    ? SAPER_COST_IDEA
                : cost == WASTED_CLICKS ? SAPER_COST_WASTED_CLICKS
                                        : SAPER_COST_NEEDLESS_FLAGS,
        .idea = cost < SAPER_N_IDEAS ? cost : SAPER_IDEA_SINGLE,
        .ms = ms.mean,
        .margin = widen (Z_95, n) * ms.error,
      };

      could_hide = could_hide || finding.margin >= UNSEEN_SHARE * time;
      if (ms.mean <= MAX (LEAST_SHARE * time, finding.margin) || !is_beyond_noise (games, n, cost))
        continue;

      for (guint i = 0; i < n; i++)
        finding.moves += games[i].moves[cost] / n;
      find_trend (&finding, games, n, cost);
      g_array_append_val (found, finding);
    }

  g_array_sort (found, compare_dearest);
  self->n_findings = (int) MIN (found->len, SAPER_MAX_FINDINGS);
  for (int i = 0; i < self->n_findings; i++)
    self->findings[i] = g_array_index (found, SaperCost, i);
  self->too_few = self->n_findings == 0 && could_hide;
}

SaperAdvice
saper_advice_weigh (const SaperTiming *const *timings, guint n)
{
  g_autoptr (SaperPace) pace = saper_pace_new (timings, n);
  g_autofree Game *games = g_new (Game, n);
  SaperAdvice self = { .games = n, .too_few = TRUE };

  for (guint i = 0; i < n; i++)
    games[i] = weigh_game (timings[i], pace, &self.total);
  if (n >= SAPER_LEAST_GAMES)
    find_costs (&self, games, n);

  return self;
}
