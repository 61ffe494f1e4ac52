#pragma once

#include "play/saper-ghost.h"

G_BEGIN_DECLS

/* The ghost of a race that is under way, on disk under the id of the game that races it. All three
 * work on a thread. A ghost that cannot be kept costs the game nothing, so no failure is told. */

void saper_kept_ghost_save (const char *id, const SaperGhost *ghost);
void saper_kept_ghost_delete (const char *id);

/* The ghost of @game, which has a layout, or NULL. */
void saper_kept_ghost_load_async (const SaperRecord *game, GAsyncReadyCallback callback,
                                  gpointer data);
SaperGhost *saper_kept_ghost_load_finish (GAsyncResult *result, GError **error);

G_END_DECLS
