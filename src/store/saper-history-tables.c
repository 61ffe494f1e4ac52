#include "store/saper-history-tables.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "formats/saper-native.h"

#define LAST_MOMENT G_GINT64_CONSTANT (253370764800000) /* the start of the year 9999 */
#define MAX_RECORD_SIZE ((gsize) 256 << 20)

/* The numbers in the column "result". */
G_STATIC_ASSERT (SAPER_STATE_PLAYING == 0 && SAPER_STATE_WON == 1 && SAPER_STATE_LOST == 2);

static void
fail_too_new (SaperDb *db)
{
  saper_db_fail (db, g_error_new (SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                                  _ ("a stored game is from a later version of Saper")));
}

static gint64
read_number (SaperDb *db, sqlite3_stmt *statement, int column, gint64 max)
{
  gint64 number = sqlite3_column_int64 (statement, column);

  if (number < 0 || number > max)
    saper_db_fail_damaged (db);
  return number;
}

SaperCategory
saper_tables_read_category (SaperDb *db, sqlite3_stmt *statement)
{
  const char *name = (const char *) sqlite3_column_text (statement, 3);
  int mode = name != NULL ? saper_find_name (saper_mode_names, name) : -1;

  if (mode < 0)
    fail_too_new (db);

  return (SaperCategory){
    .width = (int) read_number (db, statement, 0, SAPER_MAX_SIDE),
    .height = (int) read_number (db, statement, 1, SAPER_MAX_SIDE),
    .n_mines = (int) read_number (db, statement, 2, G_MAXINT),
    .mode = MAX (mode, 0),
  };
}

/* A name is a stranger's text, so none of it may steer a terminal or break a line. */
static void
read_player (sqlite3_stmt *statement, int column, char player[SAPER_PLAYER_SIZE])
{
  const char *stored = (const char *) sqlite3_column_text (statement, column);
  g_autofree char *name = g_utf8_make_valid (stored != NULL ? stored : "", -1);
  int length = 0;

  for (const char *p = name; *p != '\0' && length + 4 < SAPER_PLAYER_SIZE; p = g_utf8_next_char (p))
    {
      gunichar letter = g_utf8_get_char (p);

      length += g_unichar_to_utf8 (
          g_unichar_iscntrl (letter) || g_unichar_isspace (letter) ? ' ' : letter, &player[length]);
    }
  player[length] = '\0';
}

void
saper_tables_read_entries (SaperDb *db, sqlite3_stmt *statement, GArray *entries)
{
  while (saper_db_next (db, statement))
    {
      SaperEntry entry = {
        .category = saper_tables_read_category (db, statement),
        .row = sqlite3_column_int64 (statement, 4),
        .started = read_number (db, statement, 5, LAST_MOMENT),
        .result = (SaperState) read_number (db, statement, 6, SAPER_STATE_LOST),
        .time = read_number (db, statement, 7, G_MAXINT64),
        .bbbv = sqlite3_column_int (statement, 8),
        .solved_bbbv = sqlite3_column_int (statement, 9),
        .clicks = sqlite3_column_int (statement, 10),
        .speed = sqlite3_column_double (statement, 11),
        .efficiency = sqlite3_column_double (statement, 12),
        .ranked = sqlite3_column_int (statement, 13) != 0,
      };

      read_player (statement, 14, entry.player);
      g_array_append_val (entries, entry);
    }
}

static sqlite3_stmt *
query_category (SaperDb *db, const char *sql, const SaperCategory *category)
{
  return saper_db_query (db, sql, "iiis", category->width, category->height, category->n_mines,
                         saper_mode_names[category->mode]);
}

gint64
saper_tables_find_category (SaperDb *db, const SaperCategory *category)
{
  const char *sql =
      "SELECT category FROM categories WHERE (width, height, mines, mode) = (?, ?, ?, ?)";

  return saper_db_get (db, query_category (db, sql, category), 0);
}

/* Returns (transfer full) all that @converter makes of @input, or NULL if that fails or passes
 * @max_size. */
