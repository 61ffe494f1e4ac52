#include "store/saper-losses.h"

#include "store/saper-history-tables.h"
#include "store/saper-history.h"

#define BATCH_LENGTH 500
#define BATCH_TIME (300 * G_TIME_SPAN_MILLISECOND)

#define FROM_LOSSES " FROM games INDEXED BY losses WHERE category = ? AND result = 2"

typedef struct
{
  gint64 row;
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
  g_autoptr (SaperDb) db = saper_db_open (cancellable);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (SaperLossCount));
  sqlite3_stmt *rows = saper_db_query (db, sql, "l", saper_tables_find_category (db, category));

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
  const char *sql = "SELECT game" FROM_LOSSES
                    " AND verdict IS NULL AND lesson IS NULL ORDER BY game DESC LIMIT ?";
  g_autoptr (SaperDb) db = saper_db_open (cancellable);
  g_autoptr (GArray) losses = g_array_new (FALSE, FALSE, sizeof (Loss));
  sqlite3_stmt *rows =
      saper_db_query (db, sql, "li", saper_tables_find_category (db, category), BATCH_LENGTH);

  while (saper_db_next (db, rows))
    g_array_append_vals (losses, &(Loss){ .row = sqlite3_column_int64 (rows, 0) }, 1);

  return saper_db_check (db, error) ? g_steal_pointer (&losses) : NULL;
}

static void
store_causes (SaperDb *db, gpointer data)
{
  const GArray *losses = data;

  for (guint i = 0; i < losses->len; i++)
    {
      const Loss *loss = &g_array_index (losses, Loss, i);

      saper_db_run (db, "UPDATE games SET verdict = ?, lesson = ? WHERE game = ?", "ssl",
                    loss->cause.verdict, loss->cause.lesson, loss->row);
    }
}

gboolean
saper_losses_judge_some (const SaperCategory *category, SaperJudgeFunc *judge,
                         GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) losses = list_unjudged (category, cancellable, error);
  gint64 deadline = g_get_monotonic_time () + BATCH_TIME;

  if (losses == NULL)
    return FALSE;

  for (guint i = 0; i < losses->len; i++)
    {
      Loss *loss = &g_array_index (losses, Loss, i);
      g_autoptr (SaperRecord) record = saper_history_load (loss->row, cancellable, error);

      if (record == NULL || !judge (record, &loss->cause, cancellable, error))
        return FALSE;
      if (g_get_monotonic_time () > deadline)
        g_array_set_size (losses, i + 1);
    }

  return losses->len == 0 || saper_db_write (store_causes, losses, cancellable, error);
}
