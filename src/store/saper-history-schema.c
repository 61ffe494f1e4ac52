#include "store/saper-history-schema.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "core/saper-parallel.h"
#include "store/saper-claims-sql.h"
#include "store/saper-game-query-sql.h"
#include "store/saper-history-tables.h"
#include "store/saper-losses-sql.h"
#include "store/saper-overview-sql.h"
#include "store/saper-practice-sql.h"
#include "store/saper-records-sql.h"

#define APPLICATION_ID 1396789330 /* "SAPR" */

#define BATCH_SIZE ((gsize) 4 << 20) /* of packed games */
#define BATCH_TIME (400 * G_TIME_SPAN_MILLISECOND)

/* docs/history.md explains the tables. Every question of the statistics has its index. */
static const char first_schema[] =
    "CREATE TABLE categories (category INTEGER PRIMARY KEY,"
    " width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL, mode TEXT NOT NULL,"
    " played INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0,"
    " UNIQUE (width, height, mines, mode));"
    "CREATE TABLE games (game INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE,"
    " category INTEGER NOT NULL, player TEXT NOT NULL, board TEXT NOT NULL,"
    " width INTEGER NOT NULL, height INTEGER NOT NULL, mines INTEGER NOT NULL, mode TEXT NOT NULL,"
    " started INTEGER NOT NULL, result INTEGER NOT NULL, time_ms INTEGER NOT NULL,"
    " bbbv INTEGER NOT NULL, solved_bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL,"
    " speed REAL NOT NULL, efficiency REAL NOT NULL, ranked INTEGER NOT NULL,"
    " streak INTEGER NOT NULL DEFAULT 0, verdict TEXT, lesson TEXT);"
    "CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games, gzip BLOB NOT NULL);"
    "CREATE INDEX by_board ON games (board);"
    "CREATE INDEX by_started ON games (category, started);"
    "CREATE INDEX by_result ON games (category, result);"
    "CREATE INDEX by_time ON games (category, time_ms);"
    "CREATE INDEX by_bbbv ON games (category, bbbv);"
    "CREATE INDEX by_speed ON games (category, speed);"
    "CREATE INDEX by_clicks ON games (category, clicks);"
    "CREATE INDEX by_efficiency ON games (category, efficiency);"
    "CREATE INDEX by_ranked ON games (category, ranked);"
    "CREATE INDEX by_player ON games (category, player);"
    "CREATE INDEX by_mines ON games (category, mines);"
    "CREATE INDEX losses ON games (category, verdict, lesson) WHERE result = 2;"
    "CREATE INDEX by_streak ON games (category, streak);"
    "CREATE INDEX wins ON games (category, started) WHERE result = 1;"
    "CREATE INDEX best ON games (category, time_ms, started) WHERE result = 1 AND ranked;"
    "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID);

/* Losses are judged again, by their causes. tests/store/history-2.sqlite pins the parts. */
static const char second_schema[] =
    "CREATE TABLE changes (stamp INTEGER NOT NULL); INSERT INTO changes VALUES (0);"
    "UPDATE games SET verdict = NULL, lesson = NULL WHERE verdict IS NOT NULL;"
    "ALTER TABLE games ADD first_click INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD grade INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD imported INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE games ADD openings INTEGER;"
    "ALTER TABLE games ADD islands INTEGER;"
    "ALTER TABLE games ADD left_clicks INTEGER;"
    "ALTER TABLE games ADD right_clicks INTEGER;"
    "ALTER TABLE games ADD chords INTEGER;"
    "ALTER TABLE games ADD effective_clicks INTEGER;"
    "ALTER TABLE games ADD correctness REAL;"
    "ALTER TABLE games ADD throughput REAL;"
    "ALTER TABLE games ADD estimated_time_ms INTEGER;"
    "ALTER TABLE games ADD rqp REAL;"
    "ALTER TABLE games ADD stnb REAL;"
    "ALTER TABLE games ADD path INTEGER;"
    "ALTER TABLE games ADD no_flag INTEGER NOT NULL DEFAULT 0;"
    "UPDATE games SET imported = 1 WHERE category = -1;" SAPER_CLAIMS_SQL
    ";" SAPER_RECORDS_SQL SAPER_GAME_QUERY_SQL
    ";" SAPER_OVERVIEW_SQL SAPER_LOSSES_SQL SAPER_PRACTICE_SQL;

