#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-caption.h"
#include "formats/saper-mine.h"
#include "formats/saper-row.h"
#include "formats/saper-sheet.h"

#define HIDDEN "H#?xX-M"
#define FLAGS "F!*"
#define DIGITS "012345678"

/* So many cells are a row, even if the head of the file ends within the next. */
#define SURELY_A_ROW 100

gboolean
saper_mine_recognise (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);
  g_autoptr (GString) symbols = g_string_new (NULL);
  gboolean only_digits = TRUE;
  int n_others = 0;
  int n_rows = 0;

  for (const char *line; text != NULL && (line = saper_text_next_line (text)) != NULL;)
    {
      g_autoptr (SaperCaption) caption = saper_caption_new (line);
      gboolean is_row = saper_row_read (line, g_string_truncate (symbols, 0)) == NULL;
      gboolean is_caption = caption != NULL && !caption->bare;

      if (symbols->len >= SURELY_A_ROW
          || (is_caption && caption->width != NULL && n_rows + n_others == 0))
        return TRUE;

      if (is_caption || (is_row && symbols->str[strspn (symbols->str, DIGITS)] != '\0'))
        only_digits = FALSE;
      n_rows += is_row;
      n_others += !is_row && caption == NULL;
    }

  return !only_digits && n_rows > 0 && n_rows >= n_others;
}

static gboolean
read_row (const char *line, int width, GString *symbols, GError **error)
{
  gsize start = symbols->len;
  const char *stray = saper_row_read (line, symbols);
  int length = (int) (symbols->len - start);

  if (stray != NULL)
    {
      g_autofree char *excerpt = saper_error_dup_excerpt (stray);
      g_autofree char *character = g_utf8_substring (excerpt, 0, excerpt[0] != '\0');

      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   /* Translators: leave the symbols as they are. */
                   _ ("column %d holds “%s”, but a cell must be 1 to 8, empty (0 or .), hidden (H, "
                      "#, ?, x or -) or a flag (F, ! or *)"),
                   length + 1, character);
    }
  else if (length == 0 || length > SAPER_MAX_SIDE)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("a board must have from 1 to %d rows and columns"), SAPER_MAX_SIDE);
  else if (width > 0 && length != width)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("the length of a row must be %d, not %d"), width, length);
  else
    return TRUE;

  return FALSE;
}

/* Returns (transfer full) a symbol a cell, and gives @sheet its size. */
static char *
read_symbols (SaperSheet *sheet, GError **error)
{
  g_autoptr (GString) symbols = g_string_new (NULL);

  sheet->height = (int) sheet->rows->len;
  for (int y = 0; y < sheet->height; y++)
    {
      const SaperLine *row = saper_sheet_get_row (sheet, y);

      if (!read_row (row->text, sheet->width, symbols, error))
        {
          saper_text_blame_line (row->number, error);
          return NULL;
        }
      sheet->width = (int) symbols->len / (y + 1);
    }

  return g_string_free (g_steal_pointer (&symbols), FALSE);
}

static int
count (const char *symbols, const char *wanted)
{
  int n = 0;

  for (const char *p = symbols; (p = strpbrk (p, wanted)) != NULL; p++)
    n++;
  return n;
}

static SaperPosition *
build (const SaperSheet *sheet, const char *symbols)
{
  SaperPosition *position = saper_position_new (sheet->width, sheet->height, 0);

  for (int cell = 0; symbols[cell] != '\0'; cell++)
    if (strchr (HIDDEN, symbols[cell]) == NULL)
      position->cells[cell] = strchr (FLAGS, symbols[cell]) != NULL ? SAPER_CELL_FLAG
                              : symbols[cell] == '.'                ? SAPER_CELL_EMPTY
                                                                    : symbols[cell] - '0';
  return position;
}

