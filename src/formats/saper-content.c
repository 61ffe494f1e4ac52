#include "formats/saper-content.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"

void
saper_file_free (SaperFile *self)
{
  g_clear_pointer (&self->record, saper_record_free);
  g_clear_pointer (&self->position, saper_position_free);
  g_free (self->doubtful);
  g_clear_pointer (&self->picture, g_bytes_unref);
  g_free (self);
}

void
saper_file_take_uncounted (SaperFile *self, SaperPosition *position)
{
  self->position = position;
  self->total = SAPER_TOTAL_UNKNOWN;
  position->n_mines = 0;

  for (int i = 0; i < SAPER_N_LEVELS; i++)
    if (saper_levels[i].width == position->width && saper_levels[i].height == position->height)
      {
        self->total = SAPER_TOTAL_ASSUMED;
        position->n_mines = saper_levels[i].n_mines;
      }
}

void
saper_file_set_total (SaperFile *self, int n_mines)
{
  self->position->n_mines = n_mines;
  self->total = SAPER_TOTAL_GIVEN;
}

int
saper_file_count_doubtful (const SaperFile *self)
{
  int n = 0;

  for (int i = 0; self->doubtful != NULL && i < self->position->width * self->position->height; i++)
    n += self->doubtful[i] != 0;
  return n;
}

gboolean
saper_file_has_game (const SaperFile *self)
{
  return self->record != NULL
         && (self->record->player != NULL || g_str_equal (self->format, "saper"));
}

gboolean
saper_file_check_layout (const SaperFile *self, GError **error)
{
  if (self->record != NULL && self->record->layout != NULL)
    return TRUE;

  g_set_error_literal (
      error, SAPER_ERROR, SAPER_ERROR_INVALID,
      self->record != NULL
          ? _ ("the game has not begun, so the file does not say where the mines are")
          : _ ("the file holds a position, and does not say where the mines are"));
  return FALSE;
}
