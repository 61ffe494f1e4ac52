#include "core/saper-layout.h"

#include <string.h>

/* Sums three rows, then three columns. That costs the same at any density, and vectorises. */
static void
count_row (const guint8 *restrict above, const guint8 *restrict row, const guint8 *restrict below,
           guint8 *restrict numbers, int width)
{
  guint8 sums[SAPER_MAX_SIDE + 2];

  sums[0] = sums[width + 1] = 0;
  for (int x = 0; x < width; x++)
    sums[x + 1] = above[x] + row[x] + below[x];
  for (int x = 0; x < width; x++)
    {
      guint8 around = sums[x] + sums[x + 1] + sums[x + 2];

      numbers[x] = row[x] ? SAPER_LAYOUT_MINE : around;
    }
}

SaperLayout *
saper_layout_new (int width, int height, const guint8 *mines)
{
  static const guint8 no_mines[SAPER_MAX_SIDE];
  SaperLayout *self;
  int n_mines = 0;

  g_return_val_if_fail (width >= 1 && width <= SAPER_MAX_SIDE, NULL);
  g_return_val_if_fail (height >= 1 && height <= SAPER_MAX_SIDE, NULL);

  for (int i = 0; i < width * height; i++)
    n_mines += mines[i];

  self = g_atomic_rc_box_alloc (sizeof *self + (gsize) width * height);
  self->width = width;
  self->height = height;
  self->n_mines = n_mines;

  for (int y = 0; y < height; y++)
    {
      const guint8 *row = &mines[y * width];

      count_row (y > 0 ? row - width : no_mines, row, y + 1 < height ? row + width : no_mines,
                 &self->cells[y * width], width);
    }

  return self;
}

SaperLayout *
saper_layout_ref (SaperLayout *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
saper_layout_unref (SaperLayout *self)
{
  g_atomic_rc_box_release (self);
}

gboolean
saper_layout_equal (const SaperLayout *self, const SaperLayout *other)
{
  return self->width == other->width && self->height == other->height
         && memcmp (self->cells, other->cells, (gsize) self->width * self->height) == 0;
}

char *
saper_layout_to_text (const SaperLayout *self)
{
  char *text = g_malloc ((gsize) (self->width + 1) * self->height + 1);
  char *p = text;

  for (int y = 0; y < self->height; y++)
    {
      for (int x = 0; x < self->width; x++)
        *p++ = saper_layout_has_mine (self, y * self->width + x) ? '*' : '.';
      *p++ = '\n';
    }
  *p = '\0';

  return text;
}