/* Whether each number has room for its mines, and no empty cell touches a covered one. */
static gboolean
is_plausible (const SaperSheet *sheet, const char *symbols, const char *from, char to)
{
  g_autofree char *changed = g_strdelimit (g_strdup (symbols), from, to);
  g_autoptr (SaperPosition) position = build (sheet, changed);

  for (int cell = 0; symbols[cell] != '\0'; cell++)
    {
      int number = position->cells[cell];
      int room = saper_position_count_around (position, cell, SAPER_CELL_HIDDEN)
                 + saper_position_count_around (position, cell, SAPER_CELL_FLAG);

      if (saper_cell_is_open (number) && (number == 0 ? room > 0 : room < number))
        return FALSE;
    }

  return TRUE;
}

/* Some people type a dot for a hidden cell, or a dash for an empty one. */
static gboolean
check_one_reading (const SaperSheet *sheet, const char *symbols, GError **error)
{
  gboolean has_dot = strchr (symbols, '.') != NULL;
  const char *fault = NULL;

  if (has_dot && symbols[strspn (symbols, ".*")] == '\0')
    fault = _ ("rows of only “.” and “*” could be read two ways: for a layout of mines leave just "
               "the rows, and for a position write 0 and F");
  else if (has_dot && count (symbols, HIDDEN) == 0 && !is_plausible (sheet, symbols, ".", '0')
           && is_plausible (sheet, symbols, ".", 'H'))
    fault = _ ("“.” could be read two ways here; write H for a hidden cell and 0 for an empty one");
  else if (count (symbols, "-") > 0 && count (symbols, "0.") == 0
           && count (symbols, HIDDEN) > count (symbols, "-")
           && is_plausible (sheet, symbols, "-", '0'))
    fault = _ ("“-” could be read two ways here; write H for a hidden cell and 0 for an empty one");

  if (fault != NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, fault);
  return fault == NULL;
}

/* Reads a number that makes the total with @n_flags, into @total unless it is there already. */
static gboolean
read_total (const SaperLine *line, int n_flags, int area, int *total, GError **error)
{
  gint64 number;

  if (line->text == NULL)
    return TRUE;
  if (!saper_parse_number (line->text, _ ("the number of mines"), -n_flags, area - 1 - n_flags,
                           &number, SAPER_ERROR_INVALID, error))
    return saper_text_blame_line (line->number, error);

  if (*total >= 0 && *total != number + n_flags)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("the mines left and the flags add up to %d, but the total is %d"),
                   (int) number + n_flags, *total);
      return saper_text_blame_line (line->number, error);
    }

  *total = (int) number + n_flags;
  return TRUE;
}

gboolean
saper_mine_read (GBytes *bytes, SaperFile *content, GCancellable *cancellable, GError **error)
{
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  g_autoptr (SaperSheet) sheet = text != NULL ? saper_sheet_new (text, error) : NULL;
  g_autofree char *symbols = sheet != NULL ? read_symbols (sheet, error) : NULL;
  int total = -1;
  int area;

  if (symbols == NULL)
    return FALSE;

  /* Saper's ASCII shows the mines of a finished game with the signs that people type for flags. */
  if (sheet->ended)
    g_strdelimit (g_strdelimit (symbols, "*!", SAPER_ROW_SHOWN_MINE), "X", 'F');
  else if (count (symbols, "!") > 0 && count (symbols, "*") > 0 && count (symbols, "FHx-.") == 0)
    content->note = _ ("“*” and “!” were read as flags. If they are the mines of a lost game, add "
                       "the line “lost” under the rows.");

  area = sheet->width * sheet->height;
  if (!read_total (&sheet->mines, 0, area, &total, error)
      || !read_total (&sheet->mines_left, count (symbols, FLAGS), area, &total, error)
      || !check_one_reading (sheet, symbols, error))
    return FALSE;

  if (total < 0 && sheet->ended && count (symbols, "M") < area)
    total = count (symbols, "M");

  saper_file_take_uncounted (content, build (sheet, symbols));
  if (total >= 0)
    saper_file_set_total (content, total);
  return TRUE;
}
