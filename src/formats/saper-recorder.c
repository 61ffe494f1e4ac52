#include "formats/saper-recorder.h"

#include <math.h>

#include "core/saper-game.h"
#include "formats/saper-text.h"

#define MAX_TIME G_GINT64_CONSTANT (100000000000)    /* three years either way */
#define MAX_DATE G_GINT64_CONSTANT (253370764800000) /* the year 9999 */
#define MAX_NAME_SIZE 1024

struct _SaperRecorder
{
  SaperGame *game;
  SaperPointer pointer;
  int cell_size;
  gint64 now;
  gboolean begun;
  gint64 origin; /* once begun, when the first cell opened */
};

const SaperPointerEvent saper_recorder_events[7] = {
  SAPER_POINTER_MOVE,       SAPER_POINTER_LEFT_DOWN, SAPER_POINTER_LEFT_UP,
  SAPER_POINTER_RIGHT_DOWN, SAPER_POINTER_RIGHT_UP,  SAPER_POINTER_MIDDLE_DOWN,
  SAPER_POINTER_MIDDLE_UP,
};

SaperRecorder *
saper_recorder_new (SaperLayout *layout, gboolean question_marks, int cell_size)
{
  SaperRules rules = { .first_click = SAPER_FIRST_CLICK_SAFE, .question_marks = question_marks };
  SaperRecord *record = saper_record_new (&rules, 0);
  SaperRecorder *self = g_new0 (SaperRecorder, 1);

  saper_record_set_layout (record, layout);
  record->aids = SAPER_AID_SEEN;
  record->player = g_strdup ("");
  self->game = saper_game_new (record);
  self->cell_size = cell_size;
  self->now = -MAX_TIME;

  return self;
}

void
saper_recorder_free (SaperRecorder *self)
{
  saper_game_free (self->game);
  g_free (self);
}

/* Returns whether the game goes on. */
static gboolean
advance (SaperRecorder *self, gint64 time)
{
  if (saper_board_get_state (saper_game_get_board (self->game)) != SAPER_STATE_PLAYING)
    return FALSE;

  self->now = CLAMP (time, self->now, MAX_TIME);
  return TRUE;
}

static void
play (SaperRecorder *self, SaperMoveKind kind, int cell)
{
  if (saper_game_play (self->game, &(SaperMove){ self->now, kind, cell }) && kind == SAPER_MOVE_OPEN
      && !self->begun)
    {
      self->begun = TRUE;
      self->origin = self->now;
      saper_game_get_record (self->game)->start = cell;
    }
}

static int
scale (const SaperRecorder *self, int pixel, int steps_a_cell)
{
  double steps = (double) pixel * steps_a_cell / self->cell_size;

  return (int) floor (CLAMP (steps, G_MININT16, G_MAXINT16));
}

int
saper_recorder_get_cell (const SaperRecorder *self, int x, int y)
{
  const SaperRules *rules = &saper_game_get_record (self->game)->rules;

  return saper_cell_at (rules->width, rules->height, scale (self, x, 1), scale (self, y, 1));
}

void
saper_recorder_add (SaperRecorder *self, gint64 time, SaperPointerEvent event, int x, int y)
{
  SaperMove move;

  if (!advance (self, time))
    return;

  saper_record_add_point (saper_game_get_record (self->game), self->now,
                          scale (self, x, SAPER_PATH_STEPS), scale (self, y, SAPER_PATH_STEPS));
  if (event == SAPER_POINTER_MOVE)
    return;

  /* The press may have come before the recording began. */
  self->pointer.middle = self->pointer.middle || event == SAPER_POINTER_MIDDLE_UP;
  if (saper_pointer_feed (&self->pointer, event,
                          saper_board_get_position (saper_game_get_board (self->game)),
                          saper_recorder_get_cell (self, x, y), &move))
    play (self, move.kind, move.cell);
}

void
saper_recorder_let_left_chord (SaperRecorder *self)
{
  self->pointer.left_chords = TRUE;
}

void
saper_recorder_add_mark (SaperRecorder *self, int cell)
{
  if (cell != SAPER_NO_CELL)
    play (self, SAPER_MOVE_MARK, cell);
}

void
saper_recorder_toggle_question_marks (SaperRecorder *self, gint64 time)
{
  if (advance (self, time))
    play (self, SAPER_MOVE_QUESTIONS, 0);
}

const SaperPointer *
saper_recorder_get_pointer (const SaperRecorder *self)
{
  return &self->pointer;
}

void
saper_recorder_set_player (SaperRecorder *self, const guint8 *name, gsize length)
{
  SaperRecord *record = saper_game_get_record (self->game);
  g_autofree char *bytes =
      length > 0 ? g_strndup ((const char *) name, MIN (length, MAX_NAME_SIZE)) : g_strdup ("");

  g_free (record->player);
  record->player = saper_text_dup_name (bytes);
}

static void
derive_id (SaperRecord *record)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_SHA256);
  const char *hex;

  g_checksum_update (sum, record->layout->cells,
                     (gssize) record->rules.width * record->rules.height);
  for (guint i = 0; i < record->moves->len; i++)
    {
      const SaperMove *move = &g_array_index (record->moves, SaperMove, i);
      gint64 values[] = { GINT64_TO_BE (move->time),
                          GINT64_TO_BE (4 * (gint64) move->cell + move->kind) };

      g_checksum_update (sum, (const guchar *) values, sizeof values);
    }

  /* A UUID of version 8, whose bits are the maker's own. */
  hex = g_checksum_get_string (sum);
  g_snprintf (record->id, sizeof record->id, "%.8s-%.4s-8%.3s-8%.3s-%.12s", hex, hex + 8, hex + 12,
              hex + 15, hex + 18);
}

SaperRecord *
saper_recorder_finish (SaperRecorder *self, gint64 started, gboolean keeps_origin)
{
  SaperRecord *record = saper_record_copy (saper_game_get_record (self->game));
  gint64 origin = !self->begun ? self->now : keeps_origin ? 0 : self->origin;
  guint n_early = 0;

  for (guint i = 0; i < record->moves->len; i++)
    {
      SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      move->time = MAX (move->time - origin, 0);
    }

  for (guint i = 0; i < record->path->len; i++)
    {
      SaperPathPoint *point = &g_array_index (record->path, SaperPathPoint, i);

      point->time -= origin;
      n_early += point->time < 0;
    }
  g_array_remove_range (record->path, 0, n_early);

  record->clock = MAX (self->now - origin, 0);
  record->started = started > 0 && started < MAX_DATE ? started : 0;
  derive_id (record);

  return record;
}
