#include "store/saper-overview.h"

#include "core/saper-median.h"
#include "core/saper-task.h"
#include "store/saper-history-file.h"
#include "store/saper-history-tables.h"
#include "store/saper-overview-sql.h"
#include "store/saper-statistics.h"

#define MONTH_DAYS 30
#define N_LATEST 20
#define N_STOPS 32

#define SELECT_WINS                                                                                \
  "SELECT game, started, time_ms, speed, imported FROM games WHERE category = ?1 AND result = 1"

G_STATIC_ASSERT (SAPER_RESTART_TIME == SAPER_RESTART_SECONDS * 1000);

/* Unix time in milliseconds, without @end. */
typedef struct
{
  gint64 start;
  gint64 end;
} Range;

static double
read_real (sqlite3_stmt *row, int column)
{
  return sqlite3_column_type (row, column) == SQLITE_NULL ? NAN
                                                          : sqlite3_column_double (row, column);
}

/* Adds the totals of each @span that begins in @range to @play. Returns its wins without a date. */
static int
add_totals (SaperDb *db, gint64 key, gboolean imported, gint64 span, Range range,
            SaperPeriodPlay *play)
{
  const char *sql = "SELECT total(games), total(wins), total(restarts), total(time_ms),"
                    " min(best_time), max(best_speed), total(undated_wins) FROM totals"
                    " WHERE (category, imported, span) = (?, ?, ?) AND since >= ? AND since < ?";
  sqlite3_stmt *sums =
      saper_db_query (db, sql, SAPER_DB_INT (key), SAPER_DB_INT (imported), SAPER_DB_INT (span),
                      SAPER_DB_INT (range.start), SAPER_DB_INT (range.end));
  int counts[3];

  if (!saper_db_next (db, sums))
    return 0;

  /* No history has so many games that the sums of these overflow. */
  for (int i = 0; i < 3; i++)
    {
      double count = sqlite3_column_double (sums, i);

      if (count < 0 || count > G_MAXINT / 4)
        {
          saper_db_fail_damaged (db);
          return 0;
        }
      counts[i] = (int) count;
    }

  play->totals.n_games += counts[0];
  play->totals.n_wins += counts[1];
  play->totals.n_restarts += counts[2];
  play->totals.time += CLAMP (sqlite3_column_int64 (sums, 3), 0, SAPER_SPAN_ALL);
  play->best_time = fmin (play->best_time, read_real (sums, 4));
  play->best_speed = fmax (play->best_speed, read_real (sums, 5));
  return CLAMP (sqlite3_column_int (sums, 6), 0, counts[1]);
}

static void
append_wins (SaperDb *db, sqlite3_stmt *rows, GArray *wins)
{
  while (saper_db_next (db, rows))
    {
      SaperWin win = { .row = sqlite3_column_int64 (rows, 0),
                       .started = sqlite3_column_int64 (rows, 1),
                       .time = sqlite3_column_int64 (rows, 2),
                       .speed = sqlite3_column_double (rows, 3),
                       .imported = sqlite3_column_int (rows, 4) != 0 };

      if (win.started > 0 && win.started < SAPER_SPAN_ALL && win.time >= 0 && win.speed >= 0
          && isfinite (win.speed))
        g_array_append_val (wins, win);
      else
        saper_db_fail_damaged (db);
    }
}

/* Returns (transfer full) the @n_wins in @range, or a sample of them, in no order. */
static GArray *
sample_wins (SaperDb *db, gint64 key, Range range, gboolean claimed_too, int n_wins)
{
  const char *sql = "WITH RECURSIVE drawn (lot) AS"
                    " (VALUES (0) UNION ALL SELECT lot + 1 FROM drawn WHERE lot + 1 < ?2)"
                    " SELECT game, started, time_ms, speed, imported"
                    " FROM drawn CROSS JOIN games INDEXED BY lots"
                    " WHERE category = ?1 AND category > 0 AND result = 1"
                    " AND " SAPER_LOT_SQL " = lot"
                    " AND started >= ?3 AND started < ?4 AND imported <= ?5";
  GArray *wins = g_array_new (FALSE, FALSE, sizeof (SaperWin));
  int n_lots = SAPER_N_LOTS * SAPER_OVERVIEW_SAMPLE / MAX (n_wins, SAPER_OVERVIEW_SAMPLE);

  if (n_wins > 0)
    append_wins (db,
                 saper_db_query (db, sql, SAPER_DB_INT (key), SAPER_DB_INT (n_lots),
                                 SAPER_DB_INT (range.start), SAPER_DB_INT (range.end),
                                 SAPER_DB_INT (claimed_too)),
                 wins);
  return wins;
}

static SaperPeriodPlay
read_period (SaperDb *db, gint64 key, Range range)
{
  SaperPeriodPlay play = { .best_time = NAN, .best_speed = NAN };
  Range days;
  g_autoptr (GArray) wins = NULL;
  g_autofree double *values = NULL;

  days.start =
      MIN ((range.start + SAPER_SPAN_DAY - 1) / SAPER_SPAN_DAY * SAPER_SPAN_DAY, range.end);
  days.end = MAX (range.end / SAPER_SPAN_DAY * SAPER_SPAN_DAY, days.start);
  add_totals (db, key, FALSE, SAPER_SPAN_QUARTER, (Range){ range.start, days.start }, &play);
  add_totals (db, key, FALSE, SAPER_SPAN_DAY, days, &play);
  add_totals (db, key, FALSE, SAPER_SPAN_QUARTER, (Range){ days.end, range.end }, &play);

  wins = sample_wins (db, key, range, FALSE, play.totals.n_wins);
  play.sampled = (int) wins->len < play.totals.n_wins;
  values = g_new (double, wins->len);

  for (guint i = 0; i < wins->len; i++)
    values[i] = (double) g_array_index (wins, SaperWin, i).time;
  play.median_time = saper_sort_for_median (values, wins->len);

  for (guint i = 0; i < wins->len; i++)
    values[i] = g_array_index (wins, SaperWin, i).speed;
  play.median_speed = saper_sort_for_median (values, wins->len);

  return play;
}

