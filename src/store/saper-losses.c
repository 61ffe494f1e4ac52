#include "store/saper-losses.h"

#include "core/saper-error.h"
#include "core/saper-task.h"
#include "review/saper-review.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-history.h"

#define BATCH_LENGTH 500
#define BATCH_TIME (300 * G_TIME_SPAN_MILLISECOND)

#define FROM_LOSSES " FROM games INDEXED BY losses WHERE category = ? AND result = 2"

typedef struct
{
  gint64 row;
  char id[SAPER_ID_SIZE]; /* a repair gives the games other rows */
  SaperCause cause;
} Loss;

static void
read_name (sqlite3_stmt *statement, int column, char name[SAPER_LOSS_NAME_SIZE])
{
  const char *text = (const char *) sqlite3_column_text (statement, column);

  g_strlcpy (name, text != NULL ? text : "", SAPER_LOSS_NAME_SIZE);
}

GArray *
saper_losses_count (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT verdict, lesson, count(*)" FROM_LOSSES " GROUP BY 1, 2 ORDER BY 1, 2";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (SaperLossCount));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, SAPER_DB_INT (saper_tables_find_category (db, category)));

  while (saper_db_next (db, rows))
    {
      SaperLossCount count = { .n_games = sqlite3_column_int (rows, 2) };

      read_name (rows, 0, count.cause.verdict);
      read_name (rows, 1, count.cause.lesson);
      g_array_append_val (counts, count);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&counts) : NULL;
}

static GArray *
list_unjudged (const SaperCategory *category, GCancellable *cancellable, GError **error)
{
  const char *sql = "SELECT game, id" FROM_LOSSES
                    " AND verdict IS NULL AND lesson IS NULL ORDER BY game DESC LIMIT ?";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) losses = g_array_new (FALSE, FALSE, sizeof (Loss));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, SAPER_DB_INT (saper_tables_find_category (db, category)),
                      SAPER_DB_INT (BATCH_LENGTH));

  while (saper_db_next (db, rows))
    {
      Loss loss = { .row = sqlite3_column_int64 (rows, 0) };
      const char *id = (const char *) sqlite3_column_text (rows, 1);

      g_strlcpy (loss.id, id != NULL ? id : "", sizeof loss.id);
      g_array_append_val (losses, loss);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&losses) : NULL;
}

static gboolean
judge (const SaperRecord *record, SaperCause *cause, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperReview) review = saper_review_new (record, cancellable, error);
  g_autoptr (SaperHint) hint = NULL;
  const SaperReveal *fatal;
  const char *idea;

  if (review == NULL)
    return FALSE;

  g_strlcpy (cause->verdict, saper_review_get_verdict (review), sizeof cause->verdict);
  fatal = saper_review_get_fatal (review);
  if (fatal == NULL || fatal->kind < SAPER_REVEAL_NEEDLESS_GUESS)
    return TRUE;

  /* A loss that cannot be explained still has its verdict, and must not hold up the others. */
  hint = saper_reveal_explain (fatal, record, cancellable, NULL);
  idea = hint != NULL ? saper_hint_get_idea (hint) : NULL;
  if (idea != NULL)
    g_strlcpy (cause->lesson, idea, sizeof cause->lesson);

  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

static void
store_causes (SaperDb *db, gpointer data)
{
  const GArray *losses = data;

  for (guint i = 0; i < losses->len; i++)
    {
      const Loss *loss = &g_array_index (losses, Loss, i);

      saper_db_run (
          db, "UPDATE games SET verdict = ?, lesson = ? WHERE game = ? AND substr(id, 1, 36) = ?",
          SAPER_DB_TEXT (loss->cause.verdict), SAPER_DB_TEXT (loss->cause.lesson),
          SAPER_DB_INT (loss->row), SAPER_DB_TEXT (loss->id));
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
          loss->cause = (SaperCause){ .verdict = SAPER_LOSS_UNREADABLE };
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
