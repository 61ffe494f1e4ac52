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

/* How long one who waits for a lock sleeps between tries. */
#define SAPER_DB_WAIT_STEP (5 * G_TIME_SPAN_MILLISECOND)

/* Writers take turns by a file of their own. SQLite's lock would not do: of two that found the
 * same damage, the second would replace the new history of the first. Returns what to close, or
 * -1. */
int saper_db_take_turn (SaperDb *self, const char *path);

/* Returns whether all went well so far. */
gboolean saper_db_check (SaperDb *self, GError **error);

/* Fails with @error (transfer full), or because a value in the file makes no sense. */
void saper_db_fail (SaperDb *self, GError *error);
void saper_db_fail_damaged (SaperDb *self);

/* Fails because a stored game is from a later version. */
void saper_db_fail_too_new (SaperDb *self);

/* Whether the first failure was damage. */
gboolean saper_db_is_damaged (SaperDb *self);

/* Reads the whole file, and fails if it is damaged. */
void saper_db_verify (SaperDb *self);

/* Returns (transfer full) the file's bytes, or NULL. */
GBytes *saper_db_serialize (SaperDb *self);

/* A value to bind. Make one with the macros below, whose types the compiler checks. */
typedef struct
{
  int type; /* one of SQLite's, or 0 at the end of a list */
  union
  {
    gint64 number;
    double real;
    const char *text;
    GBytes *bytes;
  };
} SaperDbValue;

#define SAPER_DB_INT(value) ((SaperDbValue){ SQLITE_INTEGER, .number = (value) })
#define SAPER_DB_REAL(value) ((SaperDbValue){ SQLITE_FLOAT, .real = (value) })
#define SAPER_DB_TEXT(value) ((SaperDbValue){ SQLITE_TEXT, .text = (value) })
#define SAPER_DB_BLOB(value) ((SaperDbValue){ SQLITE_BLOB, .bytes = (value) })
#define SAPER_DB_NULL ((SaperDbValue){ .type = SQLITE_NULL })
#define SAPER_DB_VALUES(...) ((const SaperDbValue[]){ __VA_ARGS__ __VA_OPT__ (, ){ 0 } })

/* Returns (transfer none) the statement with copies of the values bound, for saper_db_next(). The
 * same @sql starts it anew. */
#define saper_db_query(self, sql, ...)                                                             \
  saper_db_query_values (self, sql, SAPER_DB_VALUES (__VA_ARGS__))
sqlite3_stmt *saper_db_query_values (SaperDb *self, const char *sql, const SaperDbValue *values);
gboolean saper_db_next (SaperDb *self, sqlite3_stmt *statement);

/* Runs @statement, and returns its first number, or @fallback if it has none. */
gint64 saper_db_get (SaperDb *self, sqlite3_stmt *statement, gint64 fallback);

/* Returns (transfer full) a copy of a @column of the present row. */
GBytes *saper_db_dup_blob (sqlite3_stmt *statement, int column);

/* Copies the text of a @column of the present row, cut to fit. No value is no text. */
void saper_db_copy_text (sqlite3_stmt *statement, int column, char *text, gsize size);

void saper_db_run_script (SaperDb *self, const char *sql);

#define saper_db_run(self, ...) saper_db_next (self, saper_db_query (self, __VA_ARGS__))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperDb, saper_db_free)

G_END_DECLS
