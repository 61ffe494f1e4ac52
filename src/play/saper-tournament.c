#include "play/saper-tournament.h"

#include <math.h>

#include "core/saper-parallel.h"
#include "play/saper-autoplayer.h"

/* Quick games are handed out many at a time, while that leaves enough rounds to share evenly. */
#define CELLS_PER_ROUND 10000
#define FEWEST_ROUNDS 500
#define ROUNDS_AHEAD 1024 /* one hard position can take as long as a great many games */

typedef struct
{
  const SaperRecord *model;
  gint64 n_games;
  gint64 per_round;
  SaperGameFunc on_game;
  SaperScoreFunc on_score;
  gpointer data;
  GAsyncQueue *idle_players;

  SaperScore score; /* these two are not for the threads */
  GError *error;
} Tournament;

typedef struct
{
  SaperScore score;
  GError *error;
} Round;

static void
play_game (const Tournament *self, SaperAutoplayer *player, gint64 index, Round *round)
{
  g_autoptr (SaperRecord) record =
      saper_record_new (&self->model->rules, self->model->seed + index);

  record->aids = SAPER_AID_HELP;
  record->start = self->model->start;
  if (self->model->layout != NULL)
    saper_record_set_layout (record, self->model->layout);
  if (saper_autoplayer_play (player, record, &round->error) && self->on_game != NULL)
    self->on_game (record, self->data, &round->error);

  round->score.n_games++;
  round->score.n_wins += record->first_ending == SAPER_STATE_WON;
}

static gpointer
play_round (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Tournament *self = data;
  SaperAutoplayer *player = g_async_queue_try_pop (self->idle_players);
  gint64 first = index * self->per_round;
  gint64 end = first + MIN (self->per_round, self->n_games - first);
  Round *round = g_new0 (Round, 1);

  if (player == NULL)
    player = saper_autoplayer_new ();
  for (gint64 i = first;
       i < end && round->error == NULL && !g_cancellable_is_cancelled (cancellable); i++)
    play_game (self, player, i, round);
  g_async_queue_push (self->idle_players, player);

  *is_last = round->error != NULL;
  return round;
}

static gboolean
count_round (gpointer result, gpointer data)
{
  Tournament *self = data;
  Round *round = result;

  self->score.n_games += round->score.n_games;
  self->score.n_wins += round->score.n_wins;
  self->error = g_steal_pointer (&round->error);
  return self->error == NULL;
}

static void
round_free (gpointer data)
{
  Round *round = data;

  g_clear_error (&round->error);
  g_free (round);
}

static void
report (gpointer data)
{
  const Tournament *self = data;

  self->on_score (&self->score, self->data);
}

gboolean
saper_tournament_run (const SaperRecord *model, gint64 n_games, SaperGameFunc on_game,
                      SaperScoreFunc on_score, gpointer data, SaperScore *score, GError **error)
{
  g_autoptr (GAsyncQueue) players = g_async_queue_new_full ((GDestroyNotify) saper_autoplayer_free);
  int area = model->rules.width * model->rules.height;
  gint64 per_round = 1 + MIN (CELLS_PER_ROUND / area, n_games / FEWEST_ROUNDS);
  Tournament self = { model, n_games, per_round, on_game, on_score, data, players };
  SaperLoop loop = { play_round, count_round, round_free, ROUNDS_AHEAD,
                     .tick = on_score != NULL ? report : NULL };

  saper_parallel_run (&loop, n_games / per_round + (n_games % per_round != 0), &self, NULL);
  *score = self.score;
  if (self.error == NULL)
    return TRUE;

  g_propagate_error (error, self.error);
  return FALSE;
}

void
saper_score_get_interval (const SaperScore *self, double *low, double *high)
{
  const double z = 1.959964;
  double n = (double) self->n_games;
  double wins = (double) self->n_wins;
  double middle = (wins + z * z / 2) / (n + z * z);
  double reach = z / (n + z * z) * sqrt (wins * (n - wins) / n + z * z / 4);

  *low = MAX (middle - reach, 0);
  *high = MIN (middle + reach, 1);
}
