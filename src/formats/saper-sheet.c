/* Cells are digits and x can be a hidden one, so "10", "3 2 1" and "1x1" can each be a caption or a
 * row. The rows below decide which, and where both fit the text is refused. */

#include "formats/saper-sheet.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-caption.h"
#include "formats/saper-row.h"

#define MAX_RULER_LINES 3
#define MAX_LINES (SAPER_MAX_SIDE + MAX_RULER_LINES + 3)
#define MAX_IN_CORNER 3

static const char *
get_text (const SaperSheet *self, guint y)
{
  return saper_sheet_get_row (self, y)->text;
}

static gint64
to_number (const char *text)
{
  return g_ascii_strtoll (text, NULL, 10);
}

static gboolean
take_size (SaperSheet *self, const SaperCaption *caption, GError **error)
{
  gint64 width, height;

  if (!saper_parse_number (caption->width, _ ("the width"), 1, SAPER_MAX_SIDE, &width,
                           SAPER_ERROR_INVALID, error)
      || !saper_parse_number (caption->height, _ ("the height"), 1, SAPER_MAX_SIDE, &height,
                              SAPER_ERROR_INVALID, error))
    return FALSE;

  self->width = (int) width;
  self->height = (int) height;
  return TRUE;
}

/* Takes the line @y out of the rows. */
static gboolean
take_caption (SaperSheet *self, guint y, SaperCaption *caption, GError **error)
{
  int number = saper_sheet_get_row (self, y)->number;

  if (caption->width != NULL && !take_size (self, caption, error))
    return saper_text_blame_line (number, error);

  if (caption->mines != NULL)
    self->mines = (SaperLine){ g_steal_pointer (&caption->mines), number };
  if (caption->mines_left != NULL)
    self->mines_left = (SaperLine){ g_steal_pointer (&caption->mines_left), number };
  self->ended |= caption->ended;
  g_array_remove_index (self->rows, y);
  return TRUE;
}

static gboolean
is_news (const SaperSheet *self, const SaperCaption *caption)
{
  return caption != NULL && (caption->width == NULL || self->width == 0)
         && (caption->mines == NULL || self->mines.text == NULL)
         && (caption->mines_left == NULL || self->mines_left.text == NULL);
}

static gboolean
take_footer (SaperSheet *self, GError **error)
{
  guint last = self->rows->len - 1;
  g_autoptr (SaperCaption) caption = last > 0 ? saper_caption_new (get_text (self, last)) : NULL;

  return caption == NULL || caption->bare || caption->width != NULL
         || take_caption (self, last, caption, error);
}

/* Returns what follows the number @y at the start of @line, or NULL. */
static const char *
skip_label (const char *line, guint y)
{
  char *end;

  return g_ascii_isdigit (*line) && g_ascii_strtoull (line, &end, 10) == y && *end == ' ' ? end
                                                                                          : NULL;
}

/* Whether the line @y numbers the columns, and each later one starts with its own number. */
static gboolean
is_ruler (const SaperSheet *self, guint y)
{
  const char *first = skip_label (get_text (self, y + 1), 0);
  int width = first != NULL ? saper_row_measure (first) : 0;
  int n_digits = 0;

  for (const char *p = get_text (self, y); *p != '\0'; p++)
    if (*p != ' ' && (!g_ascii_isdigit (*p) || (n_digits++ < 10 && *p != '0' + n_digits - 1)))
      return FALSE;

  for (guint row = y + 1; row < self->rows->len; row++)
    if (skip_label (get_text (self, row), row - y - 1) == NULL)
      return FALSE;

  return width > 1 && MIN (n_digits, 10) == MIN (width, 10);
}

/* "saper-cli play" prints these on a terminal. */
static void
drop_coordinates (SaperSheet *self)
{
  for (guint y = 0; y < MAX_RULER_LINES && y + 1 < self->rows->len; y++)
    if (is_ruler (self, y))
      {
        g_array_remove_range (self->rows, 0, y + 1);
        for (guint row = 0; row < self->rows->len; row++)
          saper_sheet_get_row (self, row)->text = skip_label (get_text (self, row), row);
        return;
      }
}

/* Whether @caption is true of the rows below the first line. */
static gboolean
fits (const SaperSheet *self, const SaperCaption *caption, int width)
{
  int height = (int) self->rows->len - 1;

  return (caption->width == NULL
          || (to_number (caption->width) == width && to_number (caption->height) == height))
         && (caption->mines == NULL || to_number (caption->mines) < (gint64) width * height);
}

static gboolean
hides_only_with_x (const SaperSheet *self)
{
  for (guint y = 1; y < self->rows->len; y++)
    if (strpbrk (get_text (self, y), "Hh#?-") != NULL)
      return FALSE;
  return TRUE;
}

typedef enum
{
  LINE_CAPTION,
  LINE_ROW,
  LINE_EITHER,
} Reading;

