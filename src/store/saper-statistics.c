#include "store/saper-statistics.h"

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-schema.h"
#include "store/saper-history-tables.h"
#include "store/saper-overview-sql.h"

static GArray *
list_categories (SaperDb *db)
{
  GArray *categories = g_array_new (FALSE, FALSE, sizeof (SaperCategory));
  sqlite3_stmt *rows =
      saper_db_query (db, "SELECT width, height, mines, mode FROM categories"
                          " WHERE EXISTS (SELECT 1 FROM games WHERE category = categories.category)"
                          " ORDER BY mode, width * height, width, mines");

  while (saper_db_next (db, rows))
    {
      SaperCategory category = saper_row_read_category (db, rows);

      g_array_append_val (categories, category);
    }

  return categories;
}

static gint64
ask (SaperDb *db, const char *sql)
{
  return saper_db_get (db, saper_db_query (db, sql), 0);
}

void
saper_survey_free (SaperSurvey *self)
{
  g_array_unref (self->categories);
  g_free (self);
}

SaperSurvey *
saper_statistics_survey (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open_quickly (cancellable);
  g_autoptr (SaperSurvey) survey = g_new0 (SaperSurvey, 1);
  gboolean measuring = FALSE;

  /* Each write measures some. A history that cannot be written is measured in memory instead. */
  if (saper_schema_has_outdated (db, NULL))
    {
      g_clear_pointer (&db, saper_db_free);
      measuring = saper_history_file_write (NULL, NULL, NULL, cancellable, NULL);
      db = saper_history_file_open_quickly (cancellable);
    }

  survey->categories = list_categories (db);
  survey->stamp = ask (db, "SELECT stamp FROM changes");
  survey->n_imported = (int) ask (db, "SELECT total(games) FROM players");
  if (measuring)
    {
      survey->n_outdated = (int) ask (db, "SELECT count(*) FROM outdated");
      survey->n_games = (int) ask (db, "SELECT count(*) FROM games");
    }

  return saper_db_check (db, error) ? g_steal_pointer (&survey) : NULL;
}

static gpointer
survey_in_thread (gpointer question, GCancellable *cancellable, GError **error)
{
  return saper_statistics_survey (cancellable, error);
}

static const SaperWork survey_work = { survey_in_thread, NULL, (GDestroyNotify) saper_survey_free };

void
saper_statistics_survey_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data)
{
  saper_task_run (&survey_work, NULL, cancellable, callback, data);
}

SaperSurvey *
saper_statistics_survey_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&survey_work, result, error);
}

gboolean
saper_statistics_summarize (const SaperCategory *category, SaperSummary *summary,
                            GCancellable *cancellable, GError **error)
{
  /* The totals tell when the last game was played here, so later claimed ones are not read. */
  const char *totals_sql =
      "SELECT played, won, (SELECT streak FROM games WHERE category = ?1 AND NOT imported"
      " AND started < (SELECT since + span FROM totals WHERE category = ?1 AND imported = 0"
      " AND span = " SAPER_QUARTER_SQL " AND games > 0 ORDER BY since DESC LIMIT 1)"
      " ORDER BY started DESC, game DESC LIMIT 1),"
      " (SELECT max(streak) FROM games WHERE category = ?1) FROM categories WHERE category = ?1";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  gint64 key = saper_tables_find_category (db, category);
  sqlite3_stmt *totals = saper_db_query (db, totals_sql, SAPER_DB_INT (key));

  *summary = (SaperSummary){ 0 };
  if (saper_db_next (db, totals))
    {
      summary->played = sqlite3_column_int (totals, 0);
      summary->won = sqlite3_column_int (totals, 1);
      summary->current_streak = sqlite3_column_int (totals, 2);
      summary->longest_streak = sqlite3_column_int (totals, 3);
    }

  return saper_db_check (db, error);
}
