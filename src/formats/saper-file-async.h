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

/* saper_file_read_bytes() on a thread, which keeps a reference to @bytes. */
void saper_file_read_bytes_async (GBytes *bytes, GCancellable *cancellable,
                                  GAsyncReadyCallback callback, gpointer data);
SaperFile *saper_file_read_bytes_finish (GAsyncResult *result, GError **error);

/* Saves a copy of @position as .mine, on a thread. It ends with saper_file_save_finish(). */
void saper_file_save_position_async (GFile *file, const SaperPosition *position,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer data);

G_END_DECLS
