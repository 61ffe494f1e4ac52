#include "formats/saper-plain-layout.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-row.h"
#include "formats/saper-text.h"

gboolean
saper_plain_layout_recognise (GBytes *bytes)
{
  g_autofree char *first = saper_text_dup_first_line (bytes);
  g_autoptr (SaperText) text = NULL;
  const char *line;

  if (first[0] == '\0' || first[strspn (first, ".* \t")] != '\0')
    return FALSE;

  /* A position can start with such a row too, but it goes on to numbers. */
  text = saper_text_new (bytes, NULL);
  for (int y = 0;
       text != NULL && y < SAPER_MAX_SIDE && (line = saper_text_next_line (text)) != NULL; y++)
    if (strpbrk (line, "012345678") != NULL)
      return saper_row_measure (line) == 0;
  return TRUE;
}

static int
count_cells (const char *line)
{
  int n = 0;

  for (const char *p = line; *p != '\0'; p++)
    n += !g_ascii_isspace (*p);
  return n;
}

gboolean
saper_plain_layout_read_row (const char *line, char safe, int width, GByteArray *mines,
                             GError **error)
{
  const char allowed[] = { safe, '*', ' ', '\t', '\0' };

  if (line[strspn (line, allowed)] != '\0' || count_cells (line) != width)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("a row must be made of “%c” and “*”, and its length must be %d"), safe,
                   width);
      return FALSE;
    }

  for (const char *p = line; *p != '\0'; p++)
    if (!g_ascii_isspace (*p))
      g_byte_array_append (mines, &(guint8){ *p == '*' }, 1);
  return TRUE;
}

SaperRecord *
saper_plain_layout_new_board (int width, int height, const guint8 *mines, GError **error)
{
  g_autoptr (SaperLayout) layout = saper_layout_new (width, height, mines);
  SaperRules rules = saper_rules_default ();
  SaperRecord *record;

  if (layout->n_mines == width * height)
    {
      g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                           _ ("the board has no safe cell"));
      return NULL;
    }

  record = saper_record_new (&rules, 0);
  saper_record_set_layout (record, layout);
  record->aids = SAPER_AID_SEEN;
  return record;
}

/* A stray blank line is ignored. But "saper-cli new --count" puts one between boards, and those
 * must not pass for one tall board: they show as blocks of one height with as many mines each. */
static gboolean
holds_several (const GByteArray *mines, guint block_size)
{
  int n_mines = 0;
  int n_first = 0;

  if (block_size == 0 || mines->len % block_size != 0)
    return FALSE;

  for (guint i = 0; i < mines->len; i++)
    {
      n_mines += mines->data[i];
      if (i + 1 == block_size)
        n_first = n_mines;
      if ((i + 1) % block_size == 0 && n_mines != n_first * (int) ((i + 1) / block_size))
        return FALSE;
    }

  return TRUE;
}

static SaperRecord *
read_rows (SaperText *text, GError **error)
{
  g_autoptr (GByteArray) mines = g_byte_array_new ();
  const char *line = saper_text_next_line (text);
  int width = line != NULL ? count_cells (line) : 0;
  int height = 0;
  int block_height = 0;

  for (; line != NULL && width <= SAPER_MAX_SIDE && height < SAPER_MAX_SIDE;
       line = saper_text_next_line (text), height++)
    {
      if (block_height == 0 && saper_text_follows_blank (text))
        block_height = height;
      if (!saper_plain_layout_read_row (line, '.', width, mines, error))
        return NULL;
    }

  if (line != NULL || height == 0)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("a board must have from 1 to %d rows and columns"), SAPER_MAX_SIDE);
  else if (block_height > 1 && holds_several (mines, block_height * width))
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                         _ ("the file holds several boards; keep one, without empty lines"));
  else
    return saper_plain_layout_new_board (width, height, mines->data, error);

  return NULL;
}

SaperRecord *
saper_plain_layout_read (GBytes *bytes, GError **error)
{
  return saper_text_read_record (bytes, read_rows, error);
}
