#pragma once

#include "formats/saper-file.h"

G_BEGIN_DECLS

/* saper_file_load() on a thread. Cancelling answers at once, even while the disk does not. */
void saper_file_load_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer data);
SaperFile *saper_file_load_finish (GFile *file, GAsyncResult *result, GError **error);

/* saper_file_save() on a thread, of @record (transfer full). */
void saper_file_save_async (GFile *file, SaperRecord *record, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
gboolean saper_file_save_finish (GFile *file, GAsyncResult *result, GError **error);

G_END_DECLS