/* Returns the start of the day that is @n_days after that of @now. */
static gint64
find_midnight (GDateTime *now, int n_days)
{
  g_autoptr (GDateTime) midnight = NULL;
  GDate day;

  g_date_clear (&day, 1);
  g_date_set_dmy (&day, g_date_time_get_day_of_month (now), g_date_time_get_month (now),
                  g_date_time_get_year (now));
  g_date_set_julian (&day, g_date_get_julian (&day) + n_days);
  midnight = g_date_time_new (g_date_time_get_timezone (now), g_date_get_year (&day),
                              g_date_get_month (&day), g_date_get_day (&day), 0, 0, 0);
  return g_date_time_to_unix (midnight) * 1000;
}

/* A fair sample would miss the years of little play. So this adds the latest wins, the first one,
 * and the next after each of a few dates that are spread evenly between them. */
static void
add_landmarks (SaperDb *db, gint64 key, GArray *wins)
{
  const char *latest = SELECT_WINS " AND started > 0 ORDER BY started DESC, game DESC LIMIT ?2";
  const char *next = SELECT_WINS " AND started >= ?2 ORDER BY started, game LIMIT 1";
  guint n_before = wins->len;
  gint64 first, last;

  append_wins (db, saper_db_query (db, latest, SAPER_DB_INT (key), SAPER_DB_INT (N_LATEST)), wins);
  append_wins (db, saper_db_query (db, next, SAPER_DB_INT (key), SAPER_DB_INT (1)), wins);
  if (wins->len == n_before)
    return;

  last = g_array_index (wins, SaperWin, n_before).started;
  first = g_array_index (wins, SaperWin, wins->len - 1).started;
  for (int i = 1; i < N_STOPS; i++)
    append_wins (db,
                 saper_db_query (db, next, SAPER_DB_INT (key),
                                 SAPER_DB_INT (first + (last - first) * i / N_STOPS)),
                 wins);
}

static int
compare_wins (gconstpointer a, gconstpointer b)
{
  const SaperWin *first = a, *second = b;

  if (first->started != second->started)
    return first->started < second->started ? -1 : 1;
  return (first->row > second->row) - (first->row < second->row);
}

static GArray *
read_plotted_wins (SaperDb *db, gint64 key, int n_wins)
{
  GArray *wins = sample_wins (db, key, (Range){ 1, SAPER_SPAN_ALL }, TRUE, n_wins);
  guint n_kept = 0;

  if ((int) wins->len < n_wins)
    add_landmarks (db, key, wins);

  g_array_sort (wins, compare_wins);
  for (guint i = 0; i < wins->len; i++)
    {
      SaperWin win = g_array_index (wins, SaperWin, i);

      if (n_kept == 0 || win.row != g_array_index (wins, SaperWin, n_kept - 1).row)
        g_array_index (wins, SaperWin, n_kept++) = win;
    }

  return g_array_set_size (wins, n_kept);
}

static void
read_all_time (SaperDb *db, gint64 key, gboolean imported, SaperOverview *self)
{
  SaperPeriodPlay play = { 0 };
  int n_undated = add_totals (db, key, imported, SAPER_SPAN_ALL, (Range){ 0, 1 }, &play);

  *(imported ? &self->claimed : &self->played) = play.totals;
  self->n_dated_wins += play.totals.n_wins - n_undated;
}

SaperOverview *
saper_overview_read (const SaperCategory *category, GDateTime *now, GCancellable *cancellable,
                     GError **error)
{
  g_autoptr (SaperOverview) self = g_new0 (SaperOverview, 1);
  g_autoptr (SaperDb) db = NULL;
  gint64 tomorrow = find_midnight (now, 1);
  SaperSummary summary;
  gint64 key;

  if (!saper_statistics_summarize (category, &summary, cancellable, error))
    return NULL;

  self->current_streak = summary.current_streak;
  self->longest_streak = summary.longest_streak;

  db = saper_history_file_open (cancellable);
  key = saper_tables_find_category (db, category);
  read_all_time (db, key, FALSE, self);
  read_all_time (db, key, TRUE, self);
  self->periods[SAPER_PERIOD_TODAY] =
      read_period (db, key, (Range){ find_midnight (now, 0), tomorrow });
  self->periods[SAPER_PERIOD_MONTH] =
      read_period (db, key, (Range){ find_midnight (now, 1 - MONTH_DAYS), tomorrow });
  self->wins = read_plotted_wins (db, key, self->n_dated_wins);

  return saper_db_check (db, error) ? g_steal_pointer (&self) : NULL;
}

void
saper_overview_free (SaperOverview *self)
{
  g_clear_pointer (&self->wins, g_array_unref);
  g_free (self);
}

static gpointer
read_in_thread (gpointer category, GCancellable *cancellable, GError **error)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return saper_overview_read (category, now, cancellable, error);
}

static const SaperWork read_work = { read_in_thread, g_free, (GDestroyNotify) saper_overview_free };

void
saper_overview_read_async (const SaperCategory *category, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  saper_task_run (&read_work, g_memdup2 (category, sizeof *category), cancellable, callback, data);
}

SaperOverview *
saper_overview_read_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&read_work, result, error);
}
