#include <glib/gi18n.h>
#include <string.h>

#include "core/saper-error.h"
#include "core/saper-game.h"
#include "formats/saper-native-private.h"
#include "formats/saper-plain-layout.h"
#include "formats/saper-text.h"

/* In milliseconds: the end of the year 9999, where GDateTime ends. */
#define MAX_TIME G_GINT64_CONSTANT (253402300799999)

typedef struct
{
  SaperText *text;
  char *rest; /* what is left of the line */
  SaperRecord *record;
  GError *error; /* the first fault; after it, the take functions return harmless values */
} Reader;

static void G_GNUC_PRINTF (2, 3) fail (Reader *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (self->error == NULL)
    self->error = g_error_new_valist (SAPER_ERROR, SAPER_ERROR_INVALID, format, arguments);
  va_end (arguments);
}

static void
refuse_word (Reader *self, const char *word)
{
  g_autofree char *excerpt = saper_error_dup_excerpt (word);

  if (*word == '\0')
    fail (self, _ ("a value is missing"));
  else
    fail (self, _ ("“%s” does not belong here"), excerpt);
}

static void
end_line (Reader *self)
{
  if (*self->rest != '\0')
    refuse_word (self, self->rest);
}

/* Returns FALSE after any fault, so the text stays at the line that has it. */
static gboolean
next_line (Reader *self)
{
  char *line;

  if (self->error != NULL)
    return FALSE;

  line = saper_text_next_line (self->text);
  if (line == NULL)
    fail (self, _ ("the file is cut short"));
  else
    self->rest = line;

  return line != NULL;
}

static gboolean
line_is (const Reader *self, const char *word)
{
  return g_ascii_strcasecmp (self->rest, word) == 0;
}

static gint64
take_number (Reader *self, const char *what, gint64 min, gint64 max)
{
  const char *word = saper_text_take_word (&self->rest);
  gint64 number;

  if (self->error == NULL
      && saper_parse_number (word, what, min, max, &number, SAPER_ERROR_INVALID, &self->error))
    return number;
  return min;
}

static int
take_name (Reader *self, const char *const *names)
{
  const char *word = saper_text_take_word (&self->rest);
  int index = saper_find_name (names, word);

  if (index < 0)
    refuse_word (self, word);
  return MAX (index, 0);
}

static int
take_cell (Reader *self, int n_rows)
{
  int width = self->record->rules.width;
  gint64 x = take_number (self, _ ("the column"), 0, width - 1);
  gint64 y = take_number (self, _ ("the row"), 0, n_rows - 1);

  return (int) (y * width + x);
}

static void
read_version (Reader *self)
{
  gint64 version;

  if (!next_line (self))
    return;
  if (g_ascii_strcasecmp (saper_text_take_word (&self->rest), SAPER_NATIVE_MAGIC) != 0)
    fail (self, _ ("this is not a saved game"));

  version = take_number (self, SAPER_NATIVE_MAGIC, 1, G_MAXINT);
  if (version > SAPER_NATIVE_VERSION)
    g_set_error_literal (&self->error, SAPER_ERROR, SAPER_ERROR_TOO_NEW,
                         _ ("this game was saved by a later version of Saper"));
  end_line (self);
}

/* Takes the next word if it is @name. The
 * fields have one order, so the size is known before anything that it bounds. */
static gboolean
has_field (Reader *self, const char *name)
{
  gsize length = strlen (name);

  if (self->error != NULL || g_ascii_strncasecmp (self->rest, name, length) != 0
      || strchr (" \t", self->rest[length]) == NULL)
    return FALSE;

  saper_text_take_word (&self->rest);
  return TRUE;
}

static void
need_field (Reader *self, const char *name)
{
  g_autofree char *excerpt = NULL;

  if (has_field (self, name))
    return;

  excerpt = saper_error_dup_excerpt (self->rest);
  fail (self, _ ("expected “%s”, not “%s”"), name, excerpt);
}

static void
advance (Reader *self)
{
  end_line (self);
  next_line (self);
}

static gint64
read_number_field (Reader *self, const char *name, gint64 max)
{
  gint64 number;

  need_field (self, name);
  number = take_number (self, name, 0, max);
  advance (self);
  return number;
}

