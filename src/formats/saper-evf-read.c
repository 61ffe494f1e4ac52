#include "formats/saper-evf.h"

#include "formats/saper-cursor.h"
#include "formats/saper-date.h"
#include "formats/saper-recorder.h"
#include "formats/saper-replay-mode.h"

#define LAST_VERSION 4
#define SUMMARY_CONVERTED 0x08
#define SUMMARY_UNUSED 0x07
#define V0_PROGRAM_OFFSET 14
#define V3_CHECKSUM_SIZE 32
#define MAX_DATE_SIZE 64
#define MAX_PIXEL (1 << 30)

enum
{
  CODE_END = 0,
  CODE_FIRST_MOUSE = 1,
  CODE_EARLY_FLAG = 8,
  CODE_SECOND_DOWN,
  CODE_LEFT_CHANGES,
  CODE_RIGHT_CHANGES,
  CODE_MIDDLE_CHANGES,
  CODE_FIRST_STATE = 81,
  CODE_FIRST_LOOK = 100,
  CODE_NUMBER_METRIC = 200,
  CODE_TEXT_METRIC = 201,
  CODE_V3_UNSIGNED_END = 255,
  CODE_V4_PAUSE = 255,
};

typedef struct
{
  int version;
  int summary;
  int width;
  int height;
  int n_mines;
  int cell_size;
  SaperReplayMode mode;
  gint64 started;
  SaperCursor player;
} Header;

gboolean
saper_evf_recognise (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);

  /* Later versions are taken so as to be named, up to 8, which is the width of an old MVF. */
  if (size < 4 || data[0] >= 8 || (data[1] & SUMMARY_UNUSED) != 0)
    return FALSE;

  /* An MVF may start with two zeros too, but has no text where the program's name is. */
  return data[0] != 0 || data[1] != 0
         || (size > V0_PROGRAM_OFFSET && data[V0_PROGRAM_OFFSET] >= ' ');
}

static void
skip_strings (SaperCursor *cursor, int n_strings)
{
  for (int i = 0; i < n_strings && cursor->error == NULL; i++)
    saper_cursor_take_until (cursor, '\0');
}

static void
take_v3_details (SaperCursor *cursor, Header *header)
{
  g_autofree char *date = NULL;
  SaperCursor start;

  saper_cursor_take (cursor, 3);
  skip_strings (cursor, 1);
  header->player = saper_cursor_take_until (cursor, '\0');
  skip_strings (cursor, 2);
  start = saper_cursor_take_until (cursor, '\0');
  skip_strings (cursor, header->version >= 2 ? 3 : 2);

  /* A converted game has the date as its first format wrote it. */
  date = g_strndup ((const char *) start.data, MIN (start.left, MAX_DATE_SIZE));
  header->started = date != NULL ? saper_date_parse (date) : 0;
}

static void
take_v4_details (SaperCursor *cursor, Header *header)
{
  saper_cursor_take (cursor, 6);
  header->started = saper_date_from_unix (saper_cursor_take_long (cursor, 8));
  saper_cursor_take (cursor, 8);
  skip_strings (cursor, header->summary & SUMMARY_CONVERTED ? 3 : 1);
  header->player = saper_cursor_take_until (cursor, '\0');
  skip_strings (cursor, 2);
  saper_cursor_take_counted (cursor, 2);
}

static Header
take_header (SaperCursor *cursor)
{
  Header header = { .version = saper_cursor_take_int (cursor, 1) };

  if (header.version > LAST_VERSION)
    saper_cursor_refuse_version (cursor, "EVF", header.version);
  header.summary = saper_cursor_take_int (cursor, 1);
  saper_cursor_take (cursor, header.version >= 3);
  header.height = saper_cursor_take_int (cursor, 1);
  header.width = saper_cursor_take_int (cursor, 1);
  header.n_mines = saper_cursor_take_int (cursor, 2);
  header.cell_size = saper_cursor_take_cell_size (cursor);
  header.mode = saper_replay_mode_take (cursor, 2);
  saper_cursor_take (cursor, 2);

  if (header.version == LAST_VERSION)
    take_v4_details (cursor, &header);
  else
    take_v3_details (cursor, &header);
  return header;
}

