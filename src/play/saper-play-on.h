#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/**
 * saper_play_on:
 * @error: in whole sentences, SAPER_ERROR_INVALID if no layout fits or no safe cell is hidden, and
 *   SAPER_ERROR_NO_BOARD if the layouts are too hard to count; or cancellation
 *
 * Draws a layout by @seed, with each that fits @position as likely. Marks stay on the board, and
 * play no part in the draw. A mine that shows stays a mine, under a flag.
 *
 * Returns: (transfer full) (nullable): an unranked game with no moves, which is given @position
 */
SaperRecord *saper_play_on (const SaperPosition *position, guint64 seed, GCancellable *cancellable,
                            GError **error);

/* saper_play_on() on a thread. @position is (transfer full). */
void saper_play_on_async (SaperPosition *position, guint64 seed, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
SaperRecord *saper_play_on_finish (GAsyncResult *result, GError **error);

G_END_DECLS
