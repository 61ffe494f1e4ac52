#pragma once

#include "store/saper-history-db.h"

G_BEGIN_DECLS

/* A SaperEntry as a row of the table "games", for use inside the store. Failures go to the
 * connection. */

/* The column "category" of an imported game that is not claimed, which keeps it out of the player's
 * own figures. */
#define SAPER_IMPORTED_KEY (-1)

/* Appends a SaperEntry for each game that the SQL @clauses pick. The rest are values to bind. */
#define saper_row_select(db, entries, clauses, ...)                                                \
  saper_row_select_values (db, entries, clauses, SAPER_DB_VALUES (__VA_ARGS__))
void saper_row_select_values (SaperDb *db, GArray *entries, const char *clauses,
                              const SaperDbValue *values);

/* Reads the first four columns of the present row: width, height, mines and mode. */
SaperCategory saper_row_read_category (SaperDb *db, sqlite3_stmt *statement);

/* Writes @stored (nullable) as a SaperEntry names its player. */
void saper_row_label_player (const char *stored, char player[SAPER_PLAYER_SIZE]);

const char *saper_row_get_sort_column (SaperSort sort);

/* What a row holds beside its entry. */
typedef struct
{
  const char *id;
  gint64 category; /* its key */
  const char *board;
  const char *player; /* in full, and written in place of the entry's */
  gboolean fair;      /* whether it may be ranked, if it is the player's own and its board is new */
} SaperRowKeys;

/* Writes @entry over its row, or with a row of 0 as a new one. Returns the row. */
gint64 saper_row_write (SaperDb *db, const SaperEntry *entry, const SaperRowKeys *keys);

/* Writes what the moves tell over the row of @entry: its figures, its rules and whether it is fair.
 */
void saper_row_write_measured (SaperDb *db, const SaperEntry *entry, gboolean fair);

G_END_DECLS
