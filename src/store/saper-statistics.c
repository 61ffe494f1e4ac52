#include "store/saper-statistics.h"

#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"

GArray *
saper_statistics_list_categories (GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) categories = g_array_new (FALSE, FALSE, sizeof (SaperCategory));
  sqlite3_stmt *rows =
      saper_db_query (db, "SELECT width, height, mines, mode FROM categories WHERE played > 0"
                          " ORDER BY mode, width * height, width, mines");

  while (saper_db_next (db, rows))
    {
      SaperCategory category = saper_row_read_category (db, rows);

      g_array_append_val (categories, category);
    }

  return saper_db_check (db, error) ? g_steal_pointer (&categories) : NULL;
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

/* A page goes on from a game rather than from an offset, which SQLite would count up to. It takes
 * the games that tie with that one and then those beyond it, since each is one seek in an index. */
GArray *
saper_statistics_list_page (const SaperCategory *category, SaperSort sort, gboolean descending,
                            gint64 after, guint limit, GCancellable *cancellable, GError **error)
{
  const char *column = saper_row_get_sort_column (sort);
  const char *order = descending ? "DESC" : "ASC";
  const char *beyond = descending ? "<" : ">";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  gint64 key = category != NULL ? saper_tables_find_category (db, category) : SAPER_IMPORTED_KEY;
  g_autofree char *value = g_strdup_printf ("(SELECT %s FROM games WHERE game = ?2)", column);
  g_autofree char *ties =
      g_strdup_printf ("WHERE category = ?1 AND %s = %s AND game %s ?2 ORDER BY game %s LIMIT ?3",
                       column, value, beyond, order);
  g_autofree char *bound =
      after != 0 ? g_strdup_printf ("AND %s %s %s", column, beyond, value) : g_strdup ("");
  g_autofree char *rest = g_strdup_printf (
      "WHERE category = ?1 %s ORDER BY %s %s, game %s LIMIT ?3", bound, column, order, order);

  if (after != 0)
    saper_row_select (db, entries, ties, SAPER_DB_INT (key), SAPER_DB_INT (after),
                      SAPER_DB_INT (limit));
  saper_row_select (db, entries, rest, SAPER_DB_INT (key), SAPER_DB_INT (after),
                    SAPER_DB_INT (limit - entries->len));

  return saper_db_check (db, error) ? g_steal_pointer (&entries) : NULL;
}

typedef struct
{
  SaperCategory category;
  gboolean imported;
  SaperSort sort;
  gboolean descending;
  gint64 after;
  guint limit;
} Page;

static gpointer
list_page_in_thread (gpointer question, GCancellable *cancellable, GError **error)
{
  const Page *page = question;

  return saper_statistics_list_page (page->imported ? NULL : &page->category, page->sort,
                                     page->descending, page->after, page->limit, cancellable,
                                     error);
}

static const SaperWork page_work = { list_page_in_thread, g_free, (GDestroyNotify) g_array_unref };

void
saper_statistics_list_page_async (const SaperCategory *category, SaperSort sort,
                                  gboolean descending, gint64 after, guint limit,
                                  GCancellable *cancellable, GAsyncReadyCallback callback,
                                  gpointer data)
{
  Page page = { .imported = category == NULL,
                .sort = sort,
                .descending = descending,
                .after = after,
                .limit = limit };

  if (category != NULL)
    page.category = *category;
  saper_task_run (&page_work, g_memdup2 (&page, sizeof page), cancellable, callback, data);
}

GArray *
saper_statistics_list_page_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&page_work, result, error);
}

gboolean
saper_statistics_find_last_import (gint64 *row, GCancellable *cancellable, GError **error)
{
  /* No imported game is ranked, and saying so makes this one look at an index. */
  const char *sql =
      "SELECT game FROM games WHERE category = ? AND ranked = 0 ORDER BY game DESC LIMIT 1";
  g_autoptr (SaperDb) db = saper_history_file_open (cancellable);

  *row = saper_db_get (db, saper_db_query (db, sql, SAPER_DB_INT (SAPER_IMPORTED_KEY)), 0);
  return saper_db_check (db, error);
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

void
saper_report_free (SaperReport *self)
{
  g_clear_pointer (&self->wins, g_array_unref);
  g_clear_pointer (&self->categories, g_array_unref);
  g_free (self);
}

static gpointer
report_in_thread (gpointer category, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperReport) report = g_new0 (SaperReport, 1);

  report->category = *(SaperCategory *) category;
  report->categories = saper_statistics_list_categories (cancellable, error);
  if (report->categories != NULL
      && saper_statistics_find_last_import (&report->last_import, cancellable, error)
      && saper_statistics_summarize (category, &report->summary, cancellable, error))
    report->wins = saper_statistics_list_wins (category, SAPER_N_REPORTED_WINS, cancellable, error);

  return report->wins != NULL ? g_steal_pointer (&report) : NULL;
}

static const SaperWork report_work = { report_in_thread, g_free,
                                       (GDestroyNotify) saper_report_free };

void
saper_statistics_report_async (const SaperCategory *category, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&report_work, g_memdup2 (category, sizeof *category), cancellable, callback,
                  data);
}

SaperReport *
saper_statistics_report_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&report_work, result, error);
}
