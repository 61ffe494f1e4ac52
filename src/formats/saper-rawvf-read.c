#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "formats/saper-date.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-rawvf.h"
#include "formats/saper-recorder.h"
#include "formats/saper-text.h"

#define DEFAULT_CELL_SIZE 16
#define MAX_CELL_SIZE 1000
#define MAX_DIGITS 9

static const char *const event_names[] = {
  [SAPER_POINTER_MOVE] = "mv",
  [SAPER_POINTER_LEFT_DOWN] = "lc",
  [SAPER_POINTER_LEFT_UP] = "lr",
  [SAPER_POINTER_RIGHT_DOWN] = "rc",
  [SAPER_POINTER_RIGHT_UP] = "rr",
  [SAPER_POINTER_MIDDLE_DOWN] = "mc",
  [SAPER_POINTER_MIDDLE_UP] = "mr",
  [SAPER_POINTER_SHIFT_LEFT_DOWN] = "sc",
  NULL,
};

typedef struct
{
  gint64 width; /* these three are -1 until they are read */
  gint64 height;
  gint64 n_mines;
  gint64 cell_size;
  gint64 started;
  gboolean question_marks;
  gboolean left_chords;
  const char *player;
  const char *mode;
  const char *first_click;
} Header;

static gboolean
is (const char *text, const char *word)
{
  return g_ascii_strcasecmp (text, word) == 0;
}

/* Cuts @line down to its key. Returns its value, or NULL if it has no colon. */
static char *
split_field (char *line)
{
  char *colon = strchr (line, ':');

  if (colon == NULL)
    return NULL;

  *colon = '\0';
  g_strchomp (line);
  return g_strchug (colon + 1);
}

gboolean
saper_rawvf_recognise (GBytes *bytes)
{
  g_autoptr (SaperText) text = saper_text_new_for_head (bytes);
  char *line;

  while (text != NULL && (line = saper_text_next_line (text)) != NULL && split_field (line) != NULL)
    if (is (line, "RawVF_Version") || is (line, "Width") || is (line, "Board"))
      return TRUE;

  return FALSE;
}

static gboolean
read_field (Header *header, const char *key, const char *value, const char **timestamp,
            GError **error)
{
  const struct
  {
    const char *key;
    gint64 *number;
    int min;
    int max;
  } numbers[] = {
    { "Width", &header->width, 1, SAPER_MAX_SIDE },
    { "Height", &header->height, 1, SAPER_MAX_SIDE },
    { "Mines", &header->n_mines, 0, SAPER_MAX_SIDE * SAPER_MAX_SIDE - 1 },
    { "SquareSize", &header->cell_size, 1, MAX_CELL_SIZE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (is (key, numbers[i].key))
      return saper_parse_number (value, numbers[i].key, numbers[i].min, numbers[i].max,
                                 numbers[i].number, SAPER_ERROR_INVALID, error);

  if ((is (key, "Mode") && is (value, "cheat")) || (is (key, "Level") && is (value, "marathon")))
    {
      /* Translators: %s is "cheat" or "marathon", as the file has it. */
      g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                   _ ("a “%s” game has rules that Saper does not play"), value);
      return FALSE;
    }

  if (is (key, "Marks") || is (key, "QuestionMarks"))
    header->question_marks = is (value, "on");
  else if (is (key, "SuperClick"))
    header->left_chords = is (value, "on");
  else if (is (key, "Player"))
    header->player = value;
  else if (is (key, "Mode"))
    header->mode = value;
  else if (is (key, "FirstClick"))
    header->first_click = value;
  else if (is (key, "Timestamp"))
    *timestamp = value;
  return TRUE;
}

static char *
need_line (SaperText *text, GError **error)
{
  char *line = saper_text_next_line (text);

  if (line == NULL)
    g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID, _ ("the file is cut short"));
  return line;
}

static gboolean
read_header (SaperText *text, Header *header, GError **error)
{
  const char *timestamp = "";
  const char *missing;
  char *line;

  do
    {
      const char *value;

      line = need_line (text, error);
      if (line == NULL)
        return FALSE;
      value = split_field (line);
      if (value != NULL && !read_field (header, line, value, &timestamp, error))
        return FALSE;
    }
  while (!is (line, "Board"));

  header->started = saper_date_parse (timestamp);
  missing = header->width < 0 ? "Width" : header->height < 0 ? "Height" : NULL;
  if (missing != NULL)
    g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                 _ ("a “%s” line must come before the board"), missing);
  return missing == NULL;
}

