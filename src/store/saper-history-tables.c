#include "store/saper-history-tables.h"

#include "core/saper-error.h"
#include "formats/saper-export.h"
#include "formats/saper-native.h"
#include "store/saper-answers.h"

static sqlite3_stmt *
query_category (SaperDb *db, const char *sql, const SaperCategory *category)
{
  return saper_db_query (db, sql, SAPER_DB_INT (category->width), SAPER_DB_INT (category->height),
                         SAPER_DB_INT (category->n_mines),
                         SAPER_DB_TEXT (saper_mode_names[category->mode]));
}

gint64
saper_tables_find_category (SaperDb *db, const SaperCategory *category)
{
  const char *sql =
      "SELECT category FROM categories WHERE (width, height, mines, mode) = (?, ?, ?, ?)";

  return saper_db_get (db, query_category (db, sql, category), 0);
}

SaperRecord *
saper_tables_unpack (GBytes *packed, gboolean *too_new)
{
  g_autoptr (GBytes) text =
      saper_packed_game_dup_text (g_bytes_get_data (packed, NULL), g_bytes_get_size (packed));
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = text != NULL ? saper_native_read (text, &error) : NULL;

  *too_new = g_error_matches (error, SAPER_ERROR, SAPER_ERROR_TOO_NEW);
  return record != NULL && record->layout != NULL ? g_steal_pointer (&record) : NULL;
}

SaperRecord *
saper_tables_read_record (SaperDb *db, gint64 row)
{
  sqlite3_stmt *stored =
      saper_db_query (db, "SELECT gzip FROM records WHERE game = ?", SAPER_DB_INT (row));
  g_autoptr (GBytes) packed = saper_db_next (db, stored) ? saper_db_dup_blob (stored, 0) : NULL;
  gboolean too_new = FALSE;
  SaperRecord *record = packed != NULL ? saper_tables_unpack (packed, &too_new) : NULL;

  if (too_new)
    saper_db_fail_too_new (db);
  else if (record == NULL)
    saper_db_fail_damaged (db);
  return record;
}

void
saper_tables_verify (SaperDb *db)
{
  sqlite3_stmt *games;

  saper_db_verify (db);
  if (!saper_answers_read (db, NULL))
    saper_db_fail_damaged (db);
  games = saper_db_query (db, "SELECT game, mode, width, height FROM games");

  /* SQLite's check has compared the columns that have an index, and cannot judge these. */
  while (saper_db_next (db, games))
    {
      g_autoptr (SaperRecord) record =
          saper_tables_read_record (db, sqlite3_column_int64 (games, 0));

      if (record != NULL
          && (g_strcmp0 ((const char *) sqlite3_column_text (games, 1),
                         saper_mode_names[record->rules.mode])
                  != 0
              || sqlite3_column_int (games, 2) != record->rules.width
              || sqlite3_column_int (games, 3) != record->rules.height))
        saper_db_fail_damaged (db);
    }
}

gboolean
saper_tables_is_fair (const SaperRecord *record, const SaperMetrics *metrics, gboolean imported)
{
  SaperAids aids = imported ? saper_export_get_aids (record) : record->aids;
  gboolean won_at_once = record->first_ending == SAPER_STATE_WON && metrics->time == 0;

  return aids == 0 && !won_at_once;
}

/* The order of the games on one board, which the order of import has no part in. A game without a
 * date cannot be shown to come first, and of two with one date the slower is the likelier to. */
#define ORDER(game) "(" game ".started = 0, " game ".started, -" game ".time_ms, " game ".id)"

/* Whether an imported game is ranked once it is claimed. A ranked game that was played here keeps
 * its board, so its exported copy does not count twice. */
#define EARNS_RANK                                                                                 \
  "(fair AND NOT EXISTS (SELECT 1 FROM games other INDEXED BY by_board"                            \
  " WHERE other.board = games.board AND (other.ranked AND NOT other.imported"                      \
  " OR " ORDER ("other") " < " ORDER ("games") ")))"

void
saper_tables_rank_board (SaperDb *db, gint64 row)
{
  saper_db_run (db,
                "UPDATE games INDEXED BY by_board SET ranked = NOT ranked"
                " WHERE board = (SELECT board FROM games WHERE game = ?)"
                " AND imported AND category > 0 AND ranked <> " EARNS_RANK,
                SAPER_DB_INT (row));
}

