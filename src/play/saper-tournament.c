#include "play/saper-tournament.h"

#include <math.h>

#include "play/saper-autoplayer.h"

#define REPORT_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const SaperRecord *model;
  gint64 n_games;
  SaperGameFunc on_game;
  gpointer data;

  GMutex mutex; /* guards what follows */
  GCond done;
  gint64 n_started;
  SaperScore score;
  guint n_running;
  GError *error;
} Tournament;

static gpointer
play_games (gpointer data)
{
  Tournament *self = data;
  g_autoptr (SaperAutoplayer) player = saper_autoplayer_new ();

  g_mutex_lock (&self->mutex);
  while (self->n_started < self->n_games && self->error == NULL)
    {
      guint64 seed = self->model->seed + self->n_started++;
      g_autoptr (SaperRecord) record = NULL;
      g_autoptr (GError) error = NULL;

      g_mutex_unlock (&self->mutex);
      record = saper_record_new (&self->model->rules, seed);
      record->aids = SAPER_AID_HELP;
      record->start = self->model->start;
      if (self->model->layout != NULL)
        saper_record_set_layout (record, self->model->layout);
      if (saper_autoplayer_play (player, record, &error) && self->on_game != NULL)
        self->on_game (record, self->data, &error);
      g_mutex_lock (&self->mutex);

      self->score.n_games++;
      self->score.n_wins += record->first_ending == SAPER_STATE_WON;
      if (self->error == NULL)
        self->error = g_steal_pointer (&error);
    }

  self->n_running--;
  g_cond_signal (&self->done);
  g_mutex_unlock (&self->mutex);

  return NULL;
}

gboolean
saper_tournament_run (const SaperRecord *model, gint64 n_games, SaperGameFunc on_game,
                      SaperScoreFunc on_score, gpointer data, SaperScore *score, GError **error)
{
  guint n_threads = MIN (g_get_num_processors (), n_games);
  Tournament self = { model, n_games, on_game, data, .n_running = n_threads };
  g_autofree GThread **threads = g_new (GThread *, n_threads);

  g_mutex_init (&self.mutex);
  g_cond_init (&self.done);
  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("autoplay", play_games, &self);

  for (gboolean running = TRUE; running;)
    {
      g_mutex_lock (&self.mutex);
      if (self.n_running > 0)
        g_cond_wait_until (&self.done, &self.mutex, g_get_monotonic_time () + REPORT_INTERVAL);
      running = self.n_running > 0;
      *score = self.score;
      g_mutex_unlock (&self.mutex);

      if (running && on_score != NULL)
        on_score (score, data);
    }

  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  g_cond_clear (&self.done);
  g_mutex_clear (&self.mutex);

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