static GBytes *
convert (GConverter *converter, const guint8 *input, gsize size, gsize max_size)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  GConverterResult result = G_CONVERTER_CONVERTED;

  while (result != G_CONVERTER_FINISHED)
    {
      guint8 chunk[8192];
      gsize n_read, n_written;

      result = g_converter_convert (converter, input, size, chunk, sizeof chunk,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR || output->len > max_size)
        return NULL;

      g_byte_array_append (output, chunk, n_written);
      input += n_read;
      size -= n_read;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&output));
}

static GBytes *
pack (const SaperRecord *record)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GBytes) text = saper_native_write (record);

  return convert (G_CONVERTER (gzip), g_bytes_get_data (text, NULL), g_bytes_get_size (text),
                  G_MAXSIZE);
}

SaperRecord *
saper_tables_unpack (SaperDb *db, const guint8 *packed, gsize size)
{
  g_autoptr (GZlibDecompressor) gunzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GBytes) text =
      size > 0 ? convert (G_CONVERTER (gunzip), packed, size, MAX_RECORD_SIZE) : NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SaperRecord) record = text != NULL ? saper_native_read (text, &error) : NULL;

  if (g_error_matches (error, SAPER_ERROR, SAPER_ERROR_TOO_NEW))
    fail_too_new (db);

  return record != NULL && record->layout != NULL ? g_steal_pointer (&record) : NULL;
}

static SaperRecord *
find_record (SaperDb *db, gint64 row)
{
  sqlite3_stmt *stored = saper_db_query (db, "SELECT gzip FROM records WHERE game = ?", "l", row);
  const guint8 *packed = saper_db_next (db, stored) ? sqlite3_column_blob (stored, 0) : NULL;

  return packed != NULL ? saper_tables_unpack (db, packed, sqlite3_column_bytes (stored, 0)) : NULL;
}

SaperRecord *
saper_tables_read_record (SaperDb *db, gint64 row)
{
  SaperRecord *record = find_record (db, row);

  if (record == NULL)
    saper_db_fail_damaged (db);
  return record;
}

