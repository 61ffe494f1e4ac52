/* No single index serves every filter under every sort, and one that skips what a filter refuses
 * may skip the whole history. So each sort has an index that is in order within each shelf (see
 * saper-game-query-sql.h). A filter takes or refuses a shelf whole, except the two periods in which
 * its dates end, and a page is the best of the shelves' first games. The work grows with the number
 * of shelves, which is that of the years played, and hardly with the number of games. */

#include "store/saper-game-query.h"

#include <math.h>

#include "core/saper-task.h"
#include "store/saper-game-query-sql.h"
#include "store/saper-history-file.h"
#include "store/saper-history-row.h"
#include "store/saper-history-tables.h"

/* A shelf's number is its period times this, plus its kind. */
#define N_KINDS 32
#define KIND_RESULT(kind) ((kind) / 8)
#define KIND_RANKED(kind) ((kind) / 4 % 2)
#define KIND_NO_FLAG(kind) ((kind) / 2 % 2)
#define KIND_IMPORTED(kind) ((kind) % 2)

/* If the dates leave fewer games of a shelf, it is quicker to read them all than to look for them
 * in the order of the sort. */
#define FEW_GAMES 64

#define END_OF_TIME (G_GINT64_CONSTANT (1) << 53)
#define ON_SHELF " WHERE category = ?1 AND " SAPER_SHELF_SQL " = ?2"
#define BY_DATE " FROM games INDEXED BY list_started" ON_SHELF " AND started BETWEEN ?3 AND ?4"

/* A game's place in the list. */
typedef struct
{
  double key;
  gint64 started;
  gint64 row;
} Place;

typedef struct
{
  SaperDb *db;
  const SaperGameQuery *query;
  int sign;      /* -1 if descending */
  guint32 kinds; /* a bit for each that the filter takes */
  gint64 first;  /* the dates that it takes */
  gint64 last;
  SaperDbValue player;
  Place from;   /* the page lies strictly after this */
  Place to;     /* and before this, which closes in once the page is full */
  GArray *page; /* of Place, in order */
  char *next_shelf_sql;
  char *by_date_sql;
  char *by_key_sql; /* NULL if a shelf's games all have the same key */
} Search;

gboolean
saper_game_query_can_sort (SaperSort sort)
{
  switch ((int) sort - SAPER_SORT_FIGURE)
    {
    case SAPER_FIGURE_TIME:
    case SAPER_FIGURE_BBBV:
    case SAPER_FIGURE_SPEED:
    case SAPER_FIGURE_CLICKS:
    case SAPER_FIGURE_EFFICIENCY:
    case SAPER_FIGURE_RQP:
    case SAPER_FIGURE_STNB:
      return TRUE;
    default:
      return sort < SAPER_SORT_FIGURE;
    }
}

static const char *
get_key_sql (SaperSort sort)
{
  if (sort == SAPER_SORT_STARTED)
    return "0.0";
  if (sort == SAPER_SORT_FIGURE + SAPER_FIGURE_RQP)
    return SAPER_RQP_SQL;

  return sort == SAPER_SORT_FIGURE + SAPER_FIGURE_STNB ? SAPER_STNB_SQL
                                                       : saper_row_get_sort_column (sort);
}

static gboolean
allows (SaperWant want, int value)
{
  return want != (value ? SAPER_WANT_NO : SAPER_WANT_YES);
}

static guint32
list_kinds (const SaperGameQuery *query)
{
  const SaperFilter *filter = &query->filter;
  guint32 kinds = 0;

  for (int kind = 0; kind < N_KINDS; kind++)
    if ((filter->results == 0 || (filter->results >> KIND_RESULT (kind) & 1))
        && allows (filter->ranked, KIND_RANKED (kind))
        && allows (filter->no_flag, KIND_NO_FLAG (kind))
        && allows (filter->imported, KIND_IMPORTED (kind))
        && (query->category != NULL || KIND_IMPORTED (kind)))
      kinds |= 1U << kind;

  return kinds;
}

static gboolean
precedes (const Search *search, const Place *a, const Place *b)
{
  const Place *low = search->sign > 0 ? a : b;
  const Place *high = search->sign > 0 ? b : a;

  if (low->key < high->key || low->key > high->key)
    return low->key < high->key;

  return low->started != high->started ? low->started < high->started : low->row < high->row;
}

static Place
read_place (sqlite3_stmt *row)
{
  return (Place){ sqlite3_column_double (row, 0), sqlite3_column_int64 (row, 1),
                  sqlite3_column_int64 (row, 2) };
}

