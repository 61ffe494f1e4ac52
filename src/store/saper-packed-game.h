#pragma once

#include <gio/gio.h>

#include "core/saper-metrics.h"

G_BEGIN_DECLS

/* A game on its way into the tables, with all that can be worked out before taking a turn. */
typedef struct
{
  SaperRecord *record;
  SaperMetrics metrics;
  char *board;
  GBytes *gzip;
} SaperPackedGame;

/* Returns (transfer full) @record (transfer full), which has a layout, measured and packed. */
SaperPackedGame *saper_packed_game_new (SaperRecord *record);
void saper_packed_game_free (SaperPackedGame *self);

/* Returns (transfer full) the .saper text that was packed as @gzip, or NULL if that is damaged. */
GBytes *saper_packed_game_dup_text (const guint8 *gzip, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SaperPackedGame, saper_packed_game_free)

G_END_DECLS