static SaperPointerEvent
decode_event (int code, const SaperPointer *held)
{
  switch (code)
    {
    case CODE_EARLY_FLAG:
      return SAPER_POINTER_MOVE;
    case CODE_SECOND_DOWN:
      return held->left ? SAPER_POINTER_RIGHT_DOWN : SAPER_POINTER_LEFT_DOWN;
    case CODE_LEFT_CHANGES:
      return held->left ? SAPER_POINTER_LEFT_UP : SAPER_POINTER_LEFT_DOWN;
    case CODE_RIGHT_CHANGES:
      return held->right ? SAPER_POINTER_RIGHT_UP : SAPER_POINTER_RIGHT_DOWN;
    case CODE_MIDDLE_CHANGES:
      return held->middle ? SAPER_POINTER_MIDDLE_UP : SAPER_POINTER_MIDDLE_DOWN;
    default:
      return saper_recorder_events[code - CODE_FIRST_MOUSE];
    }
}

static void
add_event (SaperRecorder *recorder, gint64 time, int code, int x, int y)
{
  saper_recorder_add (recorder, time, decode_event (code, saper_recorder_get_pointer (recorder)), x,
                      y);
  if (code == CODE_EARLY_FLAG)
    saper_recorder_add_mark (recorder, saper_recorder_get_cell (recorder, x, y));
}

static void
take_v3_events (SaperCursor *cursor, SaperRecorder *recorder)
{
  int code = CODE_END;

  while (saper_cursor_next_event (cursor) && (code = saper_cursor_take_int (cursor, 1)) != CODE_END
         && code <= CODE_MIDDLE_CHANGES)
    {
      int time = saper_cursor_take_int (cursor, 3);
      int x = saper_cursor_take_int (cursor, 2);

      add_event (recorder, time, code, x, saper_cursor_take_int (cursor, 2));
    }

  if (code == CODE_END)
    saper_cursor_take (cursor, V3_CHECKSUM_SIZE);
  else if (code != CODE_V3_UNSIGNED_END)
    saper_cursor_refuse_event (cursor, code);
}

static void
skip_v4_event (SaperCursor *cursor, int code)
{
  if (code < CODE_FIRST_STATE || code > CODE_TEXT_METRIC)
    saper_cursor_refuse_event (cursor, code);
  else if (code >= CODE_FIRST_LOOK)
    saper_cursor_take (cursor, code == CODE_NUMBER_METRIC ? 10 : 2);
  skip_strings (cursor, code == CODE_TEXT_METRIC);
}

static int
take_step (SaperCursor *cursor, int from)
{
  int to = from + saper_cursor_take_int16 (cursor);

  return CLAMP (to, -MAX_PIXEL, MAX_PIXEL);
}

static void
take_v4_events (SaperCursor *cursor, SaperRecorder *recorder)
{
  gint64 time = 0;
  int x = 0;
  int y = 0;
  int code;

  /* The names of the metrics. */
  skip_strings (cursor, saper_cursor_take_int (cursor, 2));

  while (saper_cursor_next_event (cursor) && (code = saper_cursor_take_int (cursor, 1)) != CODE_END)
    {
      time += saper_cursor_take_int (cursor, code == CODE_V4_PAUSE ? 2 : 1);
      if (code <= CODE_MIDDLE_CHANGES)
        {
          x = take_step (cursor, x);
          y = take_step (cursor, y);
          add_event (recorder, time, code, x, y);
        }
      else if (code != CODE_V4_PAUSE)
        {
          skip_v4_event (cursor, code);
        }
    }

  saper_cursor_take_counted (cursor, 2);
}

SaperRecord *
saper_evf_read (GBytes *bytes, GError **error)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  Header header = take_header (&cursor);
  g_autoptr (SaperLayout) layout = saper_cursor_take_mines (&cursor, header.width, header.height,
                                                            header.n_mines, SAPER_MINES_BITMAP);
  g_autoptr (SaperRecorder) recorder = NULL;

  if (!saper_cursor_finish (&cursor, error))
    return NULL;

  /* Metasweeper never makes a question mark, whatever its settings say. */
  recorder = saper_recorder_new (layout, FALSE, header.cell_size);
  saper_recorder_set_player (recorder, header.player.data, header.player.left);
  if (header.version == LAST_VERSION)
    take_v4_events (&cursor, recorder);
  else
    take_v3_events (&cursor, recorder);

  return saper_cursor_finish (&cursor, error) ? saper_replay_mode_apply (
             header.mode, saper_recorder_finish (recorder, header.started, FALSE))
                                              : NULL;
}
