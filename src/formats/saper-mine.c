#include "formats/saper-mine.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-text.h"

/* What stands between the width, the height and the mines. */
#define TIMES "\\s*(?:[xX]|×)\\s*"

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

gboolean
saper_mine_recognise (GBytes *bytes)
{
  g_autofree char *line = saper_text_dup_first_line (bytes);

  return g_regex_match_simple ("^-?\\d+" TIMES, line, G_REGEX_RAW, 0);
}

static SaperPosition *
read_header (const char *line, GError **error)
{
  g_autoptr (GRegex) times = g_regex_new (TIMES, G_REGEX_RAW, 0, NULL);
  g_auto (GStrv) parts = g_regex_split_full (times, line, -1, 0, 0, 3, NULL);
  gint64 width, height, n_mines;

  if (parts == NULL || g_strv_length (parts) != 3)
    {
      g_autofree char *excerpt = saper_error_dup_excerpt (line);

      g_set_error (
          error, SAPER_ERROR, SAPER_ERROR_INVALID,
          _ ("a position starts with its width, height and mines, such as 30x16x99, not with “%s”"),
          excerpt);
      return NULL;
    }

  if (!saper_parse_number (parts[0], _ ("the width"), 1, SAPER_MAX_SIDE, &width,
                           SAPER_ERROR_INVALID, error)
      || !saper_parse_number (parts[1], _ ("the height"), 1, SAPER_MAX_SIDE, &height,
                              SAPER_ERROR_INVALID, error)
      || !saper_parse_number (parts[2], _ ("the number of mines"), 0, width * height - 1, &n_mines,
                              SAPER_ERROR_INVALID, error))
    return NULL;

  return saper_position_new ((int) width, (int) height, (int) n_mines);
}

static void
refuse_symbol (const char *rest, int column, GError **error)
{
  g_autofree char *excerpt = saper_error_dup_excerpt (rest);

  *g_utf8_next_char (excerpt) = '\0';
  /* Translators: leave the letters H and F as they are. */
  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("column %d holds “%s”, but a cell must be 0 to 8, H (hidden) or F (flag)"),
               column, excerpt);
}

static gboolean
read_row (const char *line, int width, guint8 *cells, GError **error)
{
  int length = 0;

  for (const char *p = line; *p != '\0'; p++)
    {
      /* JSMinesweeper writes a question mark for a mine that it shows after a loss. */
      char symbol = *p == '?' ? 'H' : g_ascii_toupper (*p);

      if (symbol == ' ' || symbol == '\t')
        continue;
      if (symbol != 'H' && symbol != 'F' && (symbol < '0' || symbol > '8'))
        {
          refuse_symbol (p, length + 1, error);
          return FALSE;
        }
      if (length < width && symbol != 'H')
        cells[length] = symbol == 'F' ? SAPER_CELL_FLAG : symbol - '0';
      length++;
    }

  if (length != width)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("the length of a row must be %d, not %d"), width, length);
  return length == width;
}

static gboolean
read_rows (SaperText *text, SaperPosition *position, GError **error)
{
  for (int y = 0; y < position->height; y++)
    {
      const char *line = saper_text_next_line (text);

      if (line == NULL)
        {
          g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("the number of rows must be %d, not %d"), position->height, y);
          return FALSE;
        }
      if (!read_row (line, position->width, &position->cells[(gsize) y * position->width], error))
        return FALSE;
    }

  if (saper_text_next_line (text) == NULL)
    return TRUE;

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("the number of rows must be %d, but the file goes on"), position->height);
  return FALSE;
}

SaperPosition *
saper_mine_read (GBytes *bytes, GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  g_autoptr (SaperPosition) position = NULL;
  const char *header;

  if (text == NULL)
    return NULL;

  header = saper_text_next_line (text);
  position = read_header (header != NULL ? header : "", error);
  if (position != NULL && read_rows (text, position, error))
    return g_steal_pointer (&position);

  saper_text_prefix_error (text, error);
  return NULL;
}
