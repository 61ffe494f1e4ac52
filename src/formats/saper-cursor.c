#include "formats/saper-cursor.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"

SaperCursor
saper_cursor_start (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return (SaperCursor){ size > 0 ? data : (const guint8 *) "", size };
}

gboolean
saper_cursor_finish (SaperCursor *self, GError **error)
{
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}

void
saper_cursor_fail (SaperCursor *self, const char *format, ...)
{
  va_list arguments;

  self->left = 0;
  if (self->error != NULL)
    return;

  va_start (arguments, format);
  self->error = g_error_new_valist (SAPER_ERROR, SAPER_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

void
saper_cursor_fail_short (SaperCursor *self)
{
  saper_cursor_fail (self, _ ("the file is cut short"));
}

void
saper_cursor_refuse_event (SaperCursor *self, int code)
{
  saper_cursor_fail (self, _ ("an event has the unknown code %d"), code);
}

void
saper_cursor_refuse_version (SaperCursor *self, const char *format_name, int version)
{
  /* Translators: %s is a file format, such as "RMV". */
  saper_cursor_fail (self, _ ("Saper does not read version %d of %s"), version, format_name);
}

gboolean
saper_cursor_next_event (SaperCursor *self)
{
  if (++self->n_events > SAPER_MAX_EVENTS)
    saper_cursor_fail (self, _ ("the number of events is above the limit of %d"), SAPER_MAX_EVENTS);
  return self->error == NULL;
}

const guint8 *
saper_cursor_take (SaperCursor *self, gsize size)
{
  const guint8 *taken = self->data;

  if (size > self->left)
    {
      saper_cursor_fail_short (self);
      return NULL;
    }

  self->data += size;
  self->left -= size;
  return taken;
}

guint64
saper_cursor_take_long (SaperCursor *self, gsize size)
{
  const guint8 *bytes = saper_cursor_take (self, size);
  guint64 number = 0;

  for (gsize i = 0; bytes != NULL && i < size; i++)
    number = number << 8 | bytes[i];
  return number;
}

int
saper_cursor_take_int (SaperCursor *self, gsize size)
{
  return (int) saper_cursor_take_long (self, size);
}

int
saper_cursor_take_int16 (SaperCursor *self)
{
  return (gint16) saper_cursor_take_int (self, 2);
}

SaperCursor
saper_cursor_take_part (SaperCursor *self, gsize size)
{
  const guint8 *start = self->data;

  return (SaperCursor){ start, saper_cursor_take (self, size) != NULL ? size : 0 };
}

SaperCursor
saper_cursor_take_counted (SaperCursor *self, gsize size)
{
  return saper_cursor_take_part (self, saper_cursor_take_long (self, size));
}

SaperCursor
saper_cursor_take_until (SaperCursor *self, char mark)
{
  const guint8 *end = memchr (self->data, mark, self->left);
  SaperCursor part =
      saper_cursor_take_part (self, end != NULL ? (gsize) (end - self->data) : self->left);

  saper_cursor_take (self, 1);
  return part;
}

gboolean
saper_cursor_starts_with (const SaperCursor *self, const char *text)
{
  return self->left >= strlen (text) && memcmp (self->data, text, strlen (text)) == 0;
}

int
saper_cursor_take_cell_size (SaperCursor *self)
{
  int size = saper_cursor_take_int (self, 1);

  if (size == 0)
    saper_cursor_fail (self, _ ("the size of a cell is 0 pixels"));
  return MAX (size, 1);
}

static void
take_list (SaperCursor *self, int width, int height, int n_mines, SaperMinesCoding coding,
           guint8 *mines)
{
  int origin = coding != SAPER_MINES_FROM_0;

  for (int i = 0; i < n_mines && self->error == NULL; i++)
    {
      int first = saper_cursor_take_int (self, 1) - origin;
      int second = saper_cursor_take_int (self, 1) - origin;
      int x = coding == SAPER_MINES_ROW_FIRST ? second : first;
      int y = coding == SAPER_MINES_ROW_FIRST ? first : second;
      int cell = saper_cell_at (width, height, x, y);

      if (cell == SAPER_NO_CELL)
        saper_cursor_fail (self, _ ("the mine at %d,%d is off the board"), x, y);
      else if (mines[cell])
        saper_cursor_fail (self, _ ("the mine at %d,%d is listed twice"), x, y);
      else
        mines[cell] = 1;
    }
}

static void
take_bitmap (SaperCursor *self, int area, int n_mines, guint8 *mines)
{
  const guint8 *bits = saper_cursor_take (self, (area + 7) / 8);
  int n_found = 0;

  for (int cell = 0; bits != NULL && cell < area; cell++)
    {
      mines[cell] = bits[cell / 8] >> (7 - cell % 8) & 1;
      n_found += mines[cell];
    }

  if (n_found != n_mines)
    saper_cursor_fail (self, _ ("the number of mines in the layout must be %d, not %d"), n_mines,
                       n_found);
}

SaperLayout *
saper_cursor_take_mines (SaperCursor *self, int width, int height, int n_mines,
                         SaperMinesCoding coding)
{
  int area = width * height;
  g_autofree guint8 *mines = g_malloc0 (MAX (area, 1));

  if (area == 0)
    saper_cursor_fail (self, _ ("the width or the height of the board is 0"));
  else if (n_mines >= area)
    saper_cursor_fail (self, _ ("the board has no safe cell"));
  else if (coding == SAPER_MINES_BITMAP)
    take_bitmap (self, area, n_mines, mines);
  else
    take_list (self, width, height, n_mines, coding, mines);

  return self->error == NULL ? saper_layout_new (width, height, mines) : NULL;
}

SaperLayout *
saper_cursor_take_board (SaperCursor *self, SaperMinesCoding coding)
{
  int width = saper_cursor_take_int (self, 1);
  int height = saper_cursor_take_int (self, 1);

  return saper_cursor_take_mines (self, width, height, saper_cursor_take_int (self, 2), coding);
}
