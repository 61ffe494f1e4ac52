#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Prints the player's records under each set of rules. If the history is damaged, it prints nothing
 * and fails with SAPER_ERROR_INVALID. */
gboolean saper_history_records_print (gboolean json, GError **error);

G_END_DECLS
