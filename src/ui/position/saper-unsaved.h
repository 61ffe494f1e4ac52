#pragma once

#include "ui/position/saper-draft.h"

G_BEGIN_DECLS

/* Positions whose window was closed without a question, as at a logout. Each is a .mine file in
 * $XDG_DATA_HOME/saper/positions. */

/* Adds the position of @draft. It blocks, since the program is about to end. */
gboolean saper_unsaved_keep (SaperDraft *draft, GError **error);

/* Takes the newest one off the disk, on a thread. */
void saper_unsaved_take_async (GAsyncReadyCallback callback, gpointer data);

/* Returns (transfer full) (nullable) the position; NULL without @error if there is none. */
SaperFile *saper_unsaved_take_finish (GAsyncResult *result, GError **error);

G_END_DECLS
