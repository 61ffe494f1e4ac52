#include "core/saper-board.h"

#include <string.h>

/* A move that changed cells: those of the log's runs from @first_run on. */
typedef struct
{
  guint first_run;
  SaperCell mark; /* of the first of them, before the move */
} Change;

struct _SaperBoard
{
  GObject parent_instance;

  SaperPosition *position;
  SaperPosition *marks; /* what each cell shows while it is closed, or showed before it opened */
  GArray *changes;      /* Change, in order */
  GArray *runs;         /* SaperRun */
  SaperLayout *layout;
  SaperState state;
  int n_open;
  int n_flags;
  gboolean question_marks;
  gboolean frozen;
};

enum
{
  PROP_STATE = 1,
  PROP_MINES_LEFT,
  PROP_QUESTION_MARKS,
  N_PROPS
};

enum
{
  REVEALED,
  FLAGGED,
  GAME_OVER,
  RESET,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_ENUM_TYPE (SaperState, saper_state, G_DEFINE_ENUM_VALUE (SAPER_STATE_PLAYING, "playing"),
                    G_DEFINE_ENUM_VALUE (SAPER_STATE_WON, "won"),
                    G_DEFINE_ENUM_VALUE (SAPER_STATE_LOST, "lost"))

G_DEFINE_FINAL_TYPE (SaperBoard, saper_board, G_TYPE_OBJECT)

static void
saper_board_finalize (GObject *object)
{
  SaperBoard *self = SAPER_BOARD (object);

  g_clear_pointer (&self->position, saper_position_free);
  g_clear_pointer (&self->marks, saper_position_free);
  g_clear_pointer (&self->changes, g_array_unref);
  g_clear_pointer (&self->runs, g_array_unref);
  g_clear_pointer (&self->layout, saper_layout_unref);

  G_OBJECT_CLASS (saper_board_parent_class)->finalize (object);
}

static void
saper_board_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SaperBoard *self = SAPER_BOARD (object);

