#include "vision/saper-vision.h"

#include <glib/gi18n.h>

#include "core/saper-error.h"

SaperReading *
saper_vision_read (const SaperImage *image, GCancellable *cancellable, GError **error)
{
  g_set_error_literal (error, SAPER_ERROR, SAPER_ERROR_INVALID,
                       _("No Minesweeper board was found in the picture"));
  return NULL;
}

void
saper_reading_free (SaperReading *self)
{
  g_clear_pointer (&self->position, saper_position_free);
  g_free (self->doubtful);
  g_free (self);
}
