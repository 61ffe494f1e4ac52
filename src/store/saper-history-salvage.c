#include "store/saper-history-salvage.h"

#include "core/saper-error.h"
#include "core/saper-parallel.h"
#include "store/saper-answers.h"
#include "store/saper-history-pages.h"
#include "store/saper-history-schema.h"

struct _SaperSalvage
{
  GArray *finds;   /* in the order of their rows, so the first on a board is again the ranked one */
  GArray *answers; /* SaperAnswerRow */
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
  sqlite3_stmt *games =
      saper_db_query (db, "SELECT game, ranked, imported, gzip, category > 0, game IN outdated"
                          " FROM games LEFT JOIN records USING (game) ORDER BY game");

  while (saper_db_next (db, games))
    {
      SaperFind find = {
        .row = sqlite3_column_int64 (games, 0),
        .origin = sqlite3_column_int (games, 2)   ? SAPER_ORIGIN_IMPORTED
                  : sqlite3_column_int (games, 1) ? SAPER_ORIGIN_PLAYED
                                                  : SAPER_ORIGIN_UNRANKED,
        .claimed = sqlite3_column_int (games, 4) != 0,
        .is_old = sqlite3_column_int (games, 5) != 0,
        .packed = saper_db_dup_blob (games, 3),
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
  self->answers = g_array_new (FALSE, FALSE, sizeof (SaperAnswerRow));

  /* An old file is upgraded in memory, and stays as it is. */
  saper_db_begin_in_memory (db, bytes);
  if (saper_schema_check (db) == SAPER_SCHEMA_BLANK)
    saper_db_fail_damaged (db);
  saper_db_verify (db);
  saper_schema_upgrade (db);
  read_tables (db, self->finds);
  self->damaged = !saper_answers_read (db, self->answers);
  self->n_games = (int) self->finds->len;
  if (saper_db_check (db, &failure))
    return g_steal_pointer (&self);

  if (g_error_matches (failure, SAPER_ERROR, SAPER_ERROR_TOO_NEW))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }

  g_array_set_size (self->finds, 0);
  g_array_set_size (self->answers, 0);
  self->damaged = TRUE;
  self->n_games = saper_pages_search (bytes, self->finds, self->answers, cancellable);

  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL : g_steal_pointer (&self);
}

void
saper_salvage_free (SaperSalvage *self)
{
  g_array_unref (self->finds);
  g_array_unref (self->answers);
  g_free (self);
}

gboolean
saper_salvage_is_hopeless (const SaperSalvage *self)
{
  return self->damaged && self->finds->len == 0 && self->answers->len == 0;
}

gboolean
saper_salvage_has_answers (const SaperSalvage *self)
{
  return self->answers->len > 0;
}

typedef struct
{
  const GArray *finds;
  SaperDb *db;
  gboolean stores;
  GHashTable *whole;   /* ids */
  GHashTable *lacking; /* ids */
  GHashTable *claims;  /* for each name, how many more of its games were claimed than were not */
} Pass;

typedef struct
{
  const SaperFind *find;
  SaperRecord *record;     /* NULL if it cannot be read */
  SaperPackedGame *packed; /* which owns the record, if the pass stores */
  gboolean too_new;
} Game;

static gpointer
unpack (gint64 index, gpointer data, GCancellable *cancellable, gboolean *is_last)
{
  const Pass *pass = data;
  Game *game = g_new0 (Game, 1);

  game->find = &g_array_index (pass->finds, SaperFind, index);
  game->record = saper_tables_unpack (game->find->packed, &game->too_new);
  if (game->record != NULL && pass->stores)
    game->packed = saper_packed_game_new (game->record);

  return game;
}

static void
game_free (gpointer data)
{
  Game *game = data;

  if (game->packed != NULL)
    saper_packed_game_free (game->packed);
  else
    g_clear_pointer (&game->record, saper_record_free);
  g_free (game);
}

static void
note_claim (Pass *pass, const char *name, gboolean claimed)
{
  int votes = GPOINTER_TO_INT (g_hash_table_lookup (pass->claims, name)) + (claimed ? 1 : -1);

  g_hash_table_insert (pass->claims, g_strdup (name), GINT_TO_POINTER (votes));
}

static gboolean
take (gpointer result, gpointer data)
{
  const Game *game = result;
  const SaperRecord *record = game->record;
  SaperOrigin origin = game->find->origin;
  Pass *pass = data;

  if (game->too_new)
    saper_db_fail_too_new (pass->db);
  if (record == NULL)
    return !game->too_new;

  if (origin == SAPER_ORIGIN_IMPORTED)
    note_claim (pass, record->player != NULL ? record->player : "", game->find->claimed);
  else if (game->find->is_old && saper_level_for_rules (&record->rules) == NULL)
    origin = SAPER_ORIGIN_PLAYED;

  g_hash_table_add (pass->whole, g_strdup (record->id));
  if (pass->stores ? saper_tables_put (pass->db, game->packed, origin) != 0
                   : saper_tables_lack (pass->db, record, origin))
    g_hash_table_add (pass->lacking, g_strdup (record->id));

  return saper_db_check (pass->db, NULL);
}

static SaperLack
go_through (const SaperSalvage *self, SaperDb *db, gboolean stores, SaperDamage *damage)
{
  static const SaperLoop loop = { unpack, take, game_free, .backlog = 16 };
  g_autoptr (GHashTable) whole = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) lacking = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) claims = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer name, votes;
  int n_answers = 0;

  saper_parallel_run (&loop, self->finds->len,
                      &(Pass){ self->finds, db, stores, whole, lacking, claims }, NULL);

  for (g_hash_table_iter_init (&iter, claims); g_hash_table_iter_next (&iter, &name, &votes);)
    if (stores && GPOINTER_TO_INT (votes) > 0)
      saper_tables_claim (db, name, TRUE);

  for (guint i = 0; i < self->answers->len; i++)
    {
      const SaperAnswerRow *row = &g_array_index (self->answers, SaperAnswerRow, i);

      n_answers += stores ? saper_answers_put (db, row) : saper_answers_lack (db, row);
    }

  damage->n_salvaged = (int) g_hash_table_size (whole);
  damage->n_lost = MAX (0, self->n_games - damage->n_salvaged);
  damage->found = saper_db_check (db, NULL) && (self->damaged || damage->n_lost > 0);

  return (SaperLack){ (int) g_hash_table_size (lacking), n_answers };
}

SaperLack
saper_salvage_merge (const SaperSalvage *self, SaperDb *db, SaperDamage *damage)
{
  SaperLack added = go_through (self, db, TRUE, damage);

  saper_tables_count_all_streaks (db);
  return added;
}

SaperLack
saper_salvage_compare (const SaperSalvage *self, SaperDb *db, SaperDamage *damage)
{
  return go_through (self, db, FALSE, damage);
}
