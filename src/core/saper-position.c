#include "core/saper-position.h"

#include <string.h>

SaperPosition *
saper_position_new (int width, int height, int n_mines)
{
  SaperPosition *self;

  g_return_val_if_fail (width >= 1 && width <= SAPER_MAX_SIDE, NULL);
  g_return_val_if_fail (height >= 1 && height <= SAPER_MAX_SIDE, NULL);

  self = g_malloc (sizeof *self + (gsize) width * height);
  self->width = width;
  self->height = height;
  self->n_mines = n_mines;
  memset (self->cells, SAPER_CELL_HIDDEN, (gsize) width * height);

  return self;
}

SaperPosition *
saper_position_copy (const SaperPosition *self)
{
  return g_memdup2 (self, sizeof *self + (gsize) self->width * self->height);
}

void
saper_position_free (SaperPosition *self)
{
  g_free (self);
}

int
saper_position_count_around (const SaperPosition *self, int cell, SaperCell kind)
{
  int around[8];
  int n = saper_list_neighbours (self->width, self->height, cell, around);
  int count = 0;

  for (int i = 0; i < n; i++)
    count += self->cells[around[i]] == kind;

  return count;
}

int
saper_position_list_chord (const SaperPosition *self, int cell, int cells[8])
{
  int around[8];
  int n_around;
  int n = 0;

  if (saper_position_count_around (self, cell, SAPER_CELL_FLAG) != self->cells[cell])
    return 0;

  n_around = saper_list_neighbours (self->width, self->height, cell, around);
  for (int i = 0; i < n_around; i++)
    if (saper_cell_can_open (self->cells[around[i]]))
      cells[n++] = around[i];

  return n;
}

int
saper_position_find_unsolved (const SaperPosition *self, int cell)
{
  int area = self->width * self->height;

  for (int i = 1; i <= area; i++)
    {
      int next = (cell + i) % area;

      if (saper_cell_is_open (self->cells[next])
          && (saper_position_count_around (self, next, SAPER_CELL_HIDDEN) > 0
              || saper_position_count_around (self, next, SAPER_CELL_QUESTION) > 0))
        return next;
    }

  return SAPER_NO_CELL;
}

char *
saper_position_to_text (const SaperPosition *self)
{
  static const char symbols[SAPER_N_CELL_KINDS + 1] = "012345678#?F*!X";
  GString *text = g_string_sized_new ((gsize) (self->width + 1) * self->height);

  for (int y = 0; y < self->height; y++)
    {
      for (int x = 0; x < self->width; x++)
        g_string_append_c (text, symbols[self->cells[y * self->width + x]]);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}
