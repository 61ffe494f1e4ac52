#pragma once

#include "core/saper-metrics.h"
#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* Games to rows and back, for use inside the store. Failures go to the connection. */

/* The start of a query whose rows saper_tables_read_entries() reads. */
#define SAPER_SELECT_ENTRIES                                                                       \
  "SELECT width, height, mines, mode, game, started, result, time_ms, bbbv, solved_bbbv, clicks, " \
  "speed, efficiency, ranked FROM games JOIN categories USING (category) "

/* Appends a SaperEntry for each row of @statement. */
void saper_tables_read_entries (SaperDb *db, sqlite3_stmt *statement, GArray *entries);

/* Reads the first four columns of the present row: width, height, mines and mode. */
SaperCategory saper_tables_read_category (SaperDb *db, sqlite3_stmt *statement);

/* Returns the key of @category, or 0 if it has no games. */
gint64 saper_tables_find_category (SaperDb *db, const SaperCategory *category);

/* Returns (transfer full) the game of @row, or NULL. */
SaperRecord *saper_tables_read_record (SaperDb *db, gint64 row);

/**
 * saper_tables_put:
 * @record: a game that has a layout
 * @may_rank: FALSE to keep it from the best times in any case
 *
 * Stores @record unless it is there already. Streaks are left to the functions below.
 *
 * Returns: its row, or 0 if nothing changed
 */
gint64 saper_tables_put (SaperDb *db, const SaperRecord *record, const SaperMetrics *metrics,
                         gboolean may_rank);

/* Brings the streaks up to date after the game of @row was put, or after any number were. */
void saper_tables_count_streaks_from (SaperDb *db, gint64 row);
void saper_tables_count_all_streaks (SaperDb *db);

G_END_DECLS
