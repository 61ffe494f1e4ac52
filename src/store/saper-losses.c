#include "store/saper-losses.h"

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "review/saper-loss.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"

#define BATCH_LENGTH 500
#define BATCH_TIME (300 * G_TIME_SPAN_MILLISECOND)

/* Stored before a verdict that rests on estimates, so that it is counted apart. */
#define ESTIMATED "~"

typedef struct
{
  gint64 row;
  char id[SAPER_ID_SIZE]; /* a repair gives the games other rows */
  SaperJudgement cause;
} Loss;

static const char *
read_name (sqlite3_stmt *statement, int column)
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  return text != NULL ? text : "";
}

GArray *
saper_losses_count (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  const char *sql =
      "SELECT verdict, lesson, sum(games) FROM causes WHERE category = ? AND games > 0"
      " GROUP BY 1, 2 ORDER BY 1, 2";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (SaperLossCount));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, SAPER_DB_INT (saper_tables_find_category (db, category)));

  while (saper_db_next (db, rows))
    {
      SaperLossCount count = { .n_games = sqlite3_column_int (rows, 2) };
      const char *verdict = read_name (rows, 0);

      count.cause.estimated = g_str_has_prefix (verdict, ESTIMATED);
      g_strlcpy (count.cause.verdict, verdict + count.cause.estimated, SAPER_STORED_NAME_SIZE);
      g_strlcpy (count.cause.lesson, read_name (rows, 1), SAPER_STORED_NAME_SIZE);
      g_array_append_val (counts, count);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&counts) : NULL;
}

static GArray *
list_unjudged (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT game, id FROM games INDEXED BY losses WHERE category = ? AND result = 2"
                    " AND verdict IS NULL AND lesson IS NULL ORDER BY game DESC LIMIT ?";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) losses = g_array_new (FALSE, FALSE, sizeof (Loss));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, SAPER_DB_INT (saper_tables_find_category (db, category)),
                      SAPER_DB_INT (BATCH_LENGTH));

  while (saper_db_next (db, rows))
    {
      Loss loss = { .row = sqlite3_column_int64 (rows, 0) };

      g_strlcpy (loss.id, read_name (rows, 1), sizeof loss.id);
      g_array_append_val (losses, loss);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&losses) : NULL;
}

static gboolean
judge (const SaperRecord *record, SaperJudgement *cause, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperReview) review = saper_review_new (record, cancellable, error);
  g_autoptr (SaperLoss) loss = NULL;
  const char *lesson;

  if (review == NULL)
    return FALSE;

  /* Moves that do not end on a mine are not those of this loss. */
  if (review->state != SAPER_STATE_LOST)
    {
      *cause = (SaperJudgement){ .verdict = SAPER_LOSS_UNREADABLE };
      return TRUE;
    }

  loss = saper_loss_new (review, record, cancellable, error);
  if (loss == NULL)
    return FALSE;

  lesson = saper_loss_find_lesson (loss, cancellable);
  g_strlcpy (cause->verdict, saper_cause_names[loss->cause], sizeof cause->verdict);
  g_strlcpy (cause->lesson, lesson != NULL ? lesson : "", sizeof cause->lesson);
  cause->estimated = !saper_loss_is_certain (loss);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
store_causes (SaperDb *db, gpointer data)
{
  const GArray *losses = data;

  for (guint i = 0; i < losses->len; i++)
    {
      const Loss *loss = &g_array_index (losses, Loss, i);
      g_autofree char *verdict =
          g_strconcat (loss->cause.estimated ? ESTIMATED : "", loss->cause.verdict, NULL);

      saper_db_run (
          db, "UPDATE games SET verdict = ?, lesson = ? WHERE game = ? AND substr(id, 1, 36) = ?",
          SAPER_DB_TEXT (verdict), SAPER_DB_TEXT (loss->cause.lesson), SAPER_DB_INT (loss->row),
          SAPER_DB_TEXT (loss->id));
    }
}

gboolean
saper_losses_judge_some (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) losses = list_unjudged (category, cancellable, error);
  gint64 deadline = g_get_monotonic_time () + BATCH_TIME;

  if (losses == NULL)
    return FALSE;

  for (guint i = 0; i < losses->len; i++)
    {
      Loss *loss = &g_array_index (losses, Loss, i);
      g_autoptr (GError) failure = NULL;
      g_autoptr (SaperRecord) record = saper_history_load (loss->row, cancellable, &failure);

      if (record == NULL || !judge (record, &loss->cause, cancellable, &failure))
        {
          if (failure->domain != SAPER_ERROR)
            {
              g_propagate_error (error, g_steal_pointer (&failure));
              return FALSE;
            }
          loss->cause = (SaperJudgement){ .verdict = SAPER_LOSS_UNREADABLE };
        }
      if (g_get_monotonic_time () > deadline)
        g_array_set_size (losses, i + 1);
    }

  return losses->len == 0
         || saper_history_file_write (store_causes, losses, NULL, cancellable, error);
}

static gpointer
count_in_thread (gpointer category, GCancellable *cancellable, GError **error)
{
  return saper_losses_count (category, cancellable, error);
}

static const SaperWork count_work = { count_in_thread, g_free, (GDestroyNotify) g_array_unref };

void
saper_losses_count_async (const SaperCategory *category, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&count_work, g_memdup2 (category, sizeof *category), cancellable, callback, data);
}

GArray *
saper_losses_count_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&count_work, result, error);
}

static gpointer
judge_in_thread (gpointer category, GCancellable *cancellable, GError **error)
{
  return GINT_TO_POINTER (saper_losses_judge_some (category, cancellable, error));
}

static const SaperWork judge_work = { judge_in_thread, g_free, NULL };

void
saper_losses_judge_some_async (const SaperCategory *category, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&judge_work, g_memdup2 (category, sizeof *category), cancellable, callback, data);
}

gboolean
saper_losses_judge_some_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&judge_work, result, error) != NULL;
}
