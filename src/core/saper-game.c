#include "core/saper-game.h"

struct _SaperGame
{
  SaperRecord *record;
  SaperBoard *board;
};

static gboolean
apply (SaperBoard *board, const SaperMove *move)
{
  int width = saper_board_get_position (board)->width;
  int x = move->cell % width;
  int y = move->cell / width;

  switch (move->kind)
    {
    case SAPER_MOVE_OPEN:
      return saper_board_reveal (board, x, y);
    case SAPER_MOVE_MARK:
      return saper_board_cycle_mark (board, x, y);
    case SAPER_MOVE_CHORD:
      return saper_board_chord (board, x, y);
    case SAPER_MOVE_QUESTIONS:
      saper_board_set_question_marks (board, !saper_board_get_question_marks (board));
      return FALSE;
    default:
      g_return_val_if_reached (FALSE);
    }
}

static void
play_again (SaperGame *self)
{
  const SaperRecord *record = self->record;

  saper_board_freeze (self->board);
  if (record->given != NULL)
    saper_board_set_position (self->board, record->given);
  else
    saper_board_reset (self->board, record->rules.width, record->rules.height,
                       record->rules.n_mines);
  saper_board_set_question_marks (self->board, record->rules.question_marks);
  if (record->layout != NULL)
    saper_board_set_layout (self->board, record->layout);
  for (guint i = 0; i < record->moves->len; i++)
    {
      SaperMove *move = &g_array_index (record->moves, SaperMove, i);

      move->changed = apply (self->board, move);
      if (saper_board_get_state (self->board) != SAPER_STATE_PLAYING)
        g_array_set_size (record->moves, i + 1);
    }
  saper_board_thaw (self->board);
}

SaperGame *
saper_game_new (SaperRecord *record)
{
  SaperGame *self = g_new0 (SaperGame, 1);

  self->board = g_object_new (SAPER_TYPE_BOARD, NULL);
  self->record = record;
  play_again (self);

  return self;
}

void
saper_game_free (SaperGame *self)
{
  saper_record_free (self->record);
  g_object_unref (self->board);
  g_free (self);
}

SaperRecord *
saper_game_swap (SaperGame *self, SaperRecord *record)
{
  SaperRecord *before = self->record;

  self->record = record;
  play_again (self);

  return before;
}

SaperBoard *
saper_game_get_board (SaperGame *self)
{
  return self->board;
}

SaperRecord *
saper_game_get_record (SaperGame *self)
{
  return self->record;
}

void
saper_game_set_layout (SaperGame *self, SaperLayout *layout)
{
  saper_record_set_layout (self->record, layout);
  saper_board_set_layout (self->board, layout);
}

gboolean
saper_game_play (SaperGame *self, const SaperMove *move)
{
  SaperRecord *record = self->record;
  guint index = record->moves->len;
  gboolean changed;

  g_return_val_if_fail (move->cell >= 0 && move->cell < record->rules.width * record->rules.height,
                        FALSE);

  if (saper_board_get_state (self->board) != SAPER_STATE_PLAYING)
    return FALSE;

  g_array_append_vals (record->moves, move, 1);
  record->clock = MAX (record->clock, move->time);
  changed = apply (self->board, move);
  g_array_index (record->moves, SaperMove, index).changed = changed;
  if (record->first_ending == SAPER_STATE_PLAYING)
    {
      record->first_ending = saper_board_get_state (self->board);
      if (record->first_ending != SAPER_STATE_PLAYING && move->by_solver)
        record->aids |= SAPER_AID_SOLVER;
    }

  return changed;
}

void
saper_game_rewind (SaperGame *self, guint n_moves)
{
  GArray *moves = self->record->moves;

  g_return_if_fail (n_moves <= moves->len);

  saper_board_freeze (self->board);
  for (guint i = moves->len; i > n_moves; i--)
    {
      const SaperMove *move = &g_array_index (moves, SaperMove, i - 1);

      if (move->changed)
        saper_board_take_back (self->board);
      else if (move->kind == SAPER_MOVE_QUESTIONS)
        apply (self->board, move);
    }
  g_array_set_size (moves, n_moves);
  saper_board_thaw (self->board);
}

gboolean
saper_game_can_undo (SaperGame *self)
{
  return !saper_board_is_untouched (self->board);
}

gboolean
saper_game_undo (SaperGame *self, SaperMove *undone)
{
  GArray *moves = self->record->moves;
  guint n = moves->len;

  if (!saper_game_can_undo (self))
    return FALSE;

  do
    *undone = g_array_index (moves, SaperMove, --n);
  while (!undone->changed);

  saper_game_rewind (self, n);
  return TRUE;
}