/* Puts @place on the page if it belongs there. Returns FALSE if it lies beyond. */
static gboolean
offer (Search *search, Place place)
{
  GArray *page = search->page;
  guint at = page->len;

  if (!precedes (search, &place, &search->to))
    return FALSE;
  if (!precedes (search, &search->from, &place))
    return TRUE;

  while (at > 0 && precedes (search, &place, &g_array_index (page, Place, at - 1)))
    at--;
  g_array_insert_val (page, at, place);

  if (page->len >= search->query->limit)
    {
      g_array_set_size (page, search->query->limit);
      search->to = g_array_index (page, Place, page->len - 1);
    }
  return TRUE;
}

/* For the sorts by which a shelf is in the order of its dates. */
static void
search_by_date (Search *search, gint64 category, gint64 shelf)
{
  const Place *low = search->sign > 0 ? &search->from : &search->to;
  const Place *high = search->sign > 0 ? &search->to : &search->from;
  int kind = (int) (shelf % N_KINDS);
  double key = search->query->sort == SAPER_SORT_RESULT   ? KIND_RESULT (kind)
               : search->query->sort == SAPER_SORT_RANKED ? KIND_RANKED (kind)
                                                          : 0;
  sqlite3_stmt *games;

  if (key < low->key || key > high->key)
    return;

  games = saper_db_query (
      search->db, search->by_date_sql, SAPER_DB_INT (category), SAPER_DB_INT (shelf),
      SAPER_DB_INT (key > low->key ? search->first : MAX (search->first, low->started)),
      SAPER_DB_INT (key < high->key ? search->last : MIN (search->last, high->started)),
      search->player);
  while (saper_db_next (search->db, games))
    {
      Place place = read_place (games);

      place.key = key;
      if (!offer (search, place))
        break;
    }
}

static void
search_by_key (Search *search, gint64 category, gint64 shelf)
{
  const char *count_sql =
      "SELECT count(*) FROM (SELECT 1" BY_DATE " LIMIT " G_STRINGIFY (FEW_GAMES) ")";
  const Place *low = search->sign > 0 ? &search->from : &search->to;
  const Place *high = search->sign > 0 ? &search->to : &search->from;
  SaperDb *db = search->db;
  gint64 period = shelf / N_KINDS;
  gboolean cut = search->first > period << SAPER_PERIOD_BITS
                 || search->last < ((period + 1) << SAPER_PERIOD_BITS) - 1;
  const SaperDbValue *dates =
      SAPER_DB_VALUES (SAPER_DB_INT (category), SAPER_DB_INT (shelf), SAPER_DB_INT (search->first),
                       SAPER_DB_INT (search->last));
  gboolean few =
      cut && saper_db_get (db, saper_db_query_values (db, count_sql, dates), 0) < FEW_GAMES;
  sqlite3_stmt *games =
      few ? saper_db_query (db, search->by_date_sql, dates[0], dates[1], dates[2], dates[3],
                            search->player)
          : saper_db_query (db, search->by_key_sql, dates[0], dates[1], dates[2], dates[3],
                            search->player, SAPER_DB_REAL (low->key), SAPER_DB_INT (low->started),
                            SAPER_DB_REAL (high->key), SAPER_DB_INT (high->started));

  while (saper_db_next (db, games))
    if (!offer (search, read_place (games)) && !few)
      break;
}

/* Returns the first shelf from @shelf on that has games and suits the filter, or -1. */
static gint64
find_shelf (Search *search, gint64 category, gint64 shelf)
{
  gint64 found = -1;

  while (found != shelf)
    {
      while (!(search->kinds >> shelf % N_KINDS & 1))
        shelf++;

      found = saper_db_get (search->db,
                            saper_db_query (search->db, search->next_shelf_sql,
                                            SAPER_DB_INT (category), SAPER_DB_INT (shelf)),
                            -1);
      if (found < shelf || found / N_KINDS > search->last >> SAPER_PERIOD_BITS)
        return -1;

      shelf = found;
      if (!(search->kinds >> shelf % N_KINDS & 1))
        found = -1;
    }

  return shelf;
}

static void
search_category (Search *search, gint64 category)
{
  g_autoptr (GArray) shelves = g_array_new (FALSE, FALSE, sizeof (gint64));
  gint64 shelf = (search->first >> SAPER_PERIOD_BITS) * N_KINDS;

  for (; (shelf = find_shelf (search, category, shelf)) >= 0; shelf++)
    g_array_append_val (shelves, shelf);

  /* Figures drift with the years, so the page most likely lies at one of the two ends. Once it is
   * found, each other shelf costs one look. */
  for (guint i = 0; i < shelves->len; i++)
    (search->by_key_sql != NULL ? search_by_key : search_by_date) (
        search, category,
        g_array_index (shelves, gint64, i % 2 ? i / 2 : shelves->len - 1 - i / 2));
}

