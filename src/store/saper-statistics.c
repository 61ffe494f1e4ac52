#include "store/saper-statistics.h"

#include "core/saper-task.h"
#include "store/saper-game-query.h"
#include "store/saper-history-file.h"
#include "store/saper-history-schema.h"
#include "store/saper-history-tables.h"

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

GArray *
saper_statistics_list_categories (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperSurvey) survey = saper_statistics_survey (cancellable, error);

  return survey != NULL ? g_array_ref (survey->categories) : NULL;
}

gboolean
saper_statistics_summarize (const SaperCategory *category, SaperSummary *summary,
                            GCancellable *cancellable, GError **error)
{
  const char *totals_sql =
      "SELECT played, won,"
      " (SELECT streak FROM games WHERE category = ?1 ORDER BY started DESC, game DESC LIMIT 1),"
      " (SELECT max(streak) FROM games WHERE category = ?1) FROM categories WHERE category = ?1";
  const char *best_sql = "WHERE category = ? AND result = 1 AND ranked"
                         " ORDER BY time_ms, started LIMIT ?";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) best = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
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

  summary->stamp = saper_db_get (db, saper_db_query (db, "SELECT stamp FROM changes"), 0);
  saper_row_select (db, best, best_sql, SAPER_DB_INT (key), SAPER_DB_INT (SAPER_N_BEST_TIMES));
  for (guint i = 0; i < best->len; i++)
    summary->best[summary->n_best++] = g_array_index (best, SaperEntry, i);

  return saper_db_check (db, error);
}

GArray *
saper_statistics_list_page (const SaperCategory *category, SaperSort sort, gboolean descending,
                            gint64 after, guint limit, GCancellable *cancellable, GError **error)
{
  SaperGameQuery query = {
    .category = category, .sort = sort, .descending = descending, .after = after, .limit = limit
  };

  /* Within a level these say nothing, and ties go by date. */
  if (category != NULL && (sort == SAPER_SORT_PLAYER || sort == SAPER_SORT_MINES))
    query.sort = SAPER_SORT_STARTED;

  return saper_game_query_run (&query, cancellable, error);
}

GArray *
saper_statistics_list_wins (const SaperCategory *category, guint limit, GCancellable *cancellable,
                            GError **error)
{
  const char *sql = "WHERE category = ? AND result = 1"
                    " ORDER BY started DESC, game DESC LIMIT ?";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) latest = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  GArray *wins;

  saper_row_select (db, latest, sql, SAPER_DB_INT (saper_tables_find_category (db, category)),
                    SAPER_DB_INT (limit));
  if (!saper_db_check (db, error))
    return NULL;

  wins = g_array_sized_new (FALSE, FALSE, sizeof (SaperEntry), latest->len);
  for (guint i = latest->len; i > 0; i--)
    g_array_append_val (wins, g_array_index (latest, SaperEntry, i - 1));

  return wins;
}
