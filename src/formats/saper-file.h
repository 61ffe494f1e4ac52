#pragma once

#include <gio/gio.h>

#include "formats/saper-content.h"

G_BEGIN_DECLS

#define SAPER_MAX_FILE_SIZE ((gsize) 64 * 1024 * 1024)

/**
 * saper_file_load:
 * @error: names the file. SAPER_ERROR_INVALID and SAPER_ERROR_TOO_NEW are about its content.
 *
 * Tells the format from the content, whatever the name. It blocks, on any thread.
 *
 * Returns: (transfer full) (nullable): the content
 */
SaperFile *saper_file_load (GFile *file, GCancellable *cancellable, GError **error);

/* The same for the rest of @stream, which has no name to put in @error. */
SaperFile *saper_file_read (GInputStream *stream, GCancellable *cancellable, GError **error);

/* The same for what is in memory, such as the clipboard's text or picture. A refusal says what
 * would be accepted. */
SaperFile *saper_file_read_bytes (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Whether @argument, from a command line or a drop, is itself a link, a code, a game ID or rows of
 * cells, to be read as bytes. Otherwise it names a file, which may be missing. */
gboolean saper_file_argument_is_text (const char *argument);

/* Fails with SAPER_ERROR_OPTION unless the ending of @file names a format that Saper writes. */
gboolean saper_file_check_ending (GFile *file, GError **error);

/* The same, but only for the ending of a format that Saper reads and does not write. */
gboolean saper_file_check_name (GFile *file, GError **error);

/* Whether the ending of @file is .mine. */
gboolean saper_file_names_position (GFile *file);

/* Returns (transfer full) @name with @ending, in place of any format's ending that it has. */
char *saper_file_change_ending (const char *name, const char *ending);

/**
 * saper_file_replace:
 *
 * Makes @bytes the content of @file, or of the file that it links to. A local file is replaced
 * whole or not at all, and keeps its mode. It blocks, on any thread.
 */
gboolean saper_file_replace (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/**
 * saper_file_save:
 *
 * Writes @record in the format that the ending of @file names, or as .saper if it names none. A
 * .mine file gets the position as it stands, or as it stood before the losing move. If that fails,
 * or saper_file_check_name() does, a local file stays as it was. It blocks, on any thread.
 */
gboolean saper_file_save (GFile *file, const SaperRecord *record, GCancellable *cancellable,
                          GError **error);

/* The same for a game or a position. A position is written as .mine, also if @file has no
 * format's ending. */
gboolean saper_file_save_content (GFile *file, const SaperFile *content, GCancellable *cancellable,
                                  GError **error);

G_END_DECLS