static int
read_name_field (Reader *self, const char *name, const char *const *names)
{
  int index;

  need_field (self, name);
  index = take_name (self, names);
  advance (self);
  return index;
}

static void
read_id (Reader *self)
{
  g_autofree char *id = NULL;

  need_field (self, "id");
  id = g_ascii_strdown (saper_text_take_word (&self->rest), -1);
  if (!g_uuid_string_is_valid (id))
    fail (self, _ ("the id is not a UUID"));
  g_strlcpy (self->record->id, id, sizeof self->record->id);
  advance (self);
}

static void
read_rules (Reader *self)
{
  SaperRules *rules = &self->record->rules;

  need_field (self, "size");
  rules->width = (int) take_number (self, _ ("the width"), 1, SAPER_MAX_SIDE);
  rules->height = (int) take_number (self, _ ("the height"), 1, SAPER_MAX_SIDE);
  advance (self);
  rules->n_mines = (int) read_number_field (self, "mines", rules->width * rules->height - 1);
  rules->mode = read_name_field (self, "mode", saper_mode_names);
  if (rules->mode == SAPER_MODE_NO_GUESS && has_field (self, "grade"))
    {
      rules->grade = take_name (self, saper_grade_names);
      advance (self);
    }
  rules->first_click = read_name_field (self, "first-click", saper_first_click_names);
  rules->question_marks = read_name_field (self, "question-marks", saper_native_switch_names);
}

static void
read_deal (Reader *self)
{
  need_field (self, "seed");
  if (!g_ascii_string_to_unsigned (saper_text_take_word (&self->rest), 10, 0, G_MAXUINT64,
                                   &self->record->seed, NULL))
    fail (self, _ ("the seed must be a whole number from 0 to 18446744073709551615"));
  advance (self);

  if (has_field (self, "start"))
    {
      self->record->start = take_cell (self, self->record->rules.height);
      advance (self);
    }
}

static void
read_progress (Reader *self)
{
  SaperRecord *record = self->record;

  record->started = read_number_field (self, "started", MAX_TIME);
  record->clock = read_number_field (self, "clock", MAX_TIME);
  while (has_field (self, "aid"))
    {
      record->aids |= 1U << take_name (self, saper_native_aid_names);
      advance (self);
    }
  record->first_ending = read_name_field (self, "first-ending", saper_native_ending_names);

  if (has_field (self, "player"))
    {
      record->player = saper_text_dup_name (self->rest);
      next_line (self);
    }
}

static void
read_layout (Reader *self)
{
  const SaperRules *rules = &self->record->rules;
  g_autoptr (GByteArray) mines = g_byte_array_new ();

  end_line (self);
  for (int y = 0; y < rules->height && next_line (self); y++)
    saper_plain_layout_read_row (self->rest, '.', rules->width, mines, &self->error);
  if (self->error != NULL)
    return;

  self->record->layout = saper_layout_new (rules->width, rules->height, mines->data);
  if (self->record->layout->n_mines != rules->n_mines)
    fail (self, _ ("the number of mines in the layout must be %d, not %d"), rules->n_mines,
          self->record->layout->n_mines);
  next_line (self);
}

static void
read_given_row (Reader *self, int y)
{
  static const char marks[] = "#?F";
  const SaperLayout *layout = self->record->layout;

  if (strlen (self->rest) != (gsize) layout->width)
    fail (self, _ ("a given row must have as many cells as the board is wide"));

  for (int x = 0; x < layout->width && self->error == NULL; x++)
    {
      int cell = y * layout->width + x;
      const char *mark = strchr (marks, g_ascii_toupper (self->rest[x]));

      if (mark != NULL)
        self->record->given->cells[cell] = (guint8) (SAPER_CELL_HIDDEN + (mark - marks));
      else if (!saper_layout_has_mine (layout, cell) && self->rest[x] == '0' + layout->cells[cell])
        self->record->given->cells[cell] = layout->cells[cell];
      else
        fail (self, _ ("the given cell in column %d does not agree with the layout"), x + 1);
    }
}

