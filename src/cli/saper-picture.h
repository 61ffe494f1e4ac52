#pragma once

#include "core/saper-board.h"

G_BEGIN_DECLS

typedef enum
{
  SAPER_PICTURE_ASCII = 1 << 0, /* otherwise emoji */
  SAPER_PICTURE_COORDINATES = 1 << 1,
} SaperPictureFlags;

/* Returns (transfer full) the rows of @board and the line with its state, which names @start unless
 * that is SAPER_NO_CELL. */
char *saper_picture_draw (SaperBoard *board, int start, SaperPictureFlags flags);

/* Returns "playing", "won" or "lost", never translated. */
const char *saper_picture_get_state_name (SaperState state);

G_END_DECLS
