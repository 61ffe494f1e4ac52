#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

#define SAPER_MAX_FILE_SIZE ((gsize) 64 * 1024 * 1024)

/* What a file holds: a game or a position, and NULL for the other. Either may be stolen. */
typedef struct
{
  const char *format; /* its name for scripts, such as "saper" */
  SaperRecord *record;
  SaperPosition *position;
} SaperFile;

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
void saper_file_free (SaperFile *self);

/* Whether it holds a game, and not just a board or a position. The game may have no moves yet. */
gboolean saper_file_has_game (const SaperFile *self);

/* Fails with SAPER_ERROR_INVALID unless it says where the mines are. */
gboolean saper_file_check_layout (const SaperFile *self, GError **error);

/* Fails with SAPER_ERROR_OPTION unless the ending of @file names a format that Saper writes. */
gboolean saper_file_check_ending (GFile *file, GError **error);

/* The same, but only for the ending of a format that Saper reads and does not write. */
gboolean saper_file_check_name (GFile *file, GError **error);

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

/* The same for a game or a position. */
gboolean saper_file_save_content (GFile *file, const SaperFile *content, GCancellable *cancellable,
                                  GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperFile, saper_file_free)

G_END_DECLS