static void
write_statements (Search *search)
{
  SaperSort sort = search->query->sort;
  gboolean has_index = sort >= SAPER_SORT_FIGURE || sort == SAPER_SORT_MINES;
  const char *index = saper_row_get_sort_column (has_index ? sort : SAPER_SORT_STARTED);
  const char *partial = sort == SAPER_SORT_MINES ? " AND imported" : "";
  const char *key = get_key_sql (has_index ? sort : SAPER_SORT_STARTED);
  const char *order = search->sign > 0 ? "ASC" : "DESC";
  const char *player = search->query->player != NULL ? "player = ?5" : "?5 IS NULL";

  search->next_shelf_sql = g_strdup_printf (
      "SELECT " SAPER_SHELF_SQL " FROM games INDEXED BY list_%s"
      " WHERE category = ? AND " SAPER_SHELF_SQL " >= ?%s ORDER BY " SAPER_SHELF_SQL " LIMIT 1",
      index, partial);
  search->by_date_sql =
      g_strdup_printf ("SELECT %s, started, game" BY_DATE " AND %s ORDER BY started %s, game %s",
                       key, player, order, order);

  /* SQLite seeks a pair only if both are plain columns. */
  if (has_index)
    {
      g_autofree char *bounds =
          g_str_equal (key, index) ? g_strdup_printf (
              "(%s, started) >= (?6, ?7) AND (%s, started) <= (?8, ?9)", key, key)
                                   : g_strdup_printf ("%s BETWEEN ?6 AND ?8 AND ?9 NOT NULL", key);

      search->by_key_sql = g_strdup_printf (
          "SELECT %s, started, game FROM games INDEXED BY list_%s" ON_SHELF "%s AND %s"
          " AND +started BETWEEN ?3 AND ?4 AND %s ORDER BY 1 %s, 2 %s, 3 %s",
          key, index, partial, player, bounds, order, order, order);
    }
}

static void
read_entries (const Search *search, GArray *entries)
{
  g_autoptr (GString) rows = g_string_new ("[0");

  for (guint i = 0; i < search->page->len; i++)
    g_string_append_printf (rows, ",%" G_GINT64_FORMAT, g_array_index (search->page, Place, i).row);
  g_string_append_c (rows, ']');
  saper_row_select (search->db, entries,
                    "JOIN (SELECT key, value FROM json_each(?)) ON game = value ORDER BY key",
                    SAPER_DB_TEXT (rows->str));
}

static void
select_from_shelves (Search *search, GArray *entries)
{
  const SaperGameQuery *query = search->query;
  SaperDb *db = search->db;
  g_autoptr (GArray) page = g_array_new (FALSE, FALSE, sizeof (Place));

  search->page = page;
  search->from = (Place){ .key = search->sign * -HUGE_VAL };
  search->to = (Place){ .key = search->sign * HUGE_VAL };
  write_statements (search);

  if (query->after != 0)
    {
      g_autofree char *sql = g_strdup_printf ("SELECT %s, started, game FROM games WHERE game = ?",
                                              get_key_sql (query->sort));
      sqlite3_stmt *game = saper_db_query (db, sql, SAPER_DB_INT (query->after));

      search->from = saper_db_next (db, game) ? read_place (game) : search->to;
    }

  if (query->category != NULL)
    search_category (search, saper_tables_find_category (db, query->category));
  else
    {
      sqlite3_stmt *categories = saper_db_query (db, "SELECT category FROM categories");

      search_category (search, SAPER_IMPORTED_KEY);
      while (saper_db_next (db, categories))
        search_category (search, sqlite3_column_int64 (categories, 0));
    }

  read_entries (search, entries);

  g_free (search->next_shelf_sql);
  g_free (search->by_date_sql);
  g_free (search->by_key_sql);
}

/* Names have no shelves. By name or by date this reads one page of an index, and by anything else
 * it sorts the games of the one player. */
