#include "formats/saper-rmv.h"

#include "formats/saper-cursor.h"
#include "formats/saper-recorder.h"
#include "formats/saper-replay-mode.h"

#define MAGIC "*rmv"
/* Version 1 counts pixels from the corner of the window. */
#define V1_BOARD_X 12
#define V1_BOARD_Y 56

enum
{
  RESULT,
  PROGRAM,
  PLAYER,
  BOARD,
  EARLY_FLAGS,
  PROPERTIES,
  EXTENSIONS,
  EVENTS,
  CHECKSUM,
  N_SECTIONS
};

enum
{
  CODE_TIMESTAMP = 0,
  CODE_FIRST_MOUSE = 1,
  CODE_LAST_MOUSE = 7,
  CODE_FIRST_LOOK = 9,
  CODE_FIRST_END = 15,
  CODE_LAST_END = 17,
  CODE_LAST_LOOK = 27,
  CODE_STEP = 28,
};

gboolean
saper_rmv_recognise (GBytes *bytes)
{
  SaperCursor cursor = saper_cursor_start (bytes);

  return saper_cursor_starts_with (&cursor, MAGIC);
}

/* Returns the version. */
static int
take_sections (SaperCursor *cursor, SaperCursor sections[N_SECTIONS])
{
  gsize sizes[N_SECTIONS] = { 0 };
  int version;

  saper_cursor_take (cursor, sizeof MAGIC - 1);
  version = saper_cursor_take_int (cursor, 2);
  if (version != 1 && version != 2)
    saper_cursor_refuse_version (cursor, "RMV", version);

  /* The program's numbers, and a file size that is often wrong. */
  saper_cursor_take (cursor, version == 1 ? 4 : 6);
  for (int i = 0; i < N_SECTIONS; i++)
    if (i != (version == 1 ? EXTENSIONS : RESULT))
      sizes[i] = saper_cursor_take_long (cursor, i == EVENTS ? 4 : 2);
  for (int i = 0; i < N_SECTIONS; i++)
    sections[i] = saper_cursor_take_part (cursor, sizes[i]);

  return version;
}

/* Takes the name, or failing that the nickname. */
static void
take_player (SaperCursor *cursor, SaperRecorder *recorder)
{
  int n_strings = cursor->left > 0 ? saper_cursor_take_int (cursor, 2) : 0;
  SaperCursor name = { 0 };

  for (int i = 0; i < MIN (n_strings, 2) && name.left == 0; i++)
    name = saper_cursor_take_counted (cursor, 1);
  saper_recorder_set_player (recorder, name.data, name.left);
}

static void
take_early_flags (SaperCursor *cursor, const SaperLayout *layout, SaperRecorder *recorder)
{
  int n_flags = cursor->left > 0 ? saper_cursor_take_int (cursor, 2) : 0;

  for (int i = 0; i < n_flags && cursor->error == NULL; i++)
    {
      int x = saper_cursor_take_int (cursor, 1);
      int y = saper_cursor_take_int (cursor, 1);

      saper_recorder_add_mark (recorder, saper_cell_at (layout->width, layout->height, x, y));
    }
}

static int
extend_sign (int nibble)
{
  return (nibble ^ 8) - 8;
}

static void
take_events (SaperCursor *cursor, int version, SaperRecorder *recorder)
{
  gboolean pressed = FALSE;
  gint64 time = 0;
  int x = 0;
  int y = 0;

  while (saper_cursor_next_event (cursor))
    {
      int code = saper_cursor_take_int (cursor, 1);
      SaperPointerEvent event = SAPER_POINTER_MOVE;

      if (code >= CODE_FIRST_MOUSE && code <= CODE_LAST_MOUSE)
        {
          event = saper_recorder_events[code - CODE_FIRST_MOUSE];
          time = saper_cursor_take_int (cursor, 3);
          saper_cursor_take (cursor, 1);
          x = saper_cursor_take_int16 (cursor) - (version == 1 ? V1_BOARD_X : 0);
          y = saper_cursor_take_int16 (cursor) - (version == 1 ? V1_BOARD_Y : 0);
        }
      else if (code == CODE_STEP && version == 2)
        {
          int step;

          time += saper_cursor_take_int (cursor, 1);
          step = saper_cursor_take_int (cursor, 1);
          x += extend_sign (step >> 4);
          y += extend_sign (step & 0xf);
        }
      else if (code >= CODE_FIRST_END && code <= CODE_LAST_END)
        {
          return;
        }
      else
        {
          if (code == CODE_TIMESTAMP && version == 1)
            saper_cursor_take (cursor, 4);
          else if (code >= CODE_FIRST_LOOK && code <= CODE_LAST_LOOK)
            saper_cursor_take (cursor, 2);
          else
            saper_cursor_refuse_event (cursor, code);
          continue;
        }

      /* The recording begins after the first press. */
      if (!pressed)
        saper_recorder_add (recorder, time, SAPER_POINTER_LEFT_DOWN, x, y);
      pressed = TRUE;
      saper_recorder_add (recorder, time, event, x, y);
    }
}

SaperRecord *
saper_rmv_read (GBytes *bytes, GError **error)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  SaperCursor sections[N_SECTIONS];
  int version = take_sections (&cursor, sections);
  gint64 started = (gint64) saper_cursor_take_long (&sections[BOARD], 4) * 1000;
  g_autoptr (SaperLayout) layout = saper_cursor_take_board (&sections[BOARD], SAPER_MINES_FROM_0);
  gboolean question_marks = saper_cursor_take_int (&sections[PROPERTIES], 1) != 0;
  int cell_size = SAPER_RECORDER_CELL_SIZE;
  g_autoptr (SaperRecorder) recorder = NULL;
  SaperReplayMode mode;

  saper_cursor_take (&sections[PROPERTIES], 1);
  mode = saper_replay_mode_take (&sections[PROPERTIES], 1);
  if (version == 2)
    {
      saper_cursor_take (&sections[PROPERTIES], 3);
      cell_size = saper_cursor_take_cell_size (&sections[PROPERTIES]);
    }

  if (layout != NULL)
    {
      recorder = saper_recorder_new (layout, question_marks, cell_size);
      take_player (&sections[PLAYER], recorder);
      take_early_flags (&sections[EARLY_FLAGS], layout, recorder);
      take_events (&sections[EVENTS], version, recorder);
    }

  for (int i = 0; i < N_SECTIONS; i++)
    saper_cursor_finish (&sections[i], cursor.error == NULL ? &cursor.error : NULL);

  return saper_cursor_finish (&cursor, error)
             ? saper_replay_mode_apply (mode, saper_recorder_finish (recorder, started, FALSE))
             : NULL;
}