/* Step N leads from version N to the next, and a new history takes them all. A step that was
 * released never changes, and a new one changes the text of the schema, since a later version with
 * the same text would pass for a flipped bit. */
static const struct
{
  const char *sql;
  const char *outdated; /* a condition on the games to measure again, or NULL */
} steps[] = {
  { first_schema, NULL },
  { second_schema, "TRUE" },
};

#define VERSION ((int) G_N_ELEMENTS (steps))

static gint64
ask (SaperDb *db, const char *pragma)
{
  return saper_db_get (db, saper_db_query (db, pragma), -1);
}

static char *
dup_schema_text (SaperDb *db)
{
  sqlite3_stmt *parts = saper_db_query (
      db, "SELECT printf('%s %s %s', name, tbl_name, sql) FROM sqlite_schema ORDER BY rowid");
  GString *text = g_string_new (NULL);

  while (saper_db_next (db, parts))
    g_string_append_len (text, (const char *) sqlite3_column_text (parts, 0), -1);
  return g_string_free (text, FALSE);
}

static gpointer
make_schema_texts (gpointer unused)
{
  static char *texts[VERSION + 1];
  g_autoptr (SaperDb) db = saper_db_new ("", NULL);

  saper_db_begin_in_memory (db, NULL);
  for (int i = 0; i < VERSION; i++)
    {
      saper_db_run_script (db, steps[i].sql);
      texts[i + 1] = dup_schema_text (db);
    }

  return texts;
}

/* No checksum covers the version or the names of tables and columns, but each vouches for the
 * other: the schema is that of a version one bit away, or has letters changed in place. */
static gboolean
is_garbled (SaperDb *db, gint64 version)
{
  static GOnce once = G_ONCE_INIT;
  char **texts = g_once (&once, make_schema_texts, NULL);
  g_autofree char *text = dup_schema_text (db);

  if (version <= VERSION && strlen (text) == strlen (texts[version]))
    return !g_str_equal (text, texts[version]);

  for (int bit = 0; bit < 32; bit++)
    {
      gint64 other = version ^ (G_GINT64_CONSTANT (1) << bit);

      if (other >= 1 && other <= VERSION && g_str_equal (text, texts[other]))
        return TRUE;
    }

  return FALSE;
}

SaperSchemaAge
saper_schema_check (SaperDb *db)
{
  gint64 application = ask (db, "PRAGMA application_id");
  gint64 version = ask (db, "PRAGMA user_version");

  if (application == 0 && version == 0 && ask (db, "PRAGMA schema_version") == 0)
    return SAPER_SCHEMA_BLANK;

  if (application != APPLICATION_ID || version < 1 || is_garbled (db, version))
    saper_db_fail_damaged (db);
  else if (version > VERSION)
    saper_db_fail (db,
                   g_error_new (SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                                _ ("%s is from a later version of Saper, and was left untouched"),
                                saper_db_get_name (db)));

  return version < VERSION && saper_db_check (db, NULL) ? SAPER_SCHEMA_OLD : SAPER_SCHEMA_CURRENT;
}

/* The player's wins come first, since a new game is compared with them. */
static void
note_outdated (SaperDb *db, gint64 version)
{
  g_autoptr (GString) sql =
      g_string_new ("INSERT INTO outdated SELECT game FROM games WHERE FALSE");

  for (gint64 i = version; i < VERSION; i++)
    if (steps[i].outdated != NULL)
      g_string_append_printf (sql, " OR (%s)", steps[i].outdated);
  g_string_append (sql, " ORDER BY category > 0 AND result = 1 DESC, game");
  saper_db_run_script (db, sql->str);
}

void
saper_schema_upgrade (SaperDb *db)
{
  g_autofree char *mark = g_strdup_printf ("PRAGMA user_version = %d", VERSION);
  gint64 version;

  if (saper_schema_check (db) == SAPER_SCHEMA_CURRENT)
    return;

  version = ask (db, "PRAGMA user_version");
  if (version < 0)
    return;

  for (gint64 i = version; i < VERSION; i++)
    saper_db_run_script (db, steps[i].sql);

  note_outdated (db, version);
  saper_db_run_script (db, mark);
}