static void
select_by_player (const Search *search, GArray *entries)
{
  const SaperGameQuery *query = search->query;
  const char *order = query->descending ? "DESC" : "ASC";
  gboolean dated = query->player != NULL
                   && (query->sort == SAPER_SORT_STARTED || query->sort == SAPER_SORT_PLAYER);
  const char *key = dated ? "" : get_key_sql (query->sort);
  const char *comma = dated ? "" : ", ";
  gint64 from =
      saper_db_get (search->db,
                    saper_db_query (search->db, "SELECT started FROM games WHERE game = ?",
                                    SAPER_DB_INT (query->after)),
                    -1);
  gint64 first = dated && !query->descending ? MAX (search->first, from) : search->first;
  gint64 last = dated && query->descending && from >= 0 ? MIN (search->last, from) : search->last;
  g_autoptr (GString) sql =
      g_string_new ("INDEXED BY list_player WHERE imported AND started BETWEEN ?2 AND ?3"
                    " AND ?4 >> " SAPER_SHELF_SQL " % " G_STRINGIFY (N_KINDS) " & 1");

  if (query->player != NULL)
    g_string_append (sql, " AND player = ?1");
  if (query->after != 0)
    g_string_append_printf (
        sql, " AND (%s%sstarted, game) %s (SELECT %s%s?6, ?5 FROM games WHERE game = ?5)", key,
        comma, query->descending ? "<" : ">", key, comma);
  g_string_append (sql, " ORDER BY");
  if (!dated)
    g_string_append_printf (sql, " %s %s,", key, order);
  g_string_append_printf (sql, " started %s, game %s LIMIT ?7", order, order);

  saper_row_select (search->db, entries, sql->str, search->player, SAPER_DB_INT (first),
                    SAPER_DB_INT (last), SAPER_DB_INT (search->kinds), SAPER_DB_INT (query->after),
                    SAPER_DB_INT (from), SAPER_DB_INT (query->limit));
}

/* The games of a player who has a good part of all are sooner found on the shelves than sorted. */
static gboolean
prefers_names (SaperDb *db, const SaperGameQuery *query)
{
  const char *sql =
      "SELECT games * 8 < (SELECT sum(games) FROM players) FROM players WHERE name = ?";

  if (query->player == NULL || query->sort == SAPER_SORT_PLAYER)
    return query->sort == SAPER_SORT_PLAYER;

  return query->sort == SAPER_SORT_STARTED
         || saper_db_get (db, saper_db_query (db, sql, SAPER_DB_TEXT (query->player)), TRUE);
}

GArray *
saper_game_query_run (const SaperGameQuery *query, GCancellable *cancellable, GError **error)
{
  const SaperFilter *filter = &query->filter;
  gboolean by_player = query->player != NULL || query->sort == SAPER_SORT_PLAYER;
  g_autoptr (SaperDb) db = NULL;
  g_autoptr (GArray) entries = NULL;
  Search search = {
    .query = query,
    .sign = query->descending ? -1 : 1,
    .kinds = list_kinds (query),
    .player = query->player != NULL ? SAPER_DB_TEXT (query->player) : SAPER_DB_NULL,
    .first = filter->since != 0 || filter->before != 0 ? MAX (filter->since, 1) : 0,
    .last = filter->before != 0 ? filter->before - 1 : END_OF_TIME,
  };

  g_return_val_if_fail (saper_game_query_can_sort (query->sort) && query->limit > 0, NULL);
  g_return_val_if_fail (query->category == NULL || !(by_player || query->sort == SAPER_SORT_MINES),
                        NULL);

  entries = g_array_new (FALSE, FALSE, sizeof (SaperEntry));
  search.db = db = saper_history_file_open (cancellable);
  if (prefers_names (db, query))
    select_by_player (&search, entries);
  else if (search.kinds != 0)
    select_from_shelves (&search, entries);

  return saper_db_check (db, error) ? g_steal_pointer (&entries) : NULL;
}

typedef struct
{
  SaperGameQuery query;
  SaperCategory category;
  char player[];
} Question;

static gpointer
run_in_thread (gpointer question, GCancellable *cancellable, GError **error)
{
  return saper_game_query_run (&((Question *) question)->query, cancellable, error);
}

static const SaperWork work = { run_in_thread, g_free, (GDestroyNotify) g_array_unref };

void
saper_game_query_run_async (const SaperGameQuery *query, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
  gsize size = query->player != NULL ? strlen (query->player) + 1 : 0;
  Question *question = g_malloc0 (sizeof *question + size);

  question->query = *query;
  if (query->category != NULL)
    {
      question->category = *query->category;
      question->query.category = &question->category;
    }
  if (query->player != NULL)
    question->query.player = memcpy (question->player, query->player, size);

  saper_task_run (&work, question, cancellable, callback, data);
}

GArray *
saper_game_query_run_finish (GAsyncResult *result, GError **error)
{
  return saper_task_finish (&work, result, error);
}
