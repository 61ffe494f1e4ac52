#include "store/saper-history-salvage.h"

#include "core/saper-error.h"
#include "store/saper-history-pages.h"
#include "store/saper-history-schema.h"

struct _SaperSalvage
{
  GArray *finds; /* in the order of their rows, so the first on a board is again the ranked one */
  int n_games;
  gboolean damaged;
};

static void
clear_find (gpointer find)
{
  g_bytes_unref (((SaperFind *) find)->packed);
}

static void
read_tables (SaperDb *db, GArray *finds)
{
  sqlite3_stmt *games = saper_db_query (
      db, "SELECT game, ranked, imported, gzip FROM games LEFT JOIN records USING (game)"
          " ORDER BY game");

  while (saper_db_next (db, games))
    {
      const void *packed = sqlite3_column_blob (games, 3);
      SaperFind find = {
        .row = sqlite3_column_int64 (games, 0),
        .origin = sqlite3_column_int (games, 2)   ? SAPER_ORIGIN_IMPORTED
                  : sqlite3_column_int (games, 1) ? SAPER_ORIGIN_PLAYED
                                                  : SAPER_ORIGIN_UNRANKED,
        .packed = g_bytes_new (packed, sqlite3_column_bytes (games, 3)),
      };

      g_array_append_val (finds, find);
    }
}

SaperSalvage *
saper_salvage_new (const char *path, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperSalvage) self = g_new0 (SaperSalvage, 1);
  g_autoptr (SaperDb) db = saper_db_new (path, cancellable);
  g_autoptr (GError) failure = NULL;

  self->finds = g_array_new (FALSE, FALSE, sizeof (SaperFind));
  g_array_set_clear_func (self->finds, clear_find);

  /* An old file is upgraded in memory, and stays as it is. */
  saper_db_begin_in_memory (db, bytes);
  if (saper_schema_check (db) == SAPER_SCHEMA_BLANK)
    saper_db_fail_damaged (db);
  saper_db_verify (db);
  saper_schema_upgrade (db);
  read_tables (db, self->finds);
  self->n_games = (int) self->finds->len;
  if (saper_db_check (db, &failure))
    return g_steal_pointer (&self);

  if (g_error_matches (failure, SAPER_ERROR, SAPER_ERROR_TOO_NEW))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_array_set_size (self->finds, 0);
  self->damaged = TRUE;
  self->n_games = saper_pages_search (bytes, self->finds, cancellable);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
saper_salvage_free (SaperSalvage *self)
{
  g_array_unref (self->finds);
  g_free (self);
}

gboolean
saper_salvage_is_hopeless (const SaperSalvage *self)
{
  return self->damaged && self->finds->len == 0;
}

static int
go_through (const SaperSalvage *self, SaperDb *db, gboolean stores, SaperDamage *damage)
{
  g_autoptr (GHashTable) whole = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) lacking = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < self->finds->len && saper_db_check (db, NULL); i++)
    {
      const SaperFind *find = &g_array_index (self->finds, SaperFind, i);
      g_autoptr (SaperRecord) record = saper_tables_unpack (
          db, g_bytes_get_data (find->packed, NULL), g_bytes_get_size (find->packed));

      if (record == NULL)
        continue;

      g_hash_table_add (whole, g_strdup (record->id));
      if (!saper_tables_lack (db, record, find->origin))
        continue;

      g_hash_table_add (lacking, g_strdup (record->id));
      if (stores)
        {
          g_autoptr (SaperPackedGame) packed = saper_packed_game_new (g_steal_pointer (&record));

          saper_tables_put (db, packed, find->origin);
        }
    }

  damage->n_salvaged = (int) g_hash_table_size (whole);
  damage->n_lost = MAX (0, self->n_games - damage->n_salvaged);
  damage->found = saper_db_check (db, NULL) && (self->damaged || damage->n_lost > 0);

  return (int) g_hash_table_size (lacking);
}

int
saper_salvage_merge (const SaperSalvage *self, SaperDb *db, SaperDamage *damage)
{
  int n_added = go_through (self, db, TRUE, damage);

  saper_tables_count_all_streaks (db);
  return n_added;
}

int
saper_salvage_compare (const SaperSalvage *self, SaperDb *db, SaperDamage *damage)
{
  return go_through (self, db, FALSE, damage);
}