#define UNCLAIMED_OF_NAME " WHERE imported AND player = ? AND category < 0"

void
saper_tables_claim (SaperDb *db, const char *name, gboolean claimed)
{
  if (claimed)
    {
      saper_db_run (db,
                    "INSERT OR IGNORE INTO categories (width, height, mines, mode)"
                    " SELECT DISTINCT width, height, mines, mode FROM games" UNCLAIMED_OF_NAME,
                    SAPER_DB_TEXT (name));
      saper_db_run (db,
                    "UPDATE games SET ranked = " EARNS_RANK ", category = (SELECT category"
                    " FROM categories WHERE (width, height, mines, mode)"
                    " = (games.width, games.height, games.mines, games.mode))" UNCLAIMED_OF_NAME,
                    SAPER_DB_TEXT (name));
    }
  else
    {
      saper_db_run (db,
                    "UPDATE games SET ranked = 0, category = ?"
                    " WHERE imported AND player = ? AND category > 0",
                    SAPER_DB_INT (SAPER_IMPORTED_KEY), SAPER_DB_TEXT (name));
      saper_db_run (db, "DELETE FROM categories WHERE NOT EXISTS"
                        " (SELECT 1 FROM games WHERE games.category = categories.category)");
    }

  saper_db_run (db, "UPDATE players SET claimed = ? WHERE name = ?", SAPER_DB_INT (claimed),
                SAPER_DB_TEXT (name));
  saper_db_run (db, "UPDATE changes SET stamp = random()");
}

/* Counts one more game for @name, and returns whether it is claimed. */
static gboolean
add_to_player (SaperDb *db, const char *name)
{
  const char *sql = "INSERT INTO players (name, games) VALUES (?, 1)"
                    " ON CONFLICT (name) DO UPDATE SET games = games + 1";

  saper_db_run (db, sql, SAPER_DB_TEXT (name));
  return saper_db_get (db,
                       saper_db_query (db, "SELECT claimed FROM players WHERE name = ?",
                                       SAPER_DB_TEXT (name)),
                       FALSE)
         != 0;
}

/* Adds the game of @row to the totals of its category, or with a @sign of -1 takes it away. */
static void
add_to_totals (SaperDb *db, gint64 row, int sign)
{
  saper_db_run (db,
                "UPDATE categories SET played = played + ?2,"
                " won = won + ?2 * (SELECT result = 1 FROM games WHERE game = ?1)"
                " WHERE category = (SELECT category FROM games WHERE game = ?1 AND NOT imported)",
                SAPER_DB_INT (row), SAPER_DB_INT (sign));
}

/* Returns the key of @category, which it adds if need be. */
static gint64
add_category (SaperDb *db, const SaperCategory *category)
{
  const char *sql =
      "INSERT OR IGNORE INTO categories (width, height, mines, mode) VALUES (?, ?, ?, ?)";

  saper_db_next (db, query_category (db, sql, category));
  return saper_tables_find_category (db, category);
}

gboolean
saper_tables_lack (SaperDb *db, const SaperRecord *record, SaperOrigin origin)
{
  const char *to_played =
      "SELECT imported OR result = 0 AND (?2 <> 0 OR ?3 > time_ms) FROM games WHERE id = ?1";
  const char *to_imported = "SELECT ?2 AND imported AND fair FROM games WHERE id = ?1";
  SaperDbValue id = SAPER_DB_TEXT (record->id);
  sqlite3_stmt *gives_way =
      origin == SAPER_ORIGIN_IMPORTED
          ? saper_db_query (db, to_imported, id, SAPER_DB_INT (saper_export_get_aids (record) != 0))
          : saper_db_query (db, to_played, id, SAPER_DB_INT (record->first_ending),
                            SAPER_DB_INT (record->clock));

  return saper_db_get (db, gives_way, TRUE) != 0;
}

