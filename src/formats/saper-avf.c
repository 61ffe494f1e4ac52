#include "formats/saper-avf.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/saper-cursor.h"
#include "formats/saper-date.h"
#include "formats/saper-recorder.h"

#define LEVEL_OFFSET 5
#define FIRST_LEVEL 3
#define CUSTOM_LEVEL 6
#define EVENT_SIZE 8
#define CHECKSUM_SIZE 16
#define QUESTION_MARKS_ON 17
#define MAX_SUMMARY_SIZE 200
/* The longest list of mines, and room for filler. */
#define MAX_SUMMARY_OFFSET 200000

/* Returns the offset of a "[0|" to "[3|", or all that is left. */
static gsize
find_summary (const SaperCursor *cursor)
{
  const guint8 *data = cursor->data;

  for (gsize i = 0; i + 2 < MIN (cursor->left, MAX_SUMMARY_OFFSET); i++)
    if (data[i] == '[' && data[i + 1] >= '0' && data[i + 1] <= '3' && data[i + 2] == '|')
      return i;

  return cursor->left;
}

gboolean
saper_avf_recognise (GBytes *bytes)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  gboolean has_level = cursor.left > LEVEL_OFFSET && cursor.data[LEVEL_OFFSET] >= FIRST_LEVEL
                       && cursor.data[LEVEL_OFFSET] <= CUSTOM_LEVEL;
  gboolean has_version = cursor.left > 0 && cursor.data[0] >= 49 && cursor.data[0] <= 52;

  /* Any two of the three signs will do, so that one can be damaged. */
  return has_level + has_version + (find_summary (&cursor) < cursor.left) >= 2;
}

static SaperLayout *
take_layout (SaperCursor *cursor)
{
  static const int levels[][3] = { { 8, 8, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };
  int level, width, height;

  saper_cursor_take (cursor, LEVEL_OFFSET);
  level = saper_cursor_take_int (cursor, 1);
  if (level >= FIRST_LEVEL && level < CUSTOM_LEVEL)
    {
      const int *size = levels[level - FIRST_LEVEL];

      return saper_cursor_take_mines (cursor, size[0], size[1], size[2], SAPER_MINES_ROW_FIRST);
    }

  if (level != CUSTOM_LEVEL)
    saper_cursor_fail (cursor, _ ("the level has the unknown code %d"), level);
  width = saper_cursor_take_int (cursor, 1) + 1;
  height = saper_cursor_take_int (cursor, 1) + 1;
  return saper_cursor_take_mines (cursor, width, height, saper_cursor_take_int (cursor, 2),
                                  SAPER_MINES_ROW_FIRST);
}

/* The start is the first field like "17.4.2018.19:45:57:5503". */
static gint64
parse_start (SaperCursor summary)
{
  g_autofree char *text =
      g_strndup ((const char *) summary.data, MIN (summary.left, MAX_SUMMARY_SIZE));
  g_auto (GStrv) fields = g_strsplit (text, "|", -1);

  for (char **field = fields; *field != NULL; field++)
    if (strchr (*field, ':') != NULL)
      return saper_date_parse (*field);

  return 0;
}

static SaperPointerEvent
decode_event (SaperCursor *cursor, int code)
{
  switch (code)
    {
    case 1:
      return SAPER_POINTER_MOVE;
    case 3:
      return SAPER_POINTER_LEFT_DOWN;
    case 5:
    case 21:
      return SAPER_POINTER_LEFT_UP;
    case 9:
      return SAPER_POINTER_RIGHT_DOWN;
    case 17:
    case 145:
      return SAPER_POINTER_RIGHT_UP;
    case 33:
      return SAPER_POINTER_MIDDLE_DOWN;
    case 65:
    case 193:
      return SAPER_POINTER_MIDDLE_UP;
    case 11:
      return SAPER_POINTER_SHIFT_LEFT_DOWN;
    default:
      saper_cursor_refuse_event (cursor, code);
      return SAPER_POINTER_MOVE;
    }
}

static void
take_events (SaperCursor *cursor, SaperRecorder *recorder)
{
  const guint8 *e;

  /* The filler ends where the bytes look like an event in the first second. */
  while (cursor->left > 2 && (cursor->data[1] > 1 || cursor->data[2] != 1))
    saper_cursor_take (cursor, 1);

  while (saper_cursor_next_event (cursor) && (e = saper_cursor_take (cursor, EVENT_SIZE)) != NULL)
    {
      gint64 seconds = e[6] << 8 | e[2];

      if (seconds == 0)
        break;
      saper_recorder_add (recorder, (seconds - 1) * 1000 + (gint64) e[4] * 10,
                          decode_event (cursor, e[0]), e[1] << 8 | e[3], e[5] << 8 | e[7]);
    }
}

static void
take_trailer (SaperCursor *cursor, SaperRecorder *recorder)
{
  const guint8 *mark = memmem (cursor->data, cursor->left, "cs=", 3);
  SaperCursor line;

  saper_cursor_take (cursor, (mark != NULL ? (gsize) (mark - cursor->data) : cursor->left) + 3
                                 + CHECKSUM_SIZE);
  if (saper_cursor_starts_with (cursor, "\r"))
    saper_cursor_take (cursor, 1);

  do
    line = saper_cursor_take_until (cursor, '\r');
  while (saper_cursor_starts_with (&line, "RealTime:")
         || saper_cursor_starts_with (&line, "Skin:"));
  saper_recorder_set_player (recorder, line.data, line.left);
}

SaperRecord *
saper_avf_read (GBytes *bytes, GError **error)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  g_autoptr (SaperLayout) layout = take_layout (&cursor);
  g_autoptr (SaperRecorder) recorder = NULL;
  const guint8 *summary;
  gint64 started;

  saper_cursor_take (&cursor, find_summary (&cursor));
  summary = cursor.data;
  started = parse_start (saper_cursor_take_until (&cursor, ']'));
  if (!saper_cursor_finish (&cursor, error))
    return NULL;

  recorder =
      saper_recorder_new (layout, summary[-2] == QUESTION_MARKS_ON, SAPER_RECORDER_CELL_SIZE);
  take_events (&cursor, recorder);
  take_trailer (&cursor, recorder);

  return saper_cursor_finish (&cursor, error) ? saper_recorder_finish (recorder, started, FALSE)
                                              : NULL;
}
