#include "formats/saper-mvf.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/saper-cursor.h"
#include "formats/saper-date.h"
#include "formats/saper-mbf.h"
#include "formats/saper-recorder.h"
#include "formats/saper-replay-mode.h"

#define MAGIC "\x11Minesweeper Clone"
#define YEAR_OFFSET 27 /* of the last digit of the copyright */
#define BARE_BODY_OFFSET 7
#define BARE_LEVEL_OFFSET 14
#define CHECKSUM_SIZE 32
#define MAX_SAMPLE_BITS 48
#define MODE_UPK 3 /* after classic and density, and before cheat */

/* In 0.96 and earlier. */
#define OLD_SAMPLE_SIZE 8
#define OLD_TIME_SIZE 3
#define OLD_NAME_SIZE 100
#define OLD_CHECKSUM_SIZE 22
#define OLD_N_DIGITS 10
#define OLD_MAX_TIME 1000000
#define OLD_MAX_SPARE 64

typedef struct
{
  int time;
  int x;
  int y;
  gboolean down[3]; /* left, right and middle */
} Sample;

static gboolean
is_bare (const SaperCursor *cursor)
{
  return cursor->left >= 2 && cursor->data[0] == 0 && cursor->data[1] == 0;
}

gboolean
saper_mvf_recognise (GBytes *bytes)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  gsize board_size = saper_mbf_measure (bytes);

  if (is_bare (&cursor))
    return cursor.left > BARE_LEVEL_OFFSET && cursor.data[BARE_LEVEL_OFFSET] > 0
           && cursor.data[BARE_LEVEL_OFFSET] < ' ';
  return saper_cursor_starts_with (&cursor, MAGIC) || (board_size > 0 && board_size < cursor.left);
}

/* Turns what changed since *@last into events, and makes @sample the last. */
static void
add_sample (SaperRecorder *recorder, Sample *last, Sample sample)
{
  static const SaperPointerEvent changes[2][3] = {
    { SAPER_POINTER_LEFT_UP, SAPER_POINTER_RIGHT_UP, SAPER_POINTER_MIDDLE_UP },
    { SAPER_POINTER_LEFT_DOWN, SAPER_POINTER_RIGHT_DOWN, SAPER_POINTER_MIDDLE_DOWN },
  };

  saper_recorder_add (recorder, sample.time, SAPER_POINTER_MOVE, sample.x, sample.y);
  for (int down = 1; down >= 0; down--)
    for (int button = 0; button < 3; button++)
      if (sample.down[button] == down && last->down[button] != down)
        saper_recorder_add (recorder, sample.time, changes[down][button], sample.x, sample.y);
  *last = sample;
}

/* The key gives a digit for each bit of a sample, and sorting by them puts the bits in order. */
static void
derive_order (int key, int n_bits, int order[MAX_SAMPLE_BITS])
{
  double a = sqrt (key);
  double b = sqrt (key + 1000.0);
  double c = sqrt (a + 1000);
  double d = sqrt (b + 1000);
  const double values[] = { cos (c + 1000),        sin (sqrt (b)), cos (c),
                            sin (sqrt (a) + 1000), cos (d),        sin (d) };
  char digits[MAX_SAMPLE_BITS + 1];
  int n = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_snprintf (&digits[8 * i], 9, "%08ld", lround (fabs (values[i]) * 1e8));
  for (int digit = '0'; digit <= '9'; digit++)
    for (int i = 0; i < n_bits; i++)
      if (digits[i] == digit)
        order[n++] = i;
}

static int
get_bits (guint64 value, int first, int n_bits)
{
  return (int) (value >> first) & ((1 << n_bits) - 1);
}

