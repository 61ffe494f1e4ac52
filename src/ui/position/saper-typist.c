#include "ui/position/saper-typist.h"

#define NO_VALUE SAPER_N_CELL_KINDS

/* The symbols of a typed position, but for H, which asks for a hint. */
static SaperCell
read_symbol (gunichar key)
{
  if (key >= '0' && key <= '8')
    return key - '0';

  switch (key)
    {
    case '.':
      return SAPER_CELL_EMPTY;
    case 'x':
    case '#':
    case '?':
    case '-':
      return SAPER_CELL_HIDDEN;
    case 'f':
    case '*':
    case '!':
      return SAPER_CELL_FLAG;
    default:
      return NO_VALUE;
    }
}

/* A row that was typed to its end has already led to the next. */
static int
enter (const SaperTypist *before, SaperDraft *draft, int cell)
{
  const SaperPosition *position = saper_draft_get_position (draft);
  int row = cell / position->width + 1;
  int next;

  if (before->wrapped)
    return cell;
  if (before->typing || !saper_draft_is_doubtful (draft, cell))
    return row < position->height ? row * position->width : cell;

  saper_draft_set_cell (draft, cell, position->cells[cell], FALSE);
  next = saper_draft_find_doubtful (draft, cell, 1);
  return next != SAPER_NO_CELL ? next : cell;
}

gboolean
saper_typist_type (SaperTypist *self, SaperDraft *draft, gunichar key, int *cursor)
{
  const SaperPosition *position = saper_draft_get_position (draft);
  SaperCell value = read_symbol (g_unichar_tolower (key));
  SaperTypist before = *self;
  SaperTypist after = { 0 };
  int cell = *cursor;

  if (key == '\n')
    {
      *cursor = enter (&before, draft, cell);
      after.typing = before.typing;
      after.at_end = before.typing && cell / position->width == position->height - 1
                     && (before.at_end || !before.wrapped);
    }
  else if (key == '\b')
    {
      *cursor = before.at_end ? cell : MAX (cell - 1, 0);
      saper_draft_set_cell (draft, *cursor, SAPER_CELL_HIDDEN, FALSE);
      after.typing = TRUE;
    }
  else if (key == '\x7f')
    {
      saper_draft_set_cell (draft, cell, SAPER_CELL_HIDDEN, FALSE);
    }
  else if (value == NO_VALUE || before.at_end)
    {
      return FALSE;
    }
  else if (g_unichar_tolower (key) == 'f' && !before.typing)
    {
      /* On its own, F does what it does in a game. */
      saper_draft_set_cell (draft, cell, position->cells[cell] == value ? SAPER_CELL_HIDDEN : value,
                            FALSE);
    }
  else
    {
      after = (SaperTypist){ TRUE, (cell + 1) % position->width == 0,
                             cell + 1 == position->width * position->height };
      *cursor = after.at_end ? cell : cell + 1;
      saper_draft_set_cell (draft, cell, value, FALSE);
    }

  *self = after;
  return TRUE;
}