gboolean
saper_schema_has_outdated (SaperDb *db, const SaperCategory *category)
{
  const char *wins =
      "SELECT 1 FROM outdated CROSS JOIN games USING (game) WHERE category = ? AND result = 1";
  sqlite3_stmt *games =
      category != NULL
          ? saper_db_query (db, wins, SAPER_DB_INT (saper_tables_find_category (db, category)))
          : saper_db_query (db, "SELECT 1 FROM outdated");

  return saper_db_get (db, games, FALSE) != 0;
}

typedef struct
{
  gint64 place; /* in the queue */
  GBytes *gzip;
  SaperEntry entry; /* its row and origin, and then what the moves tell */
  gboolean is_whole;
  gboolean is_fair;
  gboolean is_custom;
} Outdated;

typedef struct
{
  SaperDb *db;
  GArray *games;
  gint64 deadline;
} Batch;

static void
clear_outdated (gpointer game)
{
  g_bytes_unref (((Outdated *) game)->gzip);
}

static gpointer
measure (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  Outdated game = g_array_index (((Batch *) data)->games, Outdated, index);
  gboolean too_new;
  g_autoptr (SaperRecord) record = saper_tables_unpack (game.gzip, &too_new);

  if (record != NULL)
    {
      SaperMetrics metrics = saper_metrics_measure (record);

      saper_figure_measure_all (&metrics, game.entry.figures);
      game.entry.first_click = record->rules.first_click;
      game.entry.grade = record->rules.grade;
      game.is_whole = TRUE;
      game.is_fair = saper_tables_is_fair (record, &metrics, game.entry.imported);
      game.is_custom = saper_level_for_rules (&record->rules) == NULL;
    }

  return g_memdup2 (&game, sizeof game);
}

static gboolean
store (gpointer result, gpointer data)
{
  /* Custom sizes had no ranks, and earn theirs as if they were stored again in their order. */
  const char *rank_custom =
      "UPDATE games SET ranked = 1 WHERE game = ?1 AND NOT EXISTS (SELECT 1"
      " FROM games other WHERE other.board = games.board AND other.game < ?1)";
  const Outdated *game = result;
  Batch *batch = data;
  SaperDbValue row = SAPER_DB_INT (game->entry.row);

  saper_db_run (batch->db, "DELETE FROM outdated WHERE rowid = ?", SAPER_DB_INT (game->place));
  if (game->is_whole)
    {
      saper_row_write_measured (batch->db, &game->entry, game->is_fair);
      if (!game->is_fair)
        saper_db_run (batch->db, "UPDATE games SET ranked = 0 WHERE game = ? AND ranked", row);
      else if (game->is_custom && !game->entry.imported)
        saper_db_run (batch->db, rank_custom, row);
      saper_tables_rank_board (batch->db, game->entry.row);
    }

  return saper_db_check (batch->db, NULL) && g_get_monotonic_time () < batch->deadline;
}

void
saper_schema_measure_some (SaperDb *db)
{
  static const SaperLoop loop = { measure, store, g_free, .backlog = 16 };
  g_autoptr (GArray) games = g_array_new (FALSE, FALSE, sizeof (Outdated));
  sqlite3_stmt *rows = saper_db_query (
      db, "SELECT game, imported, gzip, outdated.rowid FROM outdated"
          " LEFT JOIN games USING (game) LEFT JOIN records USING (game) ORDER BY outdated.rowid");
  gsize size = 0;

  g_array_set_clear_func (games, clear_outdated);
  while (size < BATCH_SIZE && saper_db_next (db, rows))
    {
      Outdated game = {
        .place = sqlite3_column_int64 (rows, 3),
        .gzip = saper_db_dup_blob (rows, 2),
        .entry = { .row = sqlite3_column_int64 (rows, 0),
                   .imported = sqlite3_column_int (rows, 1) != 0 },
      };

      size += sizeof game + g_bytes_get_size (game.gzip);
      g_array_append_val (games, game);
    }
  sqlite3_reset (rows);

  if (games->len > 0)
    saper_parallel_run (&loop, games->len,
                        &(Batch){ db, games, g_get_monotonic_time () + BATCH_TIME }, NULL);
}
