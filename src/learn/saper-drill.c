#include "learn/saper-drill.h"

#include <glib/gi18n.h>

void
saper_drill_free (SaperDrill *self)
{
  g_clear_pointer (&self->odds, saper_odds_free);
  saper_position_free (self->position);
  saper_layout_unref (self->layout);
  g_free (self);
}

void
saper_drill_set_up (const SaperDrill *self, SaperBoard *board)
{
  int width = self->layout->width;

  saper_board_freeze (board);
  saper_board_reset (board, width, self->layout->height, self->layout->n_mines);
  saper_board_set_layout (board, self->layout);

  for (int cell = 0; cell < width * self->layout->height; cell++)
    if (self->position->cells[cell] == SAPER_CELL_FLAG)
      saper_board_cycle_mark (board, cell % width, cell / width);
    else if (saper_cell_is_open (self->position->cells[cell]))
      saper_board_reveal (board, cell % width, cell / width);

  saper_board_thaw (board);
}

gboolean
saper_drill_is_proven (const SaperDrill *self, int cell)
{
  return self->position->cells[cell] == SAPER_CELL_HIDDEN
         && (self->odds->cells[cell] == 0 || self->odds->cells[cell] == 1);
}

SaperHint *
saper_drill_prove (const SaperDrill *self, int cell)
{
  g_return_val_if_fail (saper_drill_is_proven (self, cell), NULL);

  return saper_hint_new_for_cell (self->position, SAPER_FLAGS_TRUSTED, cell, NULL, NULL);
}

const char *
saper_drill_get_task (const SaperDrill *self)
{
  if (self->lesson == SAPER_LESSON_CHORDING)
    return _ ("Flag a cell that must be a mine, then chord a number that has all its flags.");
  if (self->lesson == SAPER_LESSON_GUESSING)
    return _ ("Nothing can be proven here. Open the cell that is least likely to be a mine.");

  return _ ("Open a cell that must be safe, or flag one that must be a mine.");
}
