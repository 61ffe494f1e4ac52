#include "learn/saper-drill.h"

#include <glib/gi18n.h>

void
saper_drill_free (SaperDrill *self)
{
  for (int cell = 0; cell < SAPER_DRILL_AREA; cell++)
    g_clear_pointer (&self->proofs[cell], saper_hint_free);
  g_clear_pointer (&self->odds, saper_odds_free);
  saper_position_free (self->position);
  saper_layout_unref (self->layout);
  g_free (self);
}

void
saper_drill_set_up (const SaperDrill *self, SaperBoard *board)
{
  saper_board_freeze (board);
  saper_board_reset (board, SAPER_DRILL_WIDTH, SAPER_DRILL_HEIGHT, self->layout->n_mines);
  saper_board_set_layout (board, self->layout);

  for (int cell = 0; cell < SAPER_DRILL_AREA; cell++)
    if (self->position->cells[cell] == SAPER_CELL_FLAG)
      saper_board_cycle_mark (board, cell % SAPER_DRILL_WIDTH, cell / SAPER_DRILL_WIDTH);
    else if (saper_cell_is_open (self->position->cells[cell]))
      saper_board_reveal (board, cell % SAPER_DRILL_WIDTH, cell / SAPER_DRILL_WIDTH);

  saper_board_thaw (board);
}

SaperVerdict
saper_drill_judge (const SaperDrill *self, int cell, gboolean mine)
{
  if (self->proofs[cell] == NULL)
    return SAPER_VERDICT_UNPROVEN;

  return self->proofs[cell]->kind == (mine ? SAPER_HINT_MINE : SAPER_HINT_SAFE)
             ? SAPER_VERDICT_RIGHT
             : SAPER_VERDICT_WRONG;
}

char *
saper_drill_explain (const SaperDrill *self, int cell, gboolean mine)
{
  SaperVerdict verdict = saper_drill_judge (self, cell, mine);

  if (verdict == SAPER_VERDICT_UNPROVEN)
    /* Translators: %s is a few sentences that prove another cell. */
    return g_strdup_printf (_ ("That is a guess: nothing proves row %d, column %d, where the "
                               "chance of a mine is %.0f%%. Another cell can be proven. %s"),
                            cell / SAPER_DRILL_WIDTH + 1, cell % SAPER_DRILL_WIDTH + 1,
                            CLAMP (100 * self->odds->cells[cell], 1, 99),
                            self->proofs[self->key]->text);

  if (verdict == SAPER_VERDICT_RIGHT)
    /* Translators: %s is a few sentences that prove the answer. */
    return g_strdup_printf (_ ("Right! %s"), self->proofs[cell]->text);

  /* Translators: %s is a few sentences that prove the opposite of the answer. */
  return g_strdup_printf (mine ? _ ("No, that cell is safe. %s")
                               : _ ("No, that cell is a mine. %s"),
                          self->proofs[cell]->text);
}

SaperHint *
saper_drill_dup_proof (const SaperDrill *self, int cell)
{
  SaperHint *copy =
      g_memdup2 (self->proofs[self->proofs[cell] != NULL ? cell : self->key], sizeof *copy);

  copy->because = g_array_copy (copy->because);
  copy->where = g_strdup (copy->where);
  copy->text = g_strdup (copy->text);
  return copy;
}
