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

/* Each returns (transfer full) a connection, which may have failed already. It sees one state of
 * the file for as long as it lives, and keeps writers waiting. */
SaperDb *saper_db_open (GCancellable *cancellable);
SaperDb *saper_db_open_backup (const char *path, GCancellable *cancellable);
void saper_db_free (SaperDb *self);

/* Runs @func in one transaction on the history. If that proves damaged, sets it aside, runs @func
 * again on a new one, and says so in @error. */
typedef void SaperDbFunc (SaperDb *db, gpointer data);
gboolean saper_db_write (SaperDbFunc *func, gpointer data, GCancellable *cancellable,
                         GError **error);

/* Returns whether all went well so far. */
gboolean saper_db_check (SaperDb *self, GError **error);

/* Fails with @error (transfer full), or because a value in the file makes no sense. */
void saper_db_fail (SaperDb *self, GError *error);
void saper_db_fail_damaged (SaperDb *self);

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

#define saper_db_run(self, ...) saper_db_next (self, saper_db_query (self, __VA_ARGS__))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDb, saper_db_free)

G_END_DECLS