static Reading
judge_first_line (const SaperSheet *self, const SaperCaption *caption)
{
  int length = saper_row_measure (get_text (self, 0));
  int width = self->rows->len > 1 ? saper_row_measure (get_text (self, 1)) : 0;

  if (length == 0)
    return LINE_CAPTION;
  if (self->height > 0)
    return caption->bare && (int) self->rows->len == self->height + 1 && length != self->width
               ? LINE_CAPTION
               : LINE_ROW;
  if (caption->bare && length == width)
    return fits (self, caption, width) ? LINE_EITHER : LINE_ROW;
  if (caption->bare)
    return caption->width != NULL || width == 0 || fits (self, caption, width) ? LINE_CAPTION
                                                                               : LINE_ROW;

  /* A size that is merely wrong must not pass for a row. */
  return length == width && to_number (caption->width) != width
                 && to_number (caption->width) <= MAX_IN_CORNER
                 && !(to_number (caption->height) == width
                      && to_number (caption->width) == self->rows->len - 1)
                 && hides_only_with_x (self)
             ? LINE_ROW
             : LINE_CAPTION;
}

static gboolean
refuse_first_line (const SaperSheet *self, GError **error)
{
  int width = saper_row_measure (get_text (self, 0));
  g_autofree char *excerpt = saper_error_dup_excerpt (get_text (self, 0));

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               /* Translators: leave the x as it is. MINES stands for a number. */
               _ ("“%s” could be read two ways, as a header or as a row; write a header as "
                  "%dx%dxMINES, or put the line %dx%d above a row"),
               excerpt, width, (int) self->rows->len - 1, width, (int) self->rows->len);
  return saper_text_blame_line (saper_sheet_get_row (self, 0)->number, error);
}

static gboolean
take_headers (SaperSheet *self, GError **error)
{
  while (self->rows->len > 0)
    {
      g_autoptr (SaperCaption) caption = saper_caption_new (get_text (self, 0));
      Reading reading = is_news (self, caption) ? judge_first_line (self, caption) : LINE_ROW;

      if (reading != LINE_CAPTION)
        return reading == LINE_ROW || refuse_first_line (self, error);
      if (!take_caption (self, 0, caption, error))
        return FALSE;
    }

  return TRUE;
}

/* Returns the first row after an empty line, if such lines may part boards of one height; or 0. */
static guint
find_second_block (const SaperSheet *self)
{
  for (guint y = 1; self->height == 0 && y < self->rows->len; y++)
    if (saper_sheet_get_row (self, y)->number > saper_sheet_get_row (self, y - 1)->number + 1)
      return y > 1 && self->rows->len % y == 0 ? y : 0;
  return 0;
}

static gboolean
check_one_board (const SaperSheet *self, GError **error)
{
  guint second = find_second_block (self);

  if (second > 0)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("the rows could be read two ways, as one board or as several; keep "
                              "one, without empty lines"));
      return saper_text_blame_line (saper_sheet_get_row (self, second)->number, error);
    }

  for (guint y = 1; y < self->rows->len; y++)
    {
      g_autoptr (SaperCaption) caption = saper_row_measure (get_text (self, y)) == 0
                                             ? saper_caption_new (get_text (self, y))
                                             : NULL;

      if (caption != NULL && !caption->bare)
        {
          g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                               _ ("the text holds several boards; keep one"));
          return saper_text_blame_line (saper_sheet_get_row (self, y)->number, error);
        }
    }

  return TRUE;
}

static gboolean
check_height (const SaperSheet *self, const SaperText *text, GError **error)
{
  int n_rows = (int) self->rows->len;

  if (self->height > 0 && n_rows > self->height)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("the number of rows must be %d, but the file goes on"), self->height);
      return saper_text_blame_line (saper_sheet_get_row (self, self->height)->number, error);
    }

  if (n_rows < self->height)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("the number of rows must be %d, not %d"), self->height, n_rows);
  else if (n_rows == 0 || n_rows > SAPER_MAX_SIDE)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("a board must have from 1 to %d rows and columns"), SAPER_MAX_SIDE);
  else
    return TRUE;

  return saper_text_blame_line (saper_text_get_number (text), error);
}

SaperSheet *
saper_sheet_new (SaperText *text, GError **error)
{
  g_autoptr (SaperSheet) self = g_new0 (SaperSheet, 1);
  const char *line;

  self->rows = g_array_new (FALSE, FALSE, sizeof (SaperLine));
  while (self->rows->len <= MAX_LINES && (line = saper_text_next_line (text)) != NULL)
    g_array_append_vals (self->rows, &(SaperLine){ line, saper_text_get_number (text) }, 1);

  if (self->rows->len > 0 && !take_footer (self, error))
    return NULL;

  drop_coordinates (self);
  return take_headers (self, error) && check_one_board (self, error)
                 && check_height (self, text, error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
saper_sheet_free (SaperSheet *self)
{
  g_array_unref (self->rows);
  g_free ((char *) self->mines.text);
  g_free ((char *) self->mines_left.text);
  g_free (self);
}
