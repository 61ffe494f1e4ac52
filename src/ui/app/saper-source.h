#pragma once

#include "formats/saper-file.h"

G_BEGIN_DECLS

/* What the player brought, before it is read. Any member may be NULL. */
typedef struct
{
  GFile *file;
  GBytes *text;
  GBytes *picture;     /* a PNG or a JPEG, which is read if the others are of no use */
  gboolean is_several; /* it was more than one file, and so is refused */
} SaperSource;

/* Both return (transfer full). An argument is a file, "-" for standard input, or text. */
SaperSource *saper_source_new_for_file (GFile *file);
SaperSource *saper_source_new_for_argument (const char *argument);
void saper_source_free (SaperSource *self);

/* Takes the file of a text/uri-list. Any other URI is text, so that nothing is ever fetched. */
void saper_source_set_uris (SaperSource *self, const char *list);

/* Reads @self (transfer full) on a thread. Cancelling answers at once, even while a pipe does not.
 */
void saper_source_read_async (SaperSource *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer data);
SaperFile *saper_source_read_finish (GAsyncResult *result, GError **error);

G_END_DECLS
