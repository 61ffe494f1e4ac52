#pragma once

#include "core/saper-position.h"
#include "vision/saper-grid.h"

G_BEGIN_DECLS

/* What a picture shows. */
typedef struct
{
  SaperPosition *position; /* of numbers, hidden cells and marks; its total is unknown, and -1 */
  guint8 *doubtful;        /* for each cell, whether the player should check it */
  SaperGrid grid;          /* where the cells of @position lie in the picture */
} SaperReading;

/**
 * saper_vision_read:
 * @cancellable: (nullable)
 * @error: SAPER_ERROR_INVALID if @image shows no board; or cancellation
 *
 * The mines that a finished game shows are read as hidden cells.
 *
 * Returns: (transfer full) (nullable): the board in @image
 */
SaperReading *saper_vision_read (const SaperImage *image, GCancellable *cancellable,
                                 GError **error);
void saper_reading_free (SaperReading *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperReading, saper_reading_free)

G_END_DECLS
