#pragma once

#include "store/saper-history-row.h"
#include "store/saper-packed-game.h"

G_BEGIN_DECLS

/* Whole games into the tables and back, for use inside the store. Failures go to the connection. */

/* Returns the key of @category, or 0 if it has no games. */
gint64 saper_tables_find_category (SaperDb *db, const SaperCategory *category);

/* Returns (transfer full) the game of @row, or NULL. */
SaperRecord *saper_tables_read_record (SaperDb *db, gint64 row);

/* Returns (transfer full) the game that was stored as @packed, or NULL if that is damaged or
 * @too_new (out). Any thread may call it. */
SaperRecord *saper_tables_unpack (GBytes *packed, gboolean *too_new);

/* Reads every page, game and answer, and fails if one is damaged. */
void saper_tables_verify (SaperDb *db);

/* Whether the game is ranked if it is the player's own and its board is new. */
gboolean saper_tables_is_fair (const SaperRecord *record, const SaperMetrics *metrics,
                               gboolean imported);

/* Ranks the claimed games on the board of the game of @row anew. */
void saper_tables_rank_board (SaperDb *db, gint64 row);

/* Makes the games that were imported under @name the player's own, or takes that back. */
void saper_tables_claim (SaperDb *db, const char *name, gboolean claimed);

typedef enum
{
  SAPER_ORIGIN_PLAYED,
  SAPER_ORIGIN_UNRANKED, /* played, and kept from the best times in any case */
  SAPER_ORIGIN_IMPORTED,
} SaperOrigin;

/* Whether saper_tables_put() would store @record. */
gboolean saper_tables_lack (SaperDb *db, const SaperRecord *record, SaperOrigin origin);

/* Stores the game unless it is there already, and returns its row, or 0 if nothing changed. A game
 * that was played here takes the place of its imported copy, and so does a copy that owns up to an
 * aid. Streaks are left to the functions below. */
gint64 saper_tables_put (SaperDb *db, const SaperPackedGame *packed, SaperOrigin origin);

/* Brings the streaks up to date after the game of @row was put, or after any number were. */
void saper_tables_count_streaks_from (SaperDb *db, gint64 row);
void saper_tables_count_all_streaks (SaperDb *db);

G_END_DECLS
