#include "common/pictures.h"

#include <string.h>

SaperLayout *
layout_from_picture (const char *picture)
{
  int width = (int) strcspn (picture, "\n");
  int height = (int) strlen (picture) / (width + 1);
  g_autofree guint8 *mines = g_malloc0 (strlen (picture));

  g_assert_cmpint (strlen (picture) % (width + 1), ==, 0);
  for (int cell = 0; cell < width * height; cell++)
    {
      char symbol = picture[cell + cell / width];

      g_assert_true (symbol == '.' || symbol == '*');
      mines[cell] = symbol == '*';
    }

  return saper_layout_new (width, height, mines);
}

SaperBoard *
board_from_picture (const char *picture)
{
  g_autoptr (SaperLayout) layout = layout_from_picture (picture);

  return saper_board_new_for_layout (layout);
}

SaperPosition *
position_from_picture (const char *picture, int n_mines)
{
  int width = (int) strcspn (picture, "\n");
  SaperPosition *position =
      saper_position_new (width, (int) strlen (picture) / (width + 1), n_mines);

  for (int cell = 0; cell < width * position->height; cell++)
    {
      char symbol = picture[cell + cell / width];

      if (symbol != '#')
        position->cells[cell] = symbol == 'F' ? SAPER_CELL_FLAG : symbol - '0';
    }

  return position;
}

int
count_fitting_layouts (const SaperPosition *position, guint32 numbers, guint32 *counts)
{
  int area = position->width * position->height;
  guint32 closed = 0, mines = 0;
  int n = 0;

  for (int cell = 0; cell < area; cell++)
    closed |= (guint32) !saper_cell_is_open (position->cells[cell]) << cell;

  do
    {
      gboolean fits = TRUE;

      for (int cell = 0; cell < area && fits; cell++)
        if ((numbers & ~closed) >> cell & 1)
          {
            int around[8];
            int need = position->cells[cell];

            for (int i = saper_list_neighbours (position->width, position->height, cell, around);
                 i > 0; i--)
              need -= (int) (mines >> around[i - 1] & 1);
            fits = need == 0;
          }
      counts[__builtin_popcount (mines)] += fits;
      n += fits;
      mines = (mines - closed) & closed;
    }
  while (mines != 0);

  return n;
}
