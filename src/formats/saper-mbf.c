#include "formats/saper-mbf.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"
#include "formats/saper-cursor.h"

#define HEADER_SIZE 4

/* A few mines may be off the board, so that the reader gets to say which. In other data most of
 * them are, and text has too high a count. */
gsize
saper_mbf_measure (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  gsize n_mines, end, n_seen = 0, n_off = 0;

  if (size < HEADER_SIZE)
    return 0;

  n_mines = data[2] << 8 | data[3];
  end = HEADER_SIZE + 2 * n_mines;
  for (gsize i = HEADER_SIZE; i + 2 <= MIN (size, end); i += 2)
    {
      n_seen++;
      n_off += data[i] >= data[0] || data[i + 1] >= data[1];
    }

  if (size != end && (n_mines >= (gsize) data[0] * data[1] || data[2] >= '\t'))
    return 0;
  return n_off <= 1 + n_seen / 4 ? end : 0;
}

gboolean
saper_mbf_recognise (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 && saper_mbf_measure (bytes) == g_bytes_get_size (bytes);
}

/* With the right length, it is a board whose size was altered. */
gboolean
saper_mbf_recognise_damaged (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  return saper_mbf_measure (bytes) > size
         || (size >= HEADER_SIZE && size == HEADER_SIZE + 2 * (gsize) (data[2] << 8 | data[3]));
}

SaperRecord *
saper_mbf_read (GBytes *bytes, GError **error)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  g_autoptr (SaperLayout) layout = saper_cursor_take_board (&cursor, SAPER_MINES_FROM_0);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record;

  if (!saper_cursor_finish (&cursor, error))
    return NULL;

  record = saper_record_new (&rules, 0);
  saper_record_set_layout (record, layout);
  record->aids = SAPER_AID_SEEN;
  return record;
}

GBytes *
saper_mbf_write (const SaperRecord *record, GError **error)
{
  const SaperLayout *layout = record->layout;
  GByteArray *data;

  if (layout == NULL || MAX (layout->width, layout->height) > G_MAXUINT8)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           layout == NULL
                               ? _ ("the mines of this game are not placed yet")
                               : _ ("MBF holds no board with a side longer than 255 cells"));
      return NULL;
    }

  data = g_byte_array_new ();
  g_byte_array_append (
      data,
      (guint8[]){ layout->width, layout->height, layout->n_mines >> 8, layout->n_mines & 0xff },
      HEADER_SIZE);
  for (int cell = 0; cell < layout->width * layout->height; cell++)
    if (saper_layout_has_mine (layout, cell))
      g_byte_array_append (data, (guint8[]){ cell % layout->width, cell / layout->width }, 2);

  return g_byte_array_free_to_bytes (data);
}