static Sample
decode_sample (guint64 value, gboolean wide)
{
  Sample sample = { .down = { get_bits (value, 2, 1), get_bits (value, 0, 1),
                              get_bits (value, 1, 1) } };

  sample.y = wide ? get_bits (value, 3, 11) - 32 : get_bits (value, 3, 9);
  sample.x = wide ? get_bits (value, 14, 11) - 32 : get_bits (value, 12, 9);
  sample.time = wide ? get_bits (value, 25, 22)
                     : get_bits (value, 28, 10) * 1000 + get_bits (value, 21, 7) * 10;
  return sample;
}

static void
take_samples (SaperCursor *cursor, gboolean wide, SaperRecorder *recorder)
{
  int size = wide ? 6 : 5;
  int order[MAX_SAMPLE_BITS] = { 0 };
  Sample last = { 0 };
  const guint8 *bytes;

  derive_order (saper_cursor_take_int (cursor, 2), 8 * size, order);
  for (int n = saper_cursor_take_int (cursor, 3);
       n > 0 && saper_cursor_next_event (cursor)
       && (bytes = saper_cursor_take (cursor, size)) != NULL;
       n--)
    {
      guint64 value = 0;

      for (int i = 0; i < 8 * size; i++)
        value |= (guint64) (bytes[order[i] / 8] >> (order[i] % 8) & 1) << i;
      add_sample (recorder, &last, decode_sample (value, wide));
    }
  saper_cursor_take (cursor, CHECKSUM_SIZE);
}

/* Returns whether the file is of 2006 or later, whose samples are wider. */
static gboolean
take_preamble (SaperCursor *cursor)
{
  int year;

  if (is_bare (cursor))
    {
      saper_cursor_take (cursor, BARE_BODY_OFFSET);
      return FALSE;
    }

  saper_cursor_take (cursor, YEAR_OFFSET);
  year = saper_cursor_take_int (cursor, 1);
  if (year < '5' || year > '8')
    saper_cursor_fail (cursor, _ ("the file is from an unknown version of Minesweeper Clone"));
  saper_cursor_take (cursor, (year == '6' || year == '7' ? 71 : 74) - YEAR_OFFSET - 1);
  return year == '6' || year == '7';
}

static gint64
take_date (SaperCursor *cursor)
{
  const guint8 *d = saper_cursor_take (cursor, 7);

  return d != NULL ? saper_date_from_local (d[2] << 8 | d[3], d[0], MAX (d[1], 1), d[4], d[5], d[6])
                   : 0;
}

static SaperRecord *
read_new (SaperCursor *cursor)
{
  gboolean wide = take_preamble (cursor);
  gint64 started = take_date (cursor);
  g_autoptr (SaperLayout) layout = NULL;
  g_autoptr (SaperRecorder) recorder = NULL;
  SaperReplayMode mode;
  gboolean question_marks;
  SaperCursor name;

  /* The mode lies between the level and figures that replaying gives. */
  saper_cursor_take (cursor, 1);
  mode = saper_cursor_take_int (cursor, 1) >= MODE_UPK ? SAPER_REPLAY_MODE_UPK
                                                       : SAPER_REPLAY_MODE_STANDARD;
  saper_cursor_take (cursor, wide ? 3 : 13);
  question_marks = saper_cursor_take_int (cursor, 1) != 0;
  layout = saper_cursor_take_board (cursor, SAPER_MINES_FROM_1);
  if (layout == NULL)
    return NULL;

  recorder = saper_recorder_new (layout, question_marks, SAPER_RECORDER_CELL_SIZE);
  name = saper_cursor_take_counted (cursor, 1);
  saper_recorder_set_player (recorder, name.data, name.left);
  take_samples (cursor, wide, recorder);
  return cursor->error == NULL
             ? saper_replay_mode_apply (mode, saper_recorder_finish (recorder, started, TRUE))
             : NULL;
}

