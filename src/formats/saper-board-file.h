#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Loads a file of any format, and refuses one that does not say where the mines are. Returns
 * (transfer full) a game that has a layout, or NULL. */
SaperRecord *saper_board_file_load (GFile *file, GError **error);

G_END_DECLS
