#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

#include "store/saper-history-entry.h"

G_BEGIN_DECLS

/* One connection to a history or a backup, for use inside the store. It keeps its first failure,
 * after which it does nothing and finds no rows, so a caller checks once, at the end. */
typedef struct _SaperDb SaperDb;

/* Returns (transfer full) where the history is. */
char *saper_db_dup_path (void);

/* Returns (transfer full) a connection that is not open yet. Its messages name @path. */
SaperDb *saper_db_new (const char *path, GCancellable *cancellable);
void saper_db_free (SaperDb *self);
const char *saper_db_get_name (SaperDb *self);

/* Each opens the connection and starts a transaction, which keeps writers waiting: on a file, or
 * on a copy of @bytes (nullable). */
void saper_db_begin (SaperDb *self, const char *path, gboolean writes);
void saper_db_begin_in_memory (SaperDb *self, GBytes *bytes);

/* After this it is too late to cancel. */
void saper_db_commit (SaperDb *self);

/* Writers take turns by a file of their own. SQLite's lock would not do: of two that found the
 * same damage, the second would replace the new history of the first. Returns what to close, or
 * -1. */
int saper_db_take_turn (SaperDb *self, const char *path);

/* Returns whether all went well so far. */
gboolean saper_db_check (SaperDb *self, GError **error);

/* Fails with @error (transfer full), or because a value in the file makes no sense. */
void saper_db_fail (SaperDb *self, GError *error);
void saper_db_fail_damaged (SaperDb *self);

/* Whether the first failure was damage. */
gboolean saper_db_is_damaged (SaperDb *self);

/* Reads the whole file, and fails if it is damaged. */
void saper_db_verify (SaperDb *self);

/* Returns (transfer full) the file's bytes, or NULL. */
GBytes *saper_db_serialize (SaperDb *self);

/**
 * saper_db_query:
 * @types: a letter for each value to bind: i int, l gint64, d double, s string, b GBytes
 *
 * Returns: (transfer none): the statement, for saper_db_next(); the same @sql starts it anew
 */
sqlite3_stmt *saper_db_query (SaperDb *self, const char *sql, const char *types, ...);
gboolean saper_db_next (SaperDb *self, sqlite3_stmt *statement);

/* Runs @statement, and returns its first number, or @fallback if it has none. */
gint64 saper_db_get (SaperDb *self, sqlite3_stmt *statement, gint64 fallback);

void saper_db_run_script (SaperDb *self, const char *sql);

#define saper_db_run(self, ...) saper_db_next (self, saper_db_query (self, __VA_ARGS__))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDb, saper_db_free)

G_END_DECLS