static gsize
measure_old_tail (const SaperCursor *cursor)
{
  const guint8 *end = cursor->data + cursor->left;

  for (gsize i = 1; i <= OLD_N_DIGITS; i++)
    if (cursor->left < OLD_TIME_SIZE + OLD_N_DIGITS || !g_ascii_isdigit (*(end - i)))
      return OLD_TIME_SIZE + OLD_NAME_SIZE + OLD_CHECKSUM_SIZE;

  return OLD_TIME_SIZE + OLD_N_DIGITS
         + (memcmp (end - OLD_N_DIGITS - 3, "   ", 3) == 0 ? OLD_NAME_SIZE : 0);
}

/* Returns the time of the game. No length is stored, so the sign of a cut file is a tail that
 * holds samples: no time, or zeros in the middle of the name. */
static int
take_old_tail (SaperCursor *cursor, SaperRecorder *recorder)
{
  int seconds = saper_cursor_take_int (cursor, 2);
  int hundredths = saper_cursor_take_int (cursor, 1);
  SaperCursor name =
      saper_cursor_take_part (cursor, cursor->left > OLD_NAME_SIZE ? OLD_NAME_SIZE : 0);
  int time = seconds * 1000 + hundredths * 10;

  if (hundredths >= 100 || time > OLD_MAX_TIME)
    saper_cursor_fail_short (cursor);
  for (gsize i = 1; i < name.left; i++)
    if (name.data[i - 1] == 0 && name.data[i] != 0 && name.data[i] != ' ')
      saper_cursor_fail_short (cursor);

  saper_recorder_set_player (recorder, name.data, name.left);
  return time;
}

static void
take_old_samples (SaperCursor *cursor, int end_time, SaperRecorder *recorder)
{
  Sample last = { 0 };

  while (cursor->left >= OLD_SAMPLE_SIZE && saper_cursor_next_event (cursor))
    {
      const guint8 *s = saper_cursor_take (cursor, OLD_SAMPLE_SIZE);
      Sample sample = { s[0] * 1000 + s[1] * 10,
                        s[3] << 8 | s[4],
                        s[5] << 8 | s[6],
                        { get_bits (s[2], 0, 1), get_bits (s[2], 2, 1), get_bits (s[2], 1, 1) } };

      if (sample.time < last.time || sample.time > end_time)
        break;
      add_sample (recorder, &last, sample);
    }

  /* The last release is not stored. */
  add_sample (recorder, &last, (Sample){ last.time, last.x, last.y });
}

static SaperRecord *
read_old (SaperCursor *cursor)
{
  g_autoptr (SaperLayout) layout = saper_cursor_take_board (cursor, SAPER_MINES_FROM_0);
  gboolean question_marks = saper_cursor_take_int (cursor, 2) >> 8 != 0;
  gsize tail_size = measure_old_tail (cursor);
  g_autoptr (SaperRecorder) recorder = NULL;
  SaperRecord *record;
  SaperCursor samples;

  if (cursor->left < OLD_SAMPLE_SIZE + tail_size)
    saper_cursor_fail_short (cursor);
  if (cursor->error != NULL)
    return NULL;

  recorder = saper_recorder_new (layout, question_marks, SAPER_RECORDER_CELL_SIZE);
  samples = saper_cursor_take_part (cursor, cursor->left - tail_size);
  take_old_samples (&samples, take_old_tail (cursor, recorder), recorder);
  saper_cursor_finish (&samples, cursor->error == NULL ? &cursor->error : NULL);

  record = saper_recorder_finish (recorder, 0, TRUE);
  if (record->first_ending == SAPER_STATE_PLAYING && samples.left > OLD_MAX_SPARE)
    saper_cursor_fail (cursor, _ ("the file is cut short, or its times are out of order"));
  return record;
}

SaperRecord *
saper_mvf_read (GBytes *bytes, GError **error)
{
  SaperCursor cursor = saper_cursor_start (bytes);
  g_autoptr (SaperRecord) record = is_bare (&cursor) || saper_cursor_starts_with (&cursor, MAGIC)
                                       ? read_new (&cursor)
                                       : read_old (&cursor);

  return saper_cursor_finish (&cursor, error) ? g_steal_pointer (&record) : NULL;
}