gint64
saper_tables_put (SaperDb *db, const SaperPackedGame *packed, SaperOrigin origin)
{
  const SaperRecord *record = packed->record;
  const SaperMetrics *metrics = &packed->metrics;
  SaperCategory category = saper_category_for_rules (&record->rules);
  gboolean imported = origin == SAPER_ORIGIN_IMPORTED;
  gint64 row = saper_db_get (
      db, saper_db_query (db, "SELECT game FROM games WHERE id = ?", SAPER_DB_TEXT (record->id)),
      0);
  SaperEntry entry = {
    .row = row,
    .category = category,
    .started = record->started,
    .result = record->first_ending,
    .first_click = record->rules.first_click,
    .grade = record->rules.grade,
    .imported = imported,
  };
  SaperRowKeys keys = { .id = record->id,
                        .board = packed->board,
                        .player = imported && record->player != NULL ? record->player : "",
                        .fair = saper_tables_is_fair (record, metrics, imported) };
  gboolean owned, is_alone;

  if (row != 0 && !saper_tables_lack (db, record, origin))
    return 0;

  saper_figure_measure_all (metrics, entry.figures);
  owned = !imported || add_to_player (db, keys.player);
  keys.category = owned ? add_category (db, &category) : SAPER_IMPORTED_KEY;
  is_alone = !saper_db_get (db,
                            saper_db_query (db, "SELECT 1 FROM games WHERE board = ? AND game <> ?",
                                            SAPER_DB_TEXT (packed->board), SAPER_DB_INT (row)),
                            0);
  entry.ranked = owned && origin != SAPER_ORIGIN_UNRANKED && keys.fair && is_alone;

  if (row != 0)
    {
      add_to_totals (db, row, -1);
      saper_db_run (db, "DELETE FROM timings WHERE game = ?", SAPER_DB_INT (row));
      saper_db_run (db, "DELETE FROM mistakes WHERE game = ?", SAPER_DB_INT (row));
      saper_db_run (db,
                    "UPDATE players SET games = games - 1"
                    " WHERE name = (SELECT player FROM games WHERE game = ? AND imported)",
                    SAPER_DB_INT (row));
    }

  row = saper_row_write (db, &entry, &keys);
  saper_db_run (db, "REPLACE INTO records VALUES (?, ?)", SAPER_DB_INT (row),
                SAPER_DB_BLOB (packed->gzip));
  if (!imported)
    add_to_totals (db, row, 1);
  if (!is_alone)
    saper_tables_rank_board (db, row);
  saper_db_run (db, "UPDATE changes SET stamp = random()");

  return row;
}

/* Each game keeps the number of wins in a row that end with it, so that the present streak and
 * the longest are one look at an index each. This counts along @games, whose rows are the game,
 * its category, result and streak, going on from @streak. Past the game of @changed_row, the first
 * count that is already right proves all the later ones right. */
static void
count_streaks (SaperDb *db, sqlite3_stmt *games, int streak, gint64 changed_row)
{
  gboolean past = FALSE;
  gint64 category = 0;

  while (saper_db_next (db, games))
    {
      gint64 row = sqlite3_column_int64 (games, 0);

      if (category != 0 && category != sqlite3_column_int64 (games, 1))
        streak = 0;
      category = sqlite3_column_int64 (games, 1);
      streak = sqlite3_column_int (games, 2) == SAPER_STATE_WON ? streak + 1 : 0;

      if (streak != sqlite3_column_int (games, 3))
        saper_db_run (db, "UPDATE games SET streak = ? WHERE game = ?", SAPER_DB_INT (streak),
                      SAPER_DB_INT (row));
      else if (past)
        break;
      past |= row == changed_row;
    }
}

#define SELECT_STREAKS "SELECT game, category, result, streak FROM games "
#define OF_GAME(column) " (SELECT " column " FROM games WHERE game = ?1)"
#define IN_ITS_CATEGORY "WHERE NOT imported AND category =" OF_GAME ("category")

void
saper_tables_count_streaks_from (SaperDb *db, gint64 row)
{
  const char *before =
      "SELECT streak FROM games " IN_ITS_CATEGORY
      " AND started <" OF_GAME ("started") " ORDER BY started DESC, game DESC LIMIT 1";
  const char *onwards = SELECT_STREAKS IN_ITS_CATEGORY
      " AND started >=" OF_GAME ("started") " ORDER BY started, game";
  int streak = (int) saper_db_get (db, saper_db_query (db, before, SAPER_DB_INT (row)), 0);

  count_streaks (db, saper_db_query (db, onwards, SAPER_DB_INT (row)), streak, row);
}

void
saper_tables_count_all_streaks (SaperDb *db)
{
  count_streaks (
      db,
      saper_db_query (db, SELECT_STREAKS
                      "WHERE category > 0 AND NOT imported ORDER BY category, started, game"),
      0, 0);
}
