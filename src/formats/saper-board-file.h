#pragma once

#include <gio/gio.h>

#include "core/saper-record.h"

G_BEGIN_DECLS

/* Serves --board: @source is a file of any format, "-", a code, a game ID or a link. Returns
 * (transfer full) a game that has a layout, or NULL. A fault in @source itself is
 * SAPER_ERROR_OPTION. */
SaperRecord *saper_board_file_load (const char *source, GError **error);

G_END_DECLS
