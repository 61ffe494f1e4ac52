#pragma once

#include <gio/gio.h>

#include "store/saper-autosave-slot.h"

G_BEGIN_DECLS

/* Games that have ended wait in $XDG_DATA_HOME/saper/waiting until the history has taken them. */

/* Returns (transfer full) (nullable) a slot that holds @record. It waits for the disk. */
SaperSlot *saper_waiting_put (const SaperRecord *record, GError **error);

/* Stores the games that were left waiting, oldest first. Those that fail go on waiting. */
void saper_waiting_store_async (GAsyncReadyCallback callback, gpointer data);
gboolean saper_waiting_store_finish (GAsyncResult *result, GError **error);

G_END_DECLS