static void
read_given (Reader *self)
{
  const SaperRules *rules = &self->record->rules;
  SaperPosition *given = saper_position_new (rules->width, rules->height, rules->n_mines);
  int n_closed = 0;

  self->record->given = given;
  end_line (self);
  for (int y = 0; y < rules->height && next_line (self); y++)
    read_given_row (self, y);

  for (int cell = 0; cell < rules->width * rules->height; cell++)
    n_closed += !saper_cell_is_open (given->cells[cell]);
  if (n_closed == rules->n_mines)
    fail (self, _ ("the given cells leave nothing to open"));
  next_line (self);
}

/* Saper 1.0 could record a mark below the last row. It changed nothing, and is left out. */
static int
take_mark (Reader *self)
{
  const SaperRules *rules = &self->record->rules;
  int cell = take_cell (self, SAPER_MAX_SIDE * SAPER_MAX_SIDE / rules->width + 1);

  return cell < rules->width * rules->height ? cell : SAPER_NO_CELL;
}

static void
read_moves (Reader *self)
{
  SaperRecord *record = self->record;
  SaperMove move = { 0 };
  /* Before the deal, a click on a flag is a move too. Only playing tells it from one that opens. */
  g_autoptr (SaperGame) undealt =
      record->layout == NULL ? saper_game_new (saper_record_copy (record)) : NULL;

  need_field (self, "moves");
  for (advance (self); self->error == NULL && !line_is (self, "end") && !line_is (self, "path");
       advance (self))
    {
      move.time = take_number (self, _ ("the time of this move"), move.time, record->clock);
      move.by_solver = has_field (self, SAPER_NATIVE_SOLVER);
      move.kind = has_field (self, SAPER_NATIVE_QUESTIONS)
                      ? SAPER_MOVE_QUESTIONS
                      : (SaperMoveKind) take_name (self, saper_move_names);
      if (move.kind == SAPER_MOVE_MARK)
        move.cell = take_mark (self);
      else
        move.cell = move.kind == SAPER_MOVE_QUESTIONS ? 0 : take_cell (self, record->rules.height);
      if (move.cell == SAPER_NO_CELL)
        continue;
      g_array_append_val (record->moves, move);

      if (undealt == NULL)
        continue;
      if (move.kind == SAPER_MOVE_OPEN
          && saper_cell_can_open (
              saper_board_get_position (saper_game_get_board (undealt))->cells[move.cell]))
        fail (self, _ ("a cell is opened, but the game has no layout"));
      else
        saper_game_play (undealt, &move);
    }
}

static void
read_path (Reader *self)
{
  gint64 time = 0;

  for (advance (self); self->error == NULL && !line_is (self, "end"); advance (self))
    {
      int x, y;

      time = take_number (self, _ ("the time of this move"), time, MAX_TIME);
      x = (int) take_number (self, "X", G_MININT16, G_MAXINT16);
      y = (int) take_number (self, "Y", G_MININT16, G_MAXINT16);
      saper_record_add_point (self->record, time, x, y);
    }
}

gboolean
saper_native_recognise (GBytes *bytes)
{
  return saper_text_starts_with (bytes, SAPER_NATIVE_MAGIC);
}

SaperRecord *
saper_native_read (GBytes *bytes, GError **error)
{
  const SaperRules rules = saper_rules_default ();
  g_autoptr (SaperText) text = saper_text_new (bytes, error);
  g_autoptr (SaperRecord) record = saper_record_new (&rules, 0);
  char nothing[] = "";
  Reader self = { text, nothing, record };
  const char *extra;

  if (text == NULL)
    return NULL;

  read_version (&self);
  next_line (&self);
  read_id (&self);
  read_rules (&self);
  read_deal (&self);
  read_progress (&self);
  if (has_field (&self, "layout"))
    read_layout (&self);
  if (record->layout != NULL && has_field (&self, "given"))
    read_given (&self);
  read_moves (&self);
  if (has_field (&self, "path"))
    read_path (&self);
  if (self.error == NULL && (extra = saper_text_next_line (text)) != NULL)
    refuse_word (&self, extra);

  if (self.error == NULL)
    return g_steal_pointer (&record);

  if (self.error->code == SAPER_ERROR_INVALID)
    saper_text_prefix_error (text, &self.error);
  g_propagate_error (error, self.error);
  return NULL;
}
