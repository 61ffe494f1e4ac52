#include "store/saper-coaching.h"

#include "core/saper-parallel.h"
#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-timings.h"

#define BATCH_SIZE ((gsize) 4 << 20) /* of packed games */
#define BATCH_TIME (500 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  GPtrArray *workups;
  guint n_finished;
  gint64 deadline;
} Batch;

/* Returns (transfer full) the next games to work out, or NULL. */
static GPtrArray *
read_batch (const SaperCategory *category, SaperCoachGoal goal, SaperCoachProgress *progress,
            GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GArray) games = saper_timings_list (db, category, goal);
  g_autoptr (GPtrArray) workups =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_workup_free);
  gsize size = 0;

  *progress = (SaperCoachProgress){ .n_games = (int) games->len };
  for (guint i = 0; i < games->len; i++)
    {
      const SaperCoachedGame *game = &g_array_index (games, SaperCoachedGame, i);

      progress->n_done += game->done;
      if (!game->done && size < BATCH_SIZE)
        g_ptr_array_add (workups, saper_workup_new (db, game->row, &size));
    }

  return saper_db_check (db, error) ? g_steal_pointer (&workups) : NULL;
}

/* The game that is begun after the deadline is the last, so no work is thrown away. */
static gpointer
work_out (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Batch *batch = data;

  *is_last = g_get_monotonic_time () > batch->deadline;
  saper_workup_run (batch->workups->pdata[index], cancellable);
  return batch->workups->pdata[index];
}

static gboolean
count_finished (gpointer workup, gpointer batch)
{
  ((Batch *) batch)->n_finished++;
  return TRUE;
}

static void
leave_to_batch (gpointer workup)
{
}

static void
store_batch (SaperDb *db, gpointer data)
{
  const Batch *batch = data;

  for (guint i = 0; i < batch->n_finished; i++)
    saper_workup_store (batch->workups->pdata[i], db);
}

gboolean
saper_coaching_work_some (const SaperCategory *category, SaperCoachGoal goal,
                          SaperCoachProgress *progress, GCancellable *cancellable, GError **error)
{
  static const SaperLoop loop = { work_out, count_finished, leave_to_batch, .backlog = 64 };
  g_autoptr (GPtrArray) workups = read_batch (category, goal, progress, cancellable, error);
  Batch batch = { workups, 0, g_get_monotonic_time () + BATCH_TIME };

  if (workups == NULL || workups->len == 0)
    return workups != NULL;

  saper_parallel_run (&loop, workups->len, &batch, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error)
      || !saper_history_file_write (store_batch, &batch, NULL, cancellable, error))
    return FALSE;

  progress->n_done += (int) batch.n_finished;
  return TRUE;
}

/* Returns (transfer full) the timings that @goal has, the oldest first, or NULL. */
static GPtrArray *
read_timings (const SaperCategory *category, SaperCoachGoal goal, SaperCoachProgress *progress,
              GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (GArray) games = saper_timings_list (db, category, goal);
  g_autoptr (GPtrArray) timings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) saper_timing_free);

  *progress = (SaperCoachProgress){ .n_games = (int) games->len };
  for (guint i = games->len; i-- > 0;)
    {
      const SaperCoachedGame *game = &g_array_index (games, SaperCoachedGame, i);
      sqlite3_stmt *stored =
          saper_db_query (db, "SELECT packed FROM timings WHERE game = ? AND packed IS NOT NULL",
                          SAPER_DB_INT (game->row));
      g_autoptr (GBytes) packed =
          game->done && saper_db_next (db, stored) ? saper_db_dup_blob (stored, 0) : NULL;
      SaperTiming *timing = packed != NULL ? saper_timing_unpack (packed) : NULL;

      progress->n_done += game->done;
      if (timing != NULL)
        g_ptr_array_add (timings, timing);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&timings) : NULL;
}

SaperCoaching *
saper_coaching_advise (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  SaperCoaching coaching;
  g_autoptr (GPtrArray) timings =
      read_timings (category, SAPER_COACH_ADVICE, &coaching.progress, cancellable, error);

  if (timings == NULL)
    return NULL;

  coaching.advice = saper_advice_weigh ((const SaperTiming *const *) timings->pdata, timings->len);
  coaching.n_left_out = coaching.progress.n_done - (int) timings->len;
  return g_memdup2 (&coaching, sizeof coaching);
}