  switch (id)
    {
    case PROP_STATE:
      g_value_set_enum (value, self->state);
      break;
    case PROP_MINES_LEFT:
      g_value_set_int (value, saper_board_get_mines_left (self));
      break;
    case PROP_QUESTION_MARKS:
      g_value_set_boolean (value, self->question_marks);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
saper_board_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_QUESTION_MARKS)
    saper_board_set_question_marks (SAPER_BOARD (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
saper_board_class_init (SaperBoardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
  GType type = G_TYPE_FROM_CLASS (klass);

  object_class->finalize = saper_board_finalize;
  object_class->get_property = saper_board_get_property;
  object_class->set_property = saper_board_set_property;

  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, SAPER_TYPE_STATE, SAPER_STATE_PLAYING, readable);
  properties[PROP_MINES_LEFT] =
      g_param_spec_int ("mines-left", NULL, NULL, G_MININT, G_MAXINT, 0, readable);
  properties[PROP_QUESTION_MARKS] =
      g_param_spec_boolean ("question-marks", NULL, NULL, TRUE, readable | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[REVEALED] = g_signal_new ("revealed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 2, G_TYPE_ARRAY, G_TYPE_INT);
  signals[FLAGGED] = g_signal_new ("flagged", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[GAME_OVER] = g_signal_new ("game-over", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
  signals[RESET] =
      g_signal_new ("reset", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
saper_board_init (SaperBoard *self)
{
  self->position = saper_position_new (1, 1, 0);
  self->marks = saper_position_copy (self->position);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  self->runs = g_array_new (FALSE, FALSE, sizeof (SaperRun));
  self->question_marks = TRUE;
}

SaperBoard *
saper_board_new (int width, int height, int n_mines)
{
  SaperBoard *self = g_object_new (SAPER_TYPE_BOARD, NULL);

  saper_board_reset (self, width, height, n_mines);
  return self;
}

SaperBoard *
saper_board_new_for_layout (SaperLayout *layout)
{
  SaperBoard *self = saper_board_new (layout->width, layout->height, layout->n_mines);

  saper_board_set_layout (self, layout);
  return self;
}

SaperBoard *
saper_board_new_for_position (const SaperPosition *position)
{
  SaperBoard *self = g_object_new (SAPER_TYPE_BOARD, NULL);

  saper_board_set_position (self, position);
  return self;
}

static void
emit_reset (SaperBoard *self)
{
  g_signal_emit (self, signals[RESET], 0);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MINES_LEFT]);
}

/* @position is (transfer full), and has @n_open open cells and @n_flags flags. */
static void
start_from (SaperBoard *self, SaperPosition *position, int n_open, int n_flags)
{
  g_clear_pointer (&self->layout, saper_layout_unref);
  saper_position_free (self->position);
  saper_position_free (self->marks);
  self->position = position;
  self->marks = saper_position_copy (position);
  g_array_set_size (self->changes, 0);
  g_array_set_size (self->runs, 0);
  self->state = SAPER_STATE_PLAYING;
  self->n_open = n_open;
  self->n_flags = n_flags;

  if (!self->frozen)
    emit_reset (self);
}

void
saper_board_reset (SaperBoard *self, int width, int height, int n_mines)
{
  g_return_if_fail (SAPER_IS_BOARD (self));
  g_return_if_fail (width >= 1 && width <= SAPER_MAX_SIDE);
  g_return_if_fail (height >= 1 && height <= SAPER_MAX_SIDE);

  start_from (self, saper_position_new (width, height, n_mines), 0, 0);
}

void
saper_board_set_position (SaperBoard *self, const SaperPosition *position)
{
  int n_open = 0;
  int n_flags = 0;

  g_return_if_fail (SAPER_IS_BOARD (self));

  for (int cell = 0; cell < position->width * position->height; cell++)
    {
      n_open += saper_cell_is_open (position->cells[cell]);
      n_flags += position->cells[cell] == SAPER_CELL_FLAG;
    }

  start_from (self, saper_position_copy (position), n_open, n_flags);
}

void
saper_board_set_layout (SaperBoard *self, SaperLayout *layout)
{
  g_return_if_fail (SAPER_IS_BOARD (self));
  g_return_if_fail (layout->width == self->position->width);
  g_return_if_fail (layout->height == self->position->height);
  g_return_if_fail (layout->n_mines == self->position->n_mines);

  saper_layout_ref (layout);
  g_clear_pointer (&self->layout, saper_layout_unref);
  self->layout = layout;
}

void
saper_board_freeze (SaperBoard *self)
{
  g_return_if_fail (SAPER_IS_BOARD (self) && !self->frozen);

  self->frozen = TRUE;
}

void
saper_board_thaw (SaperBoard *self)
{
  g_return_if_fail (SAPER_IS_BOARD (self) && self->frozen);

  self->frozen = FALSE;
  emit_reset (self);
}

static int
cell_at (SaperBoard *self, int x, int y)
{
  return saper_cell_at (self->position->width, self->position->height, x, y);
}

static void
show_mines (guint8 *restrict shown, const guint8 *restrict numbers, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    {
      guint8 if_mine = shown[i] == SAPER_CELL_EXPLODED ? SAPER_CELL_EXPLODED : SAPER_CELL_MINE;
      guint8 if_safe = shown[i] == SAPER_CELL_FLAG ? SAPER_CELL_WRONG_FLAG : shown[i];

      shown[i] = numbers[i] == SAPER_LAYOUT_MINE ? if_mine : if_safe;
    }
}

static void
hide_mines (guint8 *restrict shown, const guint8 *restrict marks, int n_cells)
{
  for (int i = 0; i < n_cells; i++)
    shown[i] = saper_cell_is_open (shown[i]) ? shown[i] : marks[i];
}

static void
log_change (SaperBoard *self, const SaperRun *runs, guint n_runs)
{
  Change change = { self->runs->len, self->marks->cells[runs[0].first] };

  g_array_append_val (self->changes, change);
  g_array_append_vals (self->runs, runs, n_runs);
}

static gboolean
open_cells (SaperBoard *self, const int *cells, int n_cells)
{
  SaperPosition *position = self->position;
  int area = position->width * position->height;
  g_autoptr (GArray) runs = NULL;
  int n_opened = 0;
  int n_hit = 0;
  SaperState state;

  if (n_cells == 0 || self->layout == NULL || self->state != SAPER_STATE_PLAYING)
    return FALSE;

  runs = g_array_new (FALSE, FALSE, sizeof (SaperRun));
  for (int i = 0; i < n_cells; i++)
    {
      if (saper_layout_has_mine (self->layout, cells[i]))
        {
          SaperRun run = { cells[i], 1 };

          position->cells[cells[i]] = SAPER_CELL_EXPLODED;
          g_array_append_val (runs, run);
          n_hit++;
        }
      else
        {
          n_opened += saper_flood (position, self->layout, cells[i], runs);
        }
    }

  log_change (self, &g_array_index (runs, SaperRun, 0), runs->len);
  self->n_open += n_opened;
  if (n_hit > 0)
    self->state = SAPER_STATE_LOST;
  else if (self->n_open == area - position->n_mines)
    self->state = SAPER_STATE_WON;

  state = self->state;
  if (state != SAPER_STATE_PLAYING)
    show_mines (position->cells, self->layout->cells, area);
  if (self->frozen)
    return TRUE;

  g_signal_emit (self, signals[REVEALED], 0, runs, n_opened + n_hit);
  if (state != SAPER_STATE_PLAYING)
    {
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
      g_signal_emit (self, signals[GAME_OVER], 0, state == SAPER_STATE_WON);
    }

  return TRUE;
}

gboolean
saper_board_reveal (SaperBoard *self, int x, int y)
{
  int cell;

  g_return_val_if_fail (SAPER_IS_BOARD (self) && cell_at (self, x, y) != SAPER_NO_CELL, FALSE);

  cell = cell_at (self, x, y);
  return saper_cell_can_open (self->position->cells[cell]) && open_cells (self, &cell, 1);
}

gboolean
saper_board_chord (SaperBoard *self, int x, int y)
{
  int cells[8];

  g_return_val_if_fail (SAPER_IS_BOARD (self) && cell_at (self, x, y) != SAPER_NO_CELL, FALSE);

  return open_cells (self, cells,
                     saper_position_list_chord (self->position, cell_at (self, x, y), cells));
}

gboolean
saper_board_cycle_mark (SaperBoard *self, int x, int y)
{
  SaperRun run;
  guint8 *cell;
  int change = 0;

  g_return_val_if_fail (SAPER_IS_BOARD (self) && cell_at (self, x, y) != SAPER_NO_CELL, FALSE);

  run = (SaperRun){ cell_at (self, x, y), 1 };
  cell = &self->position->cells[run.first];
  if (self->state != SAPER_STATE_PLAYING || saper_cell_is_open (*cell))
    return FALSE;

  if (*cell == SAPER_CELL_HIDDEN)
    {
      *cell = SAPER_CELL_FLAG;
      change = 1;
    }
  else if (*cell == SAPER_CELL_FLAG)
    {
      *cell = self->question_marks ? SAPER_CELL_QUESTION : SAPER_CELL_HIDDEN;
      change = -1;
    }
  else
    {
      *cell = SAPER_CELL_HIDDEN;
    }

  log_change (self, &run, 1);
  self->marks->cells[run.first] = *cell;
  self->n_flags += change;
  if (self->frozen)
    return TRUE;

  g_signal_emit (self, signals[FLAGGED], 0, x, y);
  if (change != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MINES_LEFT]);

  return TRUE;
}

gboolean
saper_board_take_back (SaperBoard *self)
{
  guint8 *shown, *marks;
  Change change;
  int first;

  g_return_val_if_fail (SAPER_IS_BOARD (self), FALSE);

  if (self->changes->len == 0)
    return FALSE;

  shown = self->position->cells;
  marks = self->marks->cells;
  if (self->state != SAPER_STATE_PLAYING)
    hide_mines (shown, marks, self->position->width * self->position->height);
  self->state = SAPER_STATE_PLAYING;

  change = g_array_index (self->changes, Change, self->changes->len - 1);
  first = g_array_index (self->runs, SaperRun, change.first_run).first;
  self->n_flags += (change.mark == SAPER_CELL_FLAG) - (marks[first] == SAPER_CELL_FLAG);
  marks[first] = change.mark;

  for (guint i = change.first_run; i < self->runs->len; i++)
    {
      const SaperRun *run = &g_array_index (self->runs, SaperRun, i);

      if (saper_cell_is_open (shown[run->first]))
        self->n_open -= run->length;
      memcpy (shown + run->first, marks + run->first, run->length);
    }
  g_array_set_size (self->runs, change.first_run);
  g_array_set_size (self->changes, self->changes->len - 1);

  if (!self->frozen)
    emit_reset (self);
  return TRUE;
}

SaperState
saper_board_get_state (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), SAPER_STATE_PLAYING);

  return self->state;
}

SaperCell
saper_board_get_cell (SaperBoard *self, int x, int y)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self) && cell_at (self, x, y) != SAPER_NO_CELL,
                        SAPER_CELL_HIDDEN);

  return self->position->cells[cell_at (self, x, y)];
}

int
saper_board_get_mines_left (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), 0);

  return self->position->n_mines - self->n_flags;
}

int
saper_board_get_n_open (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), 0);

  return self->n_open;
}

gboolean
saper_board_is_untouched (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), TRUE);

  return self->changes->len == 0;
}

gboolean
saper_board_get_question_marks (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), FALSE);

  return self->question_marks;
}

void
saper_board_set_question_marks (SaperBoard *self, gboolean question_marks)
{
  g_return_if_fail (SAPER_IS_BOARD (self));

  if (self->question_marks == !!question_marks)
    return;

  self->question_marks = !!question_marks;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_QUESTION_MARKS]);
}

const SaperPosition *
saper_board_get_position (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), NULL);

  return self->position;
}

SaperPosition *
saper_board_dup_position (SaperBoard *self)
{
  g_return_val_if_fail (SAPER_IS_BOARD (self), NULL);

  return saper_position_copy (self->position);
}
