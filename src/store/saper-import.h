#pragma once

#include <gio/gio.h>

#include "store/saper-history-damage.h"

G_BEGIN_DECLS

/* Brings the replays under a folder into the history, apart from the player's own games. */
typedef struct
{
  GFile *folder;

  /* Another thread may read these two with g_atomic_int_get(). */
  int n_files; /* 0 until all are found */
  int n_read;

  int n_imported;
  int n_duplicates;
  SaperDamage damage;  /* that the history had */
  GPtrArray *failures; /* a line for each file or subfolder that was not read: its name and why */
} SaperImport;

/* Returns (transfer full) an import that has not touched the disk. */
SaperImport *saper_import_new (GFile *folder);
void saper_import_unref (SaperImport *self);

/* Blocks, on any thread. It fails if cancelled, or for want of the folder or the history; what was
 * imported until then stays, and is counted. */
gboolean saper_import_run (SaperImport *self, GCancellable *cancellable, GError **error);

/* The same on a thread, which keeps a reference. Until @callback, read only the progress. */
void saper_import_run_async (SaperImport *self, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer data);
gboolean saper_import_run_finish (GAsyncResult *result, GError **error);

/* Returns (transfer full) the counts as translated sentences, one a line. */
char *saper_import_describe (const SaperImport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperImport, saper_import_unref)

G_END_DECLS
