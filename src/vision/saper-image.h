#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A view of pixels that something else owns, laid out as in a GdkPixbuf. */
typedef struct
{
  const guint8 *data;
  int width;
  int height;
  int rowstride; /* in bytes */
  int channels;  /* 3 for RGB or 4 for RGBA, 8 bits each; alpha is ignored */
} SaperImage;

/* Returns the red, green and blue of a pixel, which must lie in the image. */
static inline const guint8 *
saper_image_get_pixel (const SaperImage *self, int x, int y)
{
  return self->data + (gssize) y * self->rowstride + (gssize) x * self->channels;
}

G_END_DECLS
