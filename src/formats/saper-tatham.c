#include "formats/saper-tatham.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-text.h"

#define SHA1_SIZE 20
#define FLAGS (G_REGEX_RAW | G_REGEX_CASELESS)

/* The size, and options that say nothing of a board already dealt. */
#define PARAMETERS "^(?<width>\\d++)(?:x(?<height>\\d++))?(?:[a-z][a-z0-9%]*+)?\\s*+"
#define SEED "^\\d++(?:[xn]\\d[a-z0-9%]*+\\s*+#\\s*+\\w|#\\d++$)"
#define DESCRIPTION                                                                                \
  ":\\s*+(?:(?<x>\\d++),\\s*+(?<y>\\d++),\\s*+)?(?<letter>[mu]?)(?<hex>[0-9a-f]*+)$"

gboolean
saper_tatham_recognise (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);
  const char *line = text != NULL ? saper_text_next_line (text) : NULL;

  /* A row of a position can hold digits, x and # too, and its header a colon. */
  return line != NULL
         && (g_regex_match_simple (PARAMETERS ":(?!.*(?:mine|bomb))", line, FLAGS, 0)
             || (g_regex_match_simple (SEED, line, FLAGS, 0) && saper_text_is_at_end (text)));
}

/* XORs @data with the digests of @key followed by "0", by "1", and so on. */
static void
apply_mask (const guint8 *key, gsize key_size, guint8 *data, gsize size)
{
  g_autoptr (GChecksum) keyed = g_checksum_new (G_CHECKSUM_SHA1);

  g_checksum_update (keyed, key, (gssize) key_size);
  for (gsize first = 0; first < size; first += SHA1_SIZE)
    {
      g_autoptr (GChecksum) sum = g_checksum_copy (keyed);
      g_autofree char *counter = g_strdup_printf ("%" G_GSIZE_FORMAT, first / SHA1_SIZE);
      guint8 digest[SHA1_SIZE];
      gsize length = sizeof digest;

      g_checksum_update (sum, (const guchar *) counter, -1);
      g_checksum_get_digest (sum, digest, &length);
      for (gsize i = first; i < MIN (first + SHA1_SIZE, size); i++)
        data[i] ^= digest[i - first];
    }
}

/* Returns (transfer full) a byte a cell. Each half of a masked bitmap is the key to the other. */
static guint8 *
decode (const char *hex, int n_cells, gboolean masked)
{
  gsize size = ((gsize) n_cells + 7) / 8;
  gsize half = size / 2;
  g_autofree guint8 *bitmap = g_malloc0 (size);
  guint8 *mines = g_malloc (n_cells);

  for (gsize i = 0; hex[i] != '\0'; i++)
    bitmap[i / 2] |= g_ascii_xdigit_value (hex[i]) << (i % 2 == 0 ? 4 : 0);

  if (masked)
    {
      apply_mask (bitmap, half, bitmap + half, size - half);
      bitmap[size - 1] &= 0xff << (8 * size - n_cells);
      apply_mask (bitmap + half, size - half, bitmap, half);
    }

  for (int i = 0; i < n_cells; i++)
    mines[i] = bitmap[i / 8] >> (7 - i % 8) & 1;
  return mines;
}

/* Leaves @number alone if the ID has no such part. */
static gboolean
fetch_number (const GMatchInfo *match, const char *part, const char *what, gint64 min, gint64 max,
              gint64 *number, GError **error)
{
  g_autofree char *text = g_match_info_fetch_named (match, part);

  return text == NULL || text[0] == '\0'
         || saper_parse_number (text, what, min, max, number, SAPER_ERROR_INVALID, error);
}

static SaperRecord *
read_parts (const GMatchInfo *match, GError **error)
{
  g_autofree char *letter = g_match_info_fetch_named (match, "letter");
  g_autofree char *hex = g_match_info_fetch_named (match, "hex");
  g_autofree guint8 *mines = NULL;
  gint64 width = 1, height, x = -1, y = -1;
  int n_digits, start;
  SaperRecord *record;

  if (!fetch_number (match, "width", _ ("the width"), 1, SAPER_MAX_SIDE, &width, error))
    return NULL;
  height = width;
  if (!fetch_number (match, "height", _ ("the height"), 1, SAPER_MAX_SIDE, &height, error)
      || !fetch_number (match, "x", _ ("the column"), 0, width - 1, &x, error)
      || !fetch_number (match, "y", _ ("the row"), 0, height - 1, &y, error))
    return NULL;

  n_digits = (int) (width * height + 3) / 4;
  if (strlen (hex) != (gsize) n_digits)
    {
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("the number of hexadecimal digits in this game ID must be %d, not %d"),
                   n_digits, (int) strlen (hex));
      return NULL;
    }

  mines = decode (hex, (int) (width * height), g_ascii_tolower (letter[0]) == 'm');
  record = saper_plain_layout_new_board ((int) width, (int) height, mines, error);
  start = saper_cell_at ((int) width, (int) height, (int) x, (int) y);
  if (record != NULL && start != SAPER_NO_CELL && !mines[start])
    record->start = start;
  return record;
}

SaperRecord *
saper_tatham_read_id (const char *id, GError **error)
{
  g_autoptr (GRegex) form = g_regex_new (PARAMETERS DESCRIPTION, FLAGS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  const char *fault;

  if (g_regex_match_simple (PARAMETERS "(?:#|:r)", id, FLAGS, 0))
    fault = _ ("this is a seed, which does not say where the mines are; make the first click in "
               "Mines, then copy the game ID");
  else if (!g_regex_match (form, id, 0, &match))
    fault = _ ("a game ID is a size, a colon, the first click and hexadecimal digits, such as "
               "3x3:0,0,u008");
  else
    return read_parts (match, error);

  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, fault);
  return NULL;
}

static SaperRecord *
read_id (SaperText *text, GError **error)
{
  const char *line = saper_text_next_line (text);
  g_autoptr (SaperRecord) record = saper_tatham_read_id (line != NULL ? line : "", error);

  if (record == NULL || saper_text_next_line (text) == NULL)
    return g_steal_pointer (&record);

  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _ ("a game ID is one line, but the file goes on"));
  return NULL;
}

SaperRecord *
saper_tatham_read (GBytes *bytes, GError **error)
{
  return saper_text_read_record (bytes, read_id, error);
}
