#include "cli/saper-picture.h"

#include <glib/gi18n.h>

#include "formats/saper-row.h"

#define EMOJI_COLUMNS 2

const char *
saper_picture_get_state_name (SaperState state)
{
  g_autoptr (GEnumClass) states = g_type_class_ref (SAPER_TYPE_STATE);

  return g_enum_get_value (states, (int) state)->value_nick;
}

static int
count_digits (int number)
{
  return g_snprintf (NULL, 0, "%d", number);
}

/* A number that is wider than its cell is written downwards. */
static void
append_column_numbers (GString *text, int width, int margin, gboolean ascii)
{
  int per_line = ascii ? 1 : EMOJI_COLUMNS;
  int n_lines = (count_digits (width - 1) + per_line - 1) / per_line;
  int length = n_lines * per_line;

  for (int start = 0; start < length; start += per_line)
    {
      g_string_append_printf (text, "%*s ", margin, "");
      for (int x = 0; x < width; x++)
        {
          g_autofree char *number = g_strdup_printf ("%*d", length, x);

          if (x > 0 && !ascii)
            g_string_append_c (text, ' ');
          g_string_append_len (text, number + start, per_line);
        }
      g_string_append_c (text, '\n');
    }
}

static void
append_emoji_row (GString *text, const SaperPosition *position, int y)
{
  for (int x = 0; x < position->width; x++)
    {
      g_string_append (text, saper_row_emoji[position->cells[y * position->width + x]]);
      g_string_append_c (text, x + 1 < position->width ? ' ' : '\n');
    }
}

static void
append_state (GString *text, SaperBoard *board, int start, gboolean ascii)
{
  SaperState state = saper_board_get_state (board);
  int width = saper_board_get_position (board)->width;
  int mines_left = saper_board_get_mines_left (board);

  if (ascii)
    {
      g_string_append (text, saper_picture_get_state_name (state));
      if (start != SAPER_NO_CELL)
        g_string_append_printf (text, " (mines left: %d, start: %d,%d)", mines_left, start % width,
                                start / width);
      else if (state == SAPER_STATE_PLAYING)
        g_string_append_printf (text, " (mines left: %d)", mines_left);
    }
  else if (state == SAPER_STATE_PLAYING)
    {
      g_string_append (text, "🧹 ");
      g_string_append_printf (text, _ ("Mines left: %d"), mines_left);
      if (start != SAPER_NO_CELL)
        {
          g_string_append (text, " · ");
          /* Translators: leave "open" in English; it is a command. */
          g_string_append_printf (text, _ ("Start with: open %d %d"), start % width, start / width);
        }
    }
  else if (state == SAPER_STATE_WON)
    {
      g_string_append_printf (text, "✔️ %s", _ ("You won!"));
    }
  else
    {
      g_string_append_printf (text, "❌ %s", _ ("GAME OVER"));
    }
  g_string_append_c (text, '\n');
}

char *
saper_picture_draw (SaperBoard *board, int start, SaperPictureFlags flags)
{
  const SaperPosition *position = saper_board_get_position (board);
  gboolean ascii = (flags & SAPER_PICTURE_ASCII) != 0;
  g_autofree char *rows = ascii ? saper_position_to_text (position) : NULL;
  gssize row_length = position->width + 1;
  int margin = count_digits (position->height - 1);
  GString *text = g_string_new (NULL);

  if (flags & SAPER_PICTURE_COORDINATES)
    append_column_numbers (text, position->width, margin, ascii);

  for (int y = 0; y < position->height; y++)
    {
      if (flags & SAPER_PICTURE_COORDINATES)
        g_string_append_printf (text, "%*d ", margin, y);
      if (ascii)
        g_string_append_len (text, rows + y * row_length, row_length);
      else
        append_emoji_row (text, position, y);
    }
  append_state (text, board, start, ascii);

  return g_string_free (text, FALSE);
}
