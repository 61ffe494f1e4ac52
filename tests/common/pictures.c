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
