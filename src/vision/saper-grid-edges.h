#pragma once

#include <gio/gio.h>

#include "vision/saper-image.h"

G_BEGIN_DECLS

#define SAPER_BAND 8

/* An image as seen along one axis, so that the same code finds columns and rows. A picture has two:
 * the first runs along x and shows upright edges, and the second is its transpose. */
typedef struct
{
  int length;
  int breadth;
  int stride;
  int n_bands;
  guint8 *luma;  /* @breadth lines of @length pixels */
  guint8 *bands; /* for each SAPER_BAND lines, how strong an edge crosses them all at each pixel */
  guint8 softened[256]; /* contrasts on a scale where a faint line counts beside a bold digit */
} SaperEdges;

/* Fills @edges, with blanks once @cancellable (nullable) fires. Clear each of them afterwards. */
void saper_edges_init (SaperEdges edges[2], const SaperImage *image, GCancellable *cancellable);

void saper_edges_clear (SaperEdges *self);

/* Returns the line of pixels that is nearest to @across. */
static inline const guint8 *
saper_edges_get_line (const SaperEdges *self, double across)
{
  return self->luma + (gsize) CLAMP ((int) across, 0, self->breadth - 1) * self->stride;
}

G_END_DECLS
