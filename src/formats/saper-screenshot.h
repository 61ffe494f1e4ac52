#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "formats/saper-content.h"

G_BEGIN_DECLS

#define SAPER_MAX_MEGAPIXELS 40

/* Whether @bytes begin as a PNG or a JPEG does. */
gboolean saper_screenshot_recognise (GBytes *bytes);

/**
 * saper_screenshot_decode:
 * @cancellable: (nullable)
 * @error: SAPER_ERROR_INVALID, or cancellation
 *
 * Refuses a picture of more than SAPER_MAX_MEGAPIXELS million pixels by its header alone.
 *
 * Returns: (transfer full) (nullable): the picture as the reader sees it, and as the area of a
 *   SaperFile measures it: upright, and on white where it was transparent
 */
GdkPixbuf *saper_screenshot_decode (GBytes *bytes, GCancellable *cancellable, GError **error);

/* Fills @content with the position that the picture shows, its doubts, its area and @bytes. */
gboolean saper_screenshot_read (GBytes *bytes, SaperFile *content, GCancellable *cancellable,
                                GError **error);

G_END_DECLS