static SaperRecord *
read_board (SaperText *text, const Header *header, GError **error)
{
  g_autoptr (GByteArray) mines = g_byte_array_new ();
  g_autoptr (SaperRecord) board = NULL;

  for (int y = 0; y < header->height; y++)
    {
      const char *line = need_line (text, error);

      if (line == NULL
          || !saper_plain_layout_read_row (line, '0', (int) header->width, mines, error))
        return NULL;
    }

  board =
      saper_plain_layout_new_board ((int) header->width, (int) header->height, mines->data, error);
  if (board == NULL || header->n_mines < 0 || board->rules.n_mines == header->n_mines)
    return g_steal_pointer (&board);

  g_set_error (error, SAPER_ERROR, SAPER_ERROR_INVALID,
               _ ("the number of mines in the layout must be %d, not %d"), (int) header->n_mines,
               board->rules.n_mines);
  return NULL;
}

/* Reads a whole number after any spaces, and moves *@text past it. */
static gboolean
take_integer (const char **text, int *number)
{
  const char *sign = *text + strspn (*text, " \t");
  const char *digits = sign + (*sign == '-');
  const char *p = digits;

  for (*number = 0; g_ascii_isdigit (*p) && p - digits < MAX_DIGITS; p++)
    *number = 10 * *number + g_ascii_digit_value (*p);
  if (*sign == '-')
    *number = -*number;

  *text = p;
  return p > digits && !g_ascii_isdigit (*p);
}

/* Seconds are read as digits, since a float would turn 1.001 into 1000 ms. */
static gboolean
parse_time (const char *word, gint64 *time)
{
  const char *p = word;
  int seconds;
  int fraction = 0;

  if (!take_integer (&p, &seconds))
    return FALSE;

  p += *p == '.' || *p == ',';
  for (int unit = 100; g_ascii_isdigit (*p); unit /= 10)
    fraction += unit * g_ascii_digit_value (*p++);

  *time = 1000 * (gint64) seconds + (word[0] == '-' ? -fraction : fraction);
  return *p == '\0';
}

static gboolean
parse_pixel (const char *text, int *x, int *y)
{
  const char *p = strchr (text, '(');

  if (p == NULL)
    return FALSE;

  p++;
  return take_integer (&p, x) && take_integer (&p, y) && p[strspn (p, " \t")] == ')';
}

static gboolean
read_events (SaperText *text, SaperRecorder *recorder, GError **error)
{
  char *line;

  while ((line = saper_text_next_line (text)) != NULL)
    {
      const char *seconds = saper_text_take_word (&line);
      const char *name = saper_text_take_word (&line);
      int event = saper_find_name (event_names, name);
      gint64 time;
      int x, y;

      if (is (name, "mt") && parse_time (seconds, &time))
        saper_recorder_toggle_question_marks (recorder, time);
      else if (event >= 0 && parse_time (seconds, &time) && parse_pixel (line, &x, &y))
        saper_recorder_add (recorder, time, event, x, y);
      /* A recording may stop in the middle of its last line. */
      else if (event >= 0 && !saper_text_is_at_end (text))
        break;
    }

  if (line != NULL)
    g_set_error_literal (
        error, SAPER_ERROR, SAPER_ERROR_INVALID,
        _ ("a mouse event is a time, a name and a pixel, such as “1.250 lc (24 40)”"));
  return line == NULL;
}

static SaperRecord *
finish (SaperRecorder *recorder, const Header *header)
{
  SaperRecord *record = saper_recorder_finish (recorder, header->started, FALSE);
  int mode = saper_find_name (saper_mode_names, header->mode);
  int first_click = saper_find_name (saper_first_click_names, header->first_click);

  if (is (header->mode, "UPK"))
    record->aids |= SAPER_AID_KNOWN;
  if (mode >= 0)
    record->rules.mode = mode;
  if (first_click >= 0)
    record->rules.first_click = first_click;
  return record;
}

static SaperRecord *
read_game (SaperText *text, GError **error)
{
  Header header = { -1, -1, -1, DEFAULT_CELL_SIZE, .player = "", .mode = "", .first_click = "" };
  g_autoptr (SaperRecord) board =
      read_header (text, &header, error) ? read_board (text, &header, error) : NULL;
  g_autoptr (SaperRecorder) recorder = NULL;

  if (board == NULL)
    return NULL;

  recorder = saper_recorder_new (board->layout, header.question_marks, (int) header.cell_size);
  if (header.left_chords)
    saper_recorder_let_left_chord (recorder);
  saper_recorder_set_player (recorder, (const guint8 *) header.player, strlen (header.player));
  return read_events (text, recorder, error) ? finish (recorder, &header) : NULL;
}

SaperRecord *
saper_rawvf_read (GBytes *bytes, GError **error)
{
  return saper_text_read_record (bytes, read_game, error);
}
