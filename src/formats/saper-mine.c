#include "formats/saper-mine.h"

#include <string.h>

char *
saper_mine_dup_text (const SaperPosition *position)
{
  static const char symbols[SAPER_N_CELL_KINDS + 1] = "012345678HHFHHF";
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%dx%dx%d\n", position->width, position->height, position->n_mines);
  for (int y = 0; y < position->height; y++)
    {
      for (int x = 0; x < position->width; x++)
        g_string_append_c (text, symbols[position->cells[y * position->width + x]]);
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

GBytes *
saper_mine_write (const SaperPosition *position)
{
  char *text = saper_mine_dup_text (position);

  return g_bytes_new_take (text, strlen (text));
}