static gboolean
is_own (const SaperRecord *record, GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT category > 0 FROM games WHERE id = ?";
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  gint64 own = saper_db_get (db, saper_db_query (db, sql, SAPER_DB_TEXT (record->id)), FALSE);

  return saper_db_check (db, error) && own;
}

SaperPace *
saper_coaching_find_pace (const SaperRecord *record, int *n_games, GCancellable *cancellable,
                          GError **error)
{
  SaperCategory category = saper_category_for_rules (&record->rules);
  g_autoptr (GPtrArray) timings = NULL;
  SaperCoachProgress progress;

  *n_games = 0;
  if (!is_own (record, cancellable, error))
    return NULL;

  do
    if (!saper_coaching_work_some (&category, SAPER_COACH_PACE, &progress, cancellable, error))
      return NULL;
  while (progress.n_done < progress.n_games);

  timings = read_timings (&category, SAPER_COACH_PACE, &progress, cancellable, error);
  if (timings == NULL || timings->len < SAPER_LEAST_GAMES)
    return NULL;

  *n_games = (int) timings->len;
  return saper_pace_new ((const SaperTiming *const *) timings->pdata, timings->len);
}

typedef struct
{
  SaperCategory copy;
  const SaperCategory *category; /* @copy, or NULL */
  SaperCoachGoal goal;
} Question;

static Question *
question_new (const SaperCategory *category, SaperCoachGoal goal)
{
  Question *self = g_new0 (Question, 1);

  self->goal = goal;
  if (category != NULL)
    {
      self->copy = *category;
      self->category = &self->copy;
    }

  return self;
}

static gpointer
work_in_thread (gpointer data, GCancellable *cancellable, GError **error)
{
  const Question *question = data;
  SaperCoachProgress progress;

  return saper_coaching_work_some (question->category, question->goal, &progress, cancellable,
                                   error)
             ? g_memdup2 (&progress, sizeof progress)
             : NULL;
}

static const SaperWork batch_work = { work_in_thread, g_free, g_free };

void
saper_coaching_work_some_async (const SaperCategory *category, SaperCoachGoal goal,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data)
{
  saper_task_run (&batch_work, question_new (category, goal), cancellable, callback, data);
}

gboolean
saper_coaching_work_some_finish (GAsyncResult *result, SaperCoachProgress *progress, GError **error)
{
  g_autofree SaperCoachProgress *answer = saper_task_finish (&batch_work, result, error);

  *progress = answer != NULL ? *answer : (SaperCoachProgress){ 0 };
  return answer != NULL;
}

static gpointer
advise_in_thread (gpointer question, GCancellable *cancellable, GError **error)
{
  return saper_coaching_advise (((Question *) question)->category, cancellable, error);
}

static const SaperWork advice_work = { advise_in_thread, g_free, g_free };

void
saper_coaching_advise_async (const SaperCategory *category, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&advice_work, question_new (category, SAPER_COACH_ADVICE), cancellable, callback,
                  data);
}

SaperCoaching *
saper_coaching_advise_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&advice_work, result, error);
}

typedef struct
{
  SaperPace *pace;
  int n_games;
} FoundPace;

static void
found_pace_free (gpointer found)
{
  g_clear_pointer (&((FoundPace *) found)->pace, saper_pace_free);
  g_free (found);
}

static gpointer
find_pace_in_thread (gpointer record, GCancellable *cancellable, GError **error)
{
  FoundPace found;

  found.pace = saper_coaching_find_pace (record, &found.n_games, cancellable, error);
  return found.pace != NULL ? g_memdup2 (&found, sizeof found) : NULL;
}

static const SaperWork pace_work = { find_pace_in_thread, (GDestroyNotify) saper_record_free,
                                     found_pace_free };

void
saper_coaching_find_pace_async (const SaperRecord *record, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&pace_work, saper_record_copy (record), cancellable, callback, data);
}

SaperPace *
saper_coaching_find_pace_finish (GAsyncResult *result, int *n_games, GError **error)
{
  g_autofree FoundPace *found = saper_task_finish (&pace_work, result, error);

  *n_games = found != NULL ? found->n_games : 0;
  return found != NULL ? found->pace : NULL;
}
