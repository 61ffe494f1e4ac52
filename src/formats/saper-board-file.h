#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Serves --board: @source is the path of a file of any format, or a game ID of Tatham's Mines.
 * Returns (transfer full) a game that has a layout, or NULL. A bad ID is SAPER_ERROR_OPTION. */
SaperRecord *saper_board_file_load (const char *source, GError **error);

G_END_DECLS
