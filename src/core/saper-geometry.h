#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define SAPER_MAX_SIDE 1000

/* A cell's index is y * width + x. This one stands for none, or for a place off the board. */
#define SAPER_NO_CELL (-1)

/* Lists the neighbours of @cell in reading order, and returns how many there are. */
static inline int
saper_list_neighbours (int width, int height, int cell, int neighbours[8])
{
  int x = cell % width;
  int y = cell / width;
  int n = 0;

  for (int row = MAX (y - 1, 0); row <= MIN (y + 1, height - 1); row++)
    for (int column = MAX (x - 1, 0); column <= MIN (x + 1, width - 1); column++)
      if (row != y || column != x)
        neighbours[n++] = row * width + column;

  return n;
}

/* Returns the index of a cell, or SAPER_NO_CELL off the board. */
static inline int
saper_cell_at (int width, int height, int x, int y)
{
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : SAPER_NO_CELL;
}

G_END_DECLS
