/* The only passes over every pixel. Their inner loops have a fixed length and local results, which
 * lets the compiler use vector instructions. Colour is left out, since JPEG smears it. */

#include "vision/saper-grid-edges.h"

#include <math.h>
#include <string.h>

#define CHUNK 16
#define FULL_CONTRAST 30

static int
round_up (int n)
{
  return (n + CHUNK - 1) / CHUNK * CHUNK;
}

static void
allocate (SaperEdges *self, int length, int breadth)
{
  self->length = length;
  self->breadth = breadth;
  self->stride = round_up (length) + CHUNK;
  self->n_bands = breadth / SAPER_BAND;
  self->luma = g_malloc0_n (round_up (breadth) + 1, self->stride);
  self->bands = g_malloc0_n (self->n_bands + 1, self->stride);

  for (int contrast = 0; contrast < 256; contrast++)
    self->softened[contrast] = (guint8) (8 * sqrt (MIN (contrast, FULL_CONTRAST) + 1) - 8);
}

static void
read_luma (const SaperImage *image, int y, guint8 *luma)
{
  const guint8 *pixel = saper_image_get_pixel (image, 0, y);
  int channels = image->channels;
  int width = image->width;

  for (int x = 0; x < width; x++, pixel += channels)
    luma[x] = (guint8) ((5 * pixel[0] + 9 * pixel[1] + 2 * pixel[2]) >> 4);
}

/* Four perfect shuffles of a square's bytes swap its rows with its columns. */
static void
transpose_square (const SaperEdges *from, SaperEdges *to, int x, int y)
{
  guint8 square[CHUNK * CHUNK];
  guint8 shuffled[CHUNK * CHUNK];

  for (gsize i = 0; i < CHUNK; i++)
    memcpy (square + i * CHUNK, from->luma + (y + i) * from->stride + x, CHUNK);

  for (int turn = 0; turn < 4; turn++)
    {
      for (gsize i = 0; i < sizeof square / 2; i++)
        {
          shuffled[2 * i] = square[i];
          shuffled[2 * i + 1] = square[i + sizeof square / 2];
        }
      memcpy (square, shuffled, sizeof square);
    }

  for (gsize i = 0; i < CHUNK; i++)
    memcpy (to->luma + (x + i) * to->stride + y, square + i * CHUNK, CHUNK);
}

/* Sums the slopes of half a band, at the CHUNK pixels after @luma. */
static inline void
sum_slopes (const guint8 *luma, gsize stride, gint16 *restrict slopes)
{
  const guint8 *a = luma;
  const guint8 *b = a + stride;
  const guint8 *c = b + stride;
  const guint8 *d = c + stride;

  for (int i = 0; i < CHUNK; i++)
    slopes[i] = (gint16) (a[i + 2] + b[i + 2] + c[i + 2] + d[i + 2] - a[i] - b[i] - c[i] - d[i]);
}

/* An edge counts as far as both halves of the band agree on it, which most of text does not. */
static void
measure_band (SaperEdges *self, gsize band)
{
  gsize stride = self->stride;
  const guint8 *luma = self->luma + band * SAPER_BAND * stride;
  guint8 *strengths = self->bands + band * stride;

  for (int x = 0; x < self->length; x += CHUNK)
    {
      gint16 upper[CHUNK];
      gint16 lower[CHUNK];
      guint8 contrasts[CHUNK];
      guint8 any = 0;

      sum_slopes (luma + x, stride, upper);
      sum_slopes (luma + x + SAPER_BAND / 2 * stride, stride, lower);
      for (int i = 0; i < CHUNK; i++)
        {
          gint16 rise = MIN (upper[i], lower[i]);
          gint16 fall = (gint16) -MAX (upper[i], lower[i]);
          gint16 agreed = MAX (rise, fall);

          contrasts[i] = (guint8) (MAX (agreed, 0) >> 2);
          any |= contrasts[i];
        }

      if (any != 0)
        for (int i = 0; i < CHUNK; i++)
          strengths[x + 1 + i] = self->softened[contrasts[i]];
    }

  /* The end of the image is no edge. */
  memset (strengths + self->length - 1, 0, stride - self->length + 1);
}

void
saper_edges_init (SaperEdges edges[2], const SaperImage *image, GCancellable *cancellable)
{
  allocate (&edges[0], image->width, image->height);
  allocate (&edges[1], image->height, image->width);

  for (int top = 0; top < image->height && !g_cancellable_is_cancelled (cancellable); top += CHUNK)
    {
      for (int y = top; y < MIN (top + CHUNK, image->height); y++)
        read_luma (image, y, edges[0].luma + (gsize) y * edges[0].stride);
      for (int x = 0; x < image->width; x += CHUNK)
        transpose_square (&edges[0], &edges[1], x, top);
    }

  for (int axis = 0; axis < 2; axis++)
    for (int i = 0; i < edges[axis].n_bands && !g_cancellable_is_cancelled (cancellable); i++)
      measure_band (&edges[axis], i);
}

void
saper_edges_clear (SaperEdges *self)
{
  g_clear_pointer (&self->luma, g_free);
  g_clear_pointer (&self->bands, g_free);
}
