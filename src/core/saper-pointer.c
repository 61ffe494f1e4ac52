#include "core/saper-pointer.h"

static gboolean
make (SaperMove *move, SaperMoveKind kind, int cell)
{
  move->kind = kind;
  move->cell = cell;
  return cell != SAPER_NO_CELL;
}

static gboolean
is_open (const SaperPosition *position, int cell)
{
  return cell != SAPER_NO_CELL && saper_cell_is_open (position->cells[cell]);
}

static gboolean
left_would_chord (const SaperPointer *self, gboolean on_open)
{
  return self->right || self->shift || (self->left && !self->spent && self->left_chords && on_open);
}

gboolean
saper_pointer_feed (SaperPointer *self, SaperPointerEvent event, const SaperPosition *position,
                    int cell, SaperMove *move)
{
  gboolean on_open = is_open (position, cell);
  gboolean moves = FALSE;

  switch (event)
    {
    case SAPER_POINTER_SHIFT_LEFT_DOWN:
      self->shift = TRUE;
      G_GNUC_FALLTHROUGH;
    case SAPER_POINTER_LEFT_DOWN:
      self->left = TRUE;
      self->spent = FALSE;
      break;

    case SAPER_POINTER_LEFT_UP:
      if (left_would_chord (self, on_open))
        moves = make (move, SAPER_MOVE_CHORD, cell);
      else if (self->left && !self->spent)
        moves = make (move, SAPER_MOVE_OPEN, cell);
      self->left = self->shift = self->idle = FALSE;
      break;

    case SAPER_POINTER_RIGHT_DOWN:
      if (!self->left && on_open)
        {
          self->idle = TRUE;
          self->idle_cell = cell;
        }
      else if (!self->left)
        {
          moves = make (move, SAPER_MOVE_MARK, cell);
        }
      self->right = TRUE;
      break;

    case SAPER_POINTER_RIGHT_UP:
      if (self->left)
        {
          moves = make (move, SAPER_MOVE_CHORD, cell);
          self->spent = TRUE;
        }
      else if (self->idle && cell != SAPER_NO_CELL)
        {
          /* No chord came of it, so it was a wasted click. */
          moves = make (move, SAPER_MOVE_MARK, self->idle_cell);
        }
      self->right = self->shift = self->idle = FALSE;
      break;

    case SAPER_POINTER_MIDDLE_DOWN:
      self->middle = TRUE;
      break;

    case SAPER_POINTER_MIDDLE_UP:
      moves = self->middle && make (move, SAPER_MOVE_CHORD, cell);
      self->middle = FALSE;
      break;

    case SAPER_POINTER_MOVE:
    default:
      break;
    }

  return moves;
}

void
saper_pointer_cancel (SaperPointer *self)
{
  *self = (SaperPointer){ .left_chords = self->left_chords };
}

int
saper_pointer_list_pressed (const SaperPointer *self, const SaperPosition *position, int cell,
                            int cells[9])
{
  int candidates[9] = { cell };
  int n_candidates = 0;
  int n = 0;

  if (cell == SAPER_NO_CELL)
    return 0;

  if (self->middle || (self->left && left_would_chord (self, is_open (position, cell))))
    n_candidates =
        1 + saper_list_neighbours (position->width, position->height, cell, candidates + 1);
  else if (self->left && !self->spent)
    n_candidates = 1;

  for (int i = 0; i < n_candidates; i++)
    if (saper_cell_can_open (position->cells[candidates[i]]))
      cells[n++] = candidates[i];

  return n;
}