void
saper_tables_verify (SaperDb *db)
{
  sqlite3_stmt *games;

  saper_db_verify (db);
  games = saper_db_query (db, "SELECT game, mode, width, height FROM games", "");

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

/* Whether the game is ranked if its board is new. */
static gboolean
can_rank (const SaperRecord *record, const SaperMetrics *metrics)
{
  SaperCategory category = saper_category_for_rules (&record->rules);
  gboolean won_at_once = record->first_ending == SAPER_STATE_WON && metrics->time == 0;

  return record->aids == 0 && !won_at_once && saper_category_is_ranked (&category);
}

void
saper_tables_measure_again (SaperDb *db, const char *condition)
{
  g_autofree char *sql =
      g_strdup_printf ("SELECT game FROM games NOT INDEXED WHERE %s ORDER BY game", condition);
  sqlite3_stmt *games = saper_db_query (db, sql, "");

  while (saper_db_next (db, games))
    {
      gint64 row = sqlite3_column_int64 (games, 0);
      g_autoptr (SaperRecord) record = find_record (db, row);
      SaperMetrics metrics;

      if (record == NULL)
        continue;

      metrics = saper_metrics_measure (record);
      saper_db_run (db,
                    "UPDATE games SET time_ms = ?, bbbv = ?, solved_bbbv = ?, clicks = ?,"
                    " speed = ?, efficiency = ?, ranked = ranked AND ? WHERE game = ?",
                    "liiiddil", metrics.time, metrics.bbbv, metrics.solved_bbbv,
                    saper_metrics_get_clicks (&metrics), saper_metrics_get_speed (&metrics),
                    saper_metrics_get_efficiency (&metrics), can_rank (record, &metrics), row);
    }
}

/* 128 bits of the hash of the layout's text. */
static char *
dup_fingerprint (const SaperLayout *layout)
{
  g_autofree char *text = saper_layout_to_text (layout);
  char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  hash[32] = '\0';
  return hash;
}

SaperParcel *
saper_parcel_new (SaperRecord *record)
{
  SaperParcel self = { record, saper_metrics_measure (record), dup_fingerprint (record->layout),
                       pack (record) };

  return g_memdup2 (&self, sizeof self);
}

void
saper_parcel_free (SaperParcel *self)
{
  saper_record_free (self->record);
  g_free (self->board);
  g_bytes_unref (self->packed);
  g_free (self);
}

/* Adds the game of @row to the totals of its category, or with a @sign of -1 takes it away. */
static void
tally (SaperDb *db, gint64 row, int sign)
{
  saper_db_run (db,
                "UPDATE categories SET played = played + ?2,"
                " won = won + ?2 * (SELECT result = 1 FROM games WHERE game = ?1)"
                " WHERE category = (SELECT category FROM games WHERE game = ?1)",
                "li", row, sign);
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
  const char *gives_way =
      "SELECT ? AND (category = ? OR result = 0 AND (? <> 0 OR ? > time_ms)) FROM games"
      " WHERE id = ?";

  return saper_db_get (db,
                       saper_db_query (db, gives_way, "iiils", origin != SAPER_ORIGIN_IMPORTED,
                                       SAPER_IMPORTED_KEY, record->first_ending, record->clock,
                                       record->id),
                       TRUE)
         != 0;
}

gint64
saper_tables_put (SaperDb *db, const SaperParcel *parcel, SaperOrigin origin)
{
  const SaperRecord *record = parcel->record;
  const SaperMetrics *metrics = &parcel->metrics;
  SaperCategory category = saper_category_for_rules (&record->rules);
  gboolean imported = origin == SAPER_ORIGIN_IMPORTED;
  gint64 row = saper_db_get (
      db, saper_db_query (db, "SELECT game FROM games WHERE id = ?", "s", record->id), 0);
  gint64 key;
  gboolean ranked;

  if (!saper_tables_lack (db, record, origin))
    return 0;

  key = imported ? SAPER_IMPORTED_KEY : add_category (db, &category);
  ranked =
      origin == SAPER_ORIGIN_PLAYED && can_rank (record, metrics)
      && !saper_db_get (db,
                        saper_db_query (db, "SELECT 1 FROM games WHERE board = ? AND game <> ?",
                                        "sl", parcel->board, row),
                        0);

  tally (db, row, -1);
  saper_db_run (db,
                "REPLACE INTO games (game, id, category, player, board, width, height, mines, mode,"
                " started, result, time_ms, bbbv, solved_bbbv, clicks, speed, efficiency, ranked)"
                " VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                "lslssiiisliliiiddi", row, record->id, key,
                imported && record->player != NULL ? record->player : "", parcel->board,
                category.width, category.height, category.n_mines, saper_mode_names[category.mode],
                CLAMP (record->started, 0, LAST_MOMENT), record->first_ending, metrics->time,
                metrics->bbbv, metrics->solved_bbbv, saper_metrics_get_clicks (metrics),
                saper_metrics_get_speed (metrics), saper_metrics_get_efficiency (metrics), ranked);
  row = saper_db_get (db, saper_db_query (db, "SELECT last_insert_rowid()", ""), 0);
  saper_db_run (db, "REPLACE INTO records VALUES (?, ?)", "lb", row, parcel->packed);
  tally (db, row, 1);
  saper_db_run (db, "UPDATE changes SET stamp = random()", "");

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
        saper_db_run (db, "UPDATE games SET streak = ? WHERE game = ?", "il", streak, row);
      else if (past)
        break;
      past |= row == changed_row;
    }
}

#define SELECT_STREAKS "SELECT game, category, result, streak FROM games "
#define OF_GAME(column) " (SELECT " column " FROM games WHERE game = ?1)"
#define IN_ITS_CATEGORY "WHERE category =" OF_GAME ("category")

void
saper_tables_count_streaks_from (SaperDb *db, gint64 row)
{
  const char *before =
      "SELECT streak FROM games " IN_ITS_CATEGORY
      " AND started <" OF_GAME ("started") " ORDER BY started DESC, game DESC LIMIT 1";
  const char *onwards = SELECT_STREAKS IN_ITS_CATEGORY
      " AND started >=" OF_GAME ("started") " ORDER BY started, game";
  int streak = (int) saper_db_get (db, saper_db_query (db, before, "l", row), 0);

  count_streaks (db, saper_db_query (db, onwards, "l", row), streak, row);
}

void
saper_tables_count_all_streaks (SaperDb *db)
{
  count_streaks (
      db,
      saper_db_query (db, SELECT_STREAKS "WHERE category > 0 ORDER BY category, started, game", ""),
      0, 0);
}
